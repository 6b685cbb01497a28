import { type ReactNode, useId } from 'react';
import type { Daylight } from '../world/light/daylight.ts';

/** A layer of a painting, tinted and hazed as the world is. */
export function Lit({ light, children }: { light?: Daylight; children: ReactNode }) {
  const id = useId();
  if (!light) return children;
  const { tint, haze } = light;
  return (
    <div className="ui-layer" style={{ filter: `url("#${id}")` }}>
      <svg className="ui-layer" aria-hidden>
        <filter id={id} colorInterpolationFilters="sRGB">
          <feColorMatrix
            values={`${tint[0]} 0 0 0 ${haze[0]} 0 ${tint[1]} 0 0 ${haze[1]} 0 0 ${tint[2]} 0 ${haze[2]} 0 0 0 1 0`}
          />
        </filter>
      </svg>
      {children}
    </div>
  );
}
