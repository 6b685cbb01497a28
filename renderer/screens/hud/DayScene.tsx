import type { CSSProperties } from 'react';
import type { StatusView } from '#shared/contracts/status.ts';
import { dateOf } from '#shared/domain/calendar.ts';
import { DAY_SCENE, lampAt, minuteAt } from '#shared/domain/day-scene.ts';
import { sceneryAt, spriteUrl } from '../../ui/index.ts';
import { daylightAt } from '../../world/light/daylight.ts';

export const pixels = (length: number): string => `calc(${length} * var(--px))`;

export const picture = (name: string): string => `url("${spriteUrl(`waiting/${name}`)}")`;

const LIGHT_STOPS = 37;

/** The world's own light at each hour, from left to right. */
function lightAcross({ day, weather }: StatusView, part: 'tint' | 'haze'): string {
  const stops = Array.from({ length: LIGHT_STOPS }, (_, i) => {
    const minute = minuteAt((i / (LIGHT_STOPS - 1)) * DAY_SCENE.w);
    return `color(srgb ${daylightAt(dateOf(day).month, minute, weather.sky, false)[part].join(' ')})`;
  });
  return `linear-gradient(to right, ${stops.join()})`;
}

/** The near lawn, on which the cards lie, in the same light as the farm above it. */
export function NearLawn({ status }: { status: StatusView }) {
  const { season } = sceneryAt(status);
  const layers = [
    lightAcross(status, 'haze'),
    lightAcross(status, 'tint'),
    picture(`border-${season}`),
    picture(`lawn-${season}`),
  ];
  return <div className="waiting-lawn" style={{ backgroundImage: layers.join() }} />;
}

interface DaySceneProps {
  status: StatusView;
  /** The minutes that are marked on the sun's path, and the one at which the sun or moon stands. */
  marked: number[];
  chosen: number;
}

/** Today at the farm, from dawn on the left to night on the right. */
export function DayScene({ status, marked, chosen }: DaySceneProps) {
  const { month } = dateOf(status.day);
  const { season, raining } = sceneryAt(status);
  const farm = picture(`farm-${season}`);
  const placed = (minute: number): CSSProperties => {
    const { x, y } = lampAt(month, minute);
    return { left: pixels(x), top: pixels(y) };
  };
  return (
    <div className="waiting-scene">
      <div className="waiting-day">
        <div className="waiting-sky" style={{ backgroundImage: picture(`sky-${month}`) }} />
        {marked.map((minute) => (
          <img
            key={minute}
            className="waiting-bead"
            src={spriteUrl(`waiting/bead-${lampAt(month, minute).lamp}`)}
            alt=""
            style={placed(minute)}
          />
        ))}
        <img
          className="waiting-lamp"
          src={spriteUrl(`waiting/${lampAt(month, chosen).lamp}`)}
          alt=""
          style={placed(chosen)}
        />
        <div
          className="waiting-farm"
          style={{
            maskImage: farm,
            backgroundImage: [lightAcross(status, 'haze'), lightAcross(status, 'tint'), farm].join(),
          }}
        />
        <div style={{ backgroundImage: picture('lamplight') }} />
        {raining && <div className="waiting-rain" />}
      </div>
    </div>
  );
}
