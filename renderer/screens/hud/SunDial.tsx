import { LAST_MINUTE, WAKE_MINUTE } from '#shared/domain/calendar.ts';
import { uiSprite } from '../../ui/index.ts';

/** The arc that the sun travels, in the dial's art pixels. */
const ARC = { x: 26, y: 24, radius: 16 };

/** The sun, and then the moon, crosses from waking on the left to the small hours on the right. */
export function SunDial({ minute, night }: { minute: number; night: boolean }) {
  const angle = Math.PI * (0.06 + (0.88 * (minute - WAKE_MINUTE)) / (LAST_MINUTE - WAKE_MINUTE));
  const left = `${Math.round(ARC.x - Math.cos(angle) * ARC.radius - 8) / 8}rem`;
  const top = `${Math.round(ARC.y - Math.sin(angle) * ARC.radius - 8) / 8}rem`;
  return (
    <span className="hud-dial">
      <img src={uiSprite(night ? 'symbol-moon' : 'symbol-sun')} alt="" style={{ left, top }} />
    </span>
  );
}
