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
        {/* Whatever is darker than a biscuit is mostly filled in, apart from blue and red ink. */}
        <filter id="soft-comb" colorInterpolationFilters="sRGB">
          <feColorMatrix values="0 0 0 0 0  0 0 0 0 0  0 0 0 0 0  20 0 -20 0 2.5" result="notBlue" />
          <feColorMatrix in="SourceGraphic" values="0 0 0 0 0  0 0 0 0 0  0 0 0 0 0  -30 30 0 0 11.5" result="notRed" />
          <feFlood floodColor="#d8b27c" />
          <feBlend mode="lighten" in2="SourceGraphic" />
          <feComposite operator="arithmetic" in2="SourceGraphic" k2={0.76} k3={0.24} />
          <feComposite operator="in" in2="notBlue" />
          <feComposite operator="in" in2="notRed" />
          <feComposite operator="atop" in2="SourceGraphic" />
        </filter>
      </svg>
    )
  );
}
