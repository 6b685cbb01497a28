import { hash } from '#assets/art/paint/noise.ts';
import { ramp } from '#shared/domain/numbers.ts';
import type { Draw } from '../../closeup/easel.ts';
import { paintBee } from '../../closeup/meadow.ts';
import { arc, fall, glide } from '../../closeup/timing.ts';
import type { Care } from './store.ts';

export const CARE_SECONDS = 2.2;

/** How far the lid stands open, `time` of the way (0 to 1) through putting something in. */
export const lidOpen = (time: number): number => glide(time, 0, 0.14) - glide(time, 0.86, 1);

/** Each is drawn with (0, 0) in the middle of the open hive's top bars. */
type Flourish = (draw: Draw, time: number) => void;

const present = (time: number): number => ramp(time, 0.08, 0.18) - ramp(time, 0.76, 0.86);

function rising(draw: Draw, time: number, tint: number): void {
  for (let i = 0; i < 30; i++) {
    const age = ramp(time, 0.22 + hash(i, 1) * 0.3, 0.6 + hash(i, 1) * 0.3);
    draw(`puff/${i % 3}`, (hash(i, 2) - 0.5) * (80 + age * 50), -age * (20 + hash(i, 3) * 36), {
      alpha: arc(age) * 0.85,
      tint,
    });
  }
}

const shakeIn: Flourish = (draw, time) => {
  const shaking = Math.sin(time * 60) * 3 * present(time);
  draw('package', 22, -42 + shaking, { alpha: present(time), rotation: -0.5 * glide(time, 0.1, 0.3) });
  for (let i = 0; i < 50; i++) {
    const dropped = ramp(time, 0.2 + i * 0.01, 0.36 + i * 0.01);
    const x = (hash(i, 1) - 0.5) * (14 + dropped * 80);
    if (dropped > 0 && time < 0.86)
      paintBee(draw, x, -26 + dropped * dropped * (20 + hash(i, 2) * 12), x, time * 50 + i);
  }
};

function sparkle(draw: Draw, time: number, spread: number): void {
  for (let i = 0; i < 10; i++) {
    const age = ramp(time, 0.28 + i * 0.035, 0.55 + i * 0.035);
    draw('sparkle', (hash(i, 1) - 0.5) * spread, -6 - hash(i, 2) * 24 - age * 14, { alpha: arc(age) });
  }
}

const layOn =
  (sprite: string): Flourish =>
  (draw, time) => {
    draw(sprite, 0, -30 * (1 - fall(time, 0.08, 0.28)), { alpha: present(time) });
    sparkle(draw, time, 76);
  };

const hangCage: Flourish = (draw, time) => {
  draw('queen-cage', 0, 2, { alpha: present(time), scaleY: 1 - 0.9 * glide(time, 0.45, 0.72) });
  sparkle(draw, time, 44);
};

const hangFrames: Flourish = (draw, time) => {
  for (let i = 0; i < 3; i++) {
    const sunk = glide(time, 0.25 + i * 0.14, 0.5 + i * 0.14);
    draw('frame', 10 - i * 10, i * 4 - 4 - 12 * (1 - glide(time, 0.1, 0.3)), {
      alpha: present(time),
      scaleY: 1 - sunk,
    });
  }
};

const treat =
  (tint: number): Flourish =>
  (draw, time) => {
    for (const x of [-24, 14]) draw('strip', x, 3 - 34 * (1 - fall(time, 0.12, 0.32)), { alpha: present(time), tint });
    rising(draw, time, tint);
  };

const UNDER_THE_LID: Partial<Record<Care, Flourish>> = {
  sugar: layOn('sugar-heap'),
  pollenPatty: layOn('patty'),
  'queen-bee': hangCage,
  'package-bees': shakeIn,
  nuc(draw, time) {
    hangFrames(draw, time);
    for (let i = 0; i < 24 && time < 0.9; i++) {
      const turn = time * 9 + i;
      paintBee(
        draw,
        Math.cos(turn) * (20 + hash(i, 1) * 40),
        -24 + Math.sin(turn * 1.3) * 18,
        -Math.sin(turn),
        time * 50 + i,
      );
    }
  },
  'drawn-frame': hangFrames,
  formic: treat(0xd6e884),
  synthetic: treat(0xa8dcbc),
};

export const goesUnderLid = (care: Care): boolean => care in UNDER_THE_LID;

/** Syrup and oxalic vapour go in at the entrance, and the lid stays on. */
export function paintCare(onTop: Draw, atEntrance: Draw, care: Care, time: number): void {
  const flourish = UNDER_THE_LID[care];
  if (flourish) flourish(onTop, time);
  else if (care === 'oxalic') rising(atEntrance, time, 0xffffff);
  else sparkle(atEntrance, time + 0.25, 44);
}
