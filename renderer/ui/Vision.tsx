import './vision.css';
import { useLayoutEffect } from 'react';
import { useSettings } from '../settings/index.ts';
import { swapTwins } from './sprites.ts';

/** Tells the style sheets of the color vision and soft comb settings. */
export function Vision() {
  const vision = useSettings(({ colourVision }) => colourVision);
  const soft = useSettings(({ softComb }) => softComb);
  useLayoutEffect(() => {
    document.documentElement.dataset.vision = vision;
    document.documentElement.classList.toggle('ui-soft-comb', soft);
    swapTwins(soft);
  }, [vision, soft]);
  return null;
}
