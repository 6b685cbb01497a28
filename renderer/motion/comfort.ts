import { useSettings } from '../settings/index.ts';

/** How fast bees, and whatever else must still be seen to live, move with reduced motion. */
const CALM_PACE = 0.3;

/** Whether nothing may shake, slide, zoom or drift. Ask each frame: it changes while the game runs. */
export const isStill = (): boolean => useSettings.getState().reducedMotion;

/** Whether nothing may blink, or change the whole window's brightness at once. */
export const isSteady = (): boolean => useSettings.getState().noFlashes;

export const livelyPace = (): number => (isStill() ? CALM_PACE : 1);

/** An amount of shake, sway or drift, or none. */
export const unlessStill = (amount: number): number => (isStill() ? 0 : amount);

/** The time that a slide or a zoom has had. With reduced motion it has had all that it needs. */
export const slidFor = (seconds: number): number => (isStill() ? Infinity : seconds);

/** Gives the style sheets the same two facts, as classes on the root. See motion.css. */
export function followComfort(): void {
  const mark = (): void => {
    document.documentElement.classList.toggle('ui-still', isStill());
    document.documentElement.classList.toggle('ui-steady', isSteady());
  };
  mark();
  useSettings.subscribe(mark);
}
