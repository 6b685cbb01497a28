import { create } from 'zustand';

/** The stage's units are device pixels. Divide by `pixelRatio` for CSS pixels. */
export interface StageSize {
  width: number;
  height: number;
  pixelRatio: number;
}

const measure = (): StageSize => ({
  width: Math.max(1, Math.round(innerWidth * devicePixelRatio)),
  height: Math.max(1, Math.round(innerHeight * devicePixelRatio)),
  pixelRatio: devicePixelRatio,
});

export const useStageSize = create<StageSize>(measure);

addEventListener('resize', () => useStageSize.setState(measure()));
