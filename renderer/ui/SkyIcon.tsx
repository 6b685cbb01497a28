import type { SkyLook } from '#shared/domain/weather.ts';
import { spriteUrl } from './sprites.ts';

export function SkyIcon({ sky }: { sky: SkyLook }) {
  return <img className="ui-sky" src={spriteUrl(`icons/sky-${sky}`)} alt="" />;
}
