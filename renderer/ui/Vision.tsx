import './vision.css';
import { useLayoutEffect } from 'react';
import { useSettings } from '../settings/index.ts';

/** Tells the style sheets of the color vision and soft comb settings, and holds the filter that softens pictures of comb. */
export function Vision() {
  const vision = useSettings(({ colourVision }) => colourVision);
  const soft = useSettings(({ softComb }) => softComb);
  useLayoutEffect(() => {
    document.documentElement.dataset.vision = vision;
    document.documentElement.classList.toggle('ui-soft-comb', soft);
  }, [vision, soft]);
  return (
    soft && (
      <svg width={0} height={0} style={{ position: 'absolute' }} aria-hidden>
        {/* Whatever is darker than its surroundings is mostly filled in with their color. */}
        <filter id="soft-comb" colorInterpolationFilters="sRGB">
          <feMorphology operator="dilate" radius={3} />
          <feGaussianBlur stdDeviation={7} />
          <feComponentTransfer>
            <feFuncA type="linear" slope={9} />
          </feComponentTransfer>
          <feBlend mode="lighten" in2="SourceGraphic" />
          <feComposite operator="arithmetic" in2="SourceGraphic" k2={0.74} k3={0.26} />
          <feComposite operator="in" in2="SourceAlpha" />
        </filter>
      </svg>
    )
  );
}
