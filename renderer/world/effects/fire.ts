import type { Depth } from '#shared/domain/comb.ts';
import { clamp } from '#shared/domain/numbers.ts';
import type { Point } from '../geometry.ts';
import { RISE_PX } from '../things.ts';
import { type Effect, fadeEnds, fraction, luck } from './effect.ts';

export interface Blaze extends Point {
  boxes: Depth[];
  /** From 0 as it is lit to 1 when only embers are left. */
  spent: number;
  /** False until its first frame, when it takes up wherever the clock says that it has got to. */
  watched: boolean;
  daysOld: number;
}

/** Those in this place, for the lighting. */
export const blazes = new Set<Blaze>();

const BURNS_MINUTES = 40;
/** The clock stops while anyone speaks, but the fire gets this far without it. */
const CATCHES_TO = 0.4;
const SPENT_A_SECOND = 0.03;
const BASE_PX = RISE_PX.stand + RISE_PX['bottom-board'];
const FLICKERS_A_SECOND = 12;

export function tend(blaze: Blaze, daysOld: number, minutesAlight: number, elapsed: number): void {
  const byTheClock = daysOld > 0 ? 1 : clamp(minutesAlight / BURNS_MINUTES, 0, 1);
  const due = CATCHES_TO + (1 - CATCHES_TO) * byTheClock;
  const late = !blaze.watched || byTheClock === 1;
  blaze.daysOld = daysOld;
  blaze.watched = true;
  blaze.spent = late && byTheClock > 0 ? due : Math.min(due, blaze.spent + elapsed * SPENT_A_SECOND);
}

export const heatOf = ({ spent }: Blaze): number => clamp(Math.min(0.2 + spent * 7, (1 - spent) * 2.6), 0, 1);

/** The top box falls in first, and the bottom one last. */
export const isStanding = ({ spent, boxes }: Blaze, box: number): boolean => spent < 0.84 - (0.36 * box) / boxes.length;

const heightOf = (blaze: Blaze): number =>
  blaze.boxes.reduce((sum, depth, box) => sum + (isStanding(blaze, box) ? RISE_PX[depth] : 0), 0);

const flameFor = (size: number): string => `flame-${Math.min(3, Math.floor(size))}`;

/** What is drawn behind the boxes, and what in front. */
export function burningIn(blaze: Blaze): { behind: Effect[]; before: Effect[] } {
  const { x, y } = blaze;

  const smoke: Effect = (pen, { seconds, weather }) => {
    const heat = heatOf(blaze);
    const puffs = blaze.daysOld > 1 ? 0 : heat > 0 ? 16 : 4;
    for (let puff = 0; puff < puffs; puff++) {
      const life = fraction(seconds / 5 + puff / puffs);
      const blown = life * life * (18 + weather.windMs * 10) + Math.sin(life * 6 + puff * 2) * 9 * life;
      const rise = 14 + heightOf(blaze) + heat * 20 + life * (50 + heat * 110);
      pen('smoke', heat * 2.4 + life * (2.5 + heat * 3), x + blown, y - rise, fadeEnds(life, 0.1) * (1 - life) * 0.9);
    }
  };

  const roar: Effect = (pen, { seconds }) => {
    const heat = heatOf(blaze);
    if (heat < 0.3) return;
    const frame = seconds * FLICKERS_A_SECOND;
    const height = heightOf(blaze);
    pen(flameFor(heat * 3.9), frame, x, y - 4 - Math.max(0, height - 20) * heat ** 2);
    for (const side of [-1, 1]) pen(flameFor(heat * 2.6), frame + 4 + side * 2, x + side * 13, y - 5, 1, side < 0);
  };

  const char: Effect = (pen, { seconds }) => {
    let rise = BASE_PX;
    blaze.boxes.forEach((depth, box) => {
      const charred = clamp(blaze.spent * 5 - 0.5 - box * 0.22, 0, 1);
      if (isStanding(blaze, box)) pen(`charred-${depth}`, seconds * 5 + box, x, y - rise, charred);
      rise += RISE_PX[depth];
    });
    if (!isStanding(blaze, 0)) pen(blaze.daysOld === 0 ? 'embers' : 'ashes', seconds * 3, x, y);
  };

  const licks: Effect = (pen, { seconds }) => {
    const heat = heatOf(blaze);
    const height = heightOf(blaze);
    for (let lick = 0; lick < Math.ceil(heat * 8); lick++) {
      const low = lick < 4;
      const across = low ? [-4, 12, -15, 5][lick]! : (lick % 2 ? -1 : 1) * (9 + luck(lick, 1) * 8);
      const rise = low ? (height > 0 ? lick % 2 : 5) : Math.min(BASE_PX, height) + (height * (lick - 4)) / 4;
      pen(flameFor(heat * (0.8 + luck(lick, 3))), seconds * FLICKERS_A_SECOND + lick * 3, x + across, y - rise);
    }
    for (let spark = 0; spark < (blaze.daysOld === 0 ? 2 + heat * 26 : 0); spark++) {
      const life = fraction(seconds / (1.4 + luck(spark, 4) * 1.6) + luck(spark, 5));
      const across = (luck(spark, 6) - 0.5) * (24 + life * 60) + Math.sin(life * 9 + spark) * 6 * life;
      pen('spark', life * 3, x + across, y - 10 - height / 2 - life * (30 + heat * 120), fadeEnds(life));
    }
  };

  return { behind: [smoke, roar], before: [char, licks] };
}
