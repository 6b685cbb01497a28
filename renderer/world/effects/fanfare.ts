import type { Season } from '#shared/domain/calendar.ts';
import { camera } from '../camera.ts';
import { FEET_PX } from '../geometry.ts';
import { now } from '../garden/labour.ts';
import { keeper } from '../walking/keeper.ts';
import { type Effect, fadeEnds, luck, type Pen, TURN } from './effect.ts';

export type Occasion = Season | 'level';

const BLOWN_IN: Readonly<Record<Season, readonly string[]>> = {
  spring: ['petal', 'petal', 'leaf-green', 'petal', 'dandelion'],
  summer: ['dandelion', 'leaf-green', 'butterfly-sulphur', 'cottonwood', 'butterfly-monarch', 'leaf-green'],
  fall: ['leaf-red', 'leaf-gold'],
  winter: ['snow'],
};

const SECONDS = 5;
const STARS = 30;
const BEES = 10;
const GUST_SPECKS = 520;
const FALLING_STARS = 120;

let playing: { occasion: Occasion; began?: number } | null = null;

export function playFanfare(occasion: Occasion): void {
  playing = occasion === 'level' ? { occasion, began: now() } : { occasion };
}

/** Stars fountain from the keeper and come down in a ring, while bees wind up round them. More then fall everywhere. */
function levelUp(pen: Pen, age: number): void {
  const feet = keeper.y + FEET_PX;
  for (let star = 0; star < STARS; star++) {
    const life = (age - (star % 3) * 0.15 - luck(star, 1) * 0.1) / 1.1;
    if (life < 0 || life >= 1) continue;
    const [angle, out] = [(star / STARS) * TURN, (44 + luck(star, 2) * 36) * (1 - (1 - life) ** 2)];
    const up = 34 * (1 - life) + 4 * life * (1 - life) * (34 + luck(star, 3) * 36);
    const [x, y] = [keeper.x + Math.cos(angle) * out, feet + Math.sin(angle) * out * 0.45 - up];
    pen('star', life < 0.7 ? 1 + ((star + Math.floor(life * 5)) % 4 ? 1 : 0) : life < 0.85 ? 1 : 0, x, y);
  }
  for (let bee = 0; bee < BEES; bee++) {
    const life = (age - bee * 0.06) / 1.6;
    if (life < 0 || life >= 1) continue;
    const [angle, out] = [life * TURN * 2.5, 22 + life ** 3 * 70];
    const [x, y] = [keeper.x + Math.cos(angle) * out, feet + Math.sin(angle) * out * 0.35 - life * life * 130];
    pen('bee', age * 22 + bee, x, y, fadeEnds(life, 0.08), Math.sin(angle) > 0);
  }
  const { x, y, w, h } = camera.view;
  for (let star = 0; star < FALLING_STARS; star++) {
    const life = (age - 0.8 - luck(star, 4) * 2.2) / 2;
    if (life < 0 || life >= 1) continue;
    const across = luck(star, 5) * w + Math.sin(life * TURN + star) * 8;
    pen('star', star + life * 4, x + across, y + (luck(star, 6) * 0.7 + life * 0.25) * h, fadeEnds(life));
  }
}

/** The new season blows across the window in one long, curling gust. */
function gust(pen: Pen, sprites: readonly string[], age: number): void {
  const { x, y, w, h } = camera.view;
  for (let speck = 0; speck < GUST_SPECKS; speck++) {
    const life = (age - luck(speck, 1) * 2) / (1.8 + luck(speck, 2) * 1.2);
    if (life < 0 || life >= 1) continue;
    const curl = life * TURN * 1.5 + speck;
    const down = 0.25 + (luck(speck, 3) + luck(speck, 4) - 1) * 0.2 + life * 0.45 + Math.sin(life * TURN) * 0.14;
    const sprite = sprites[speck % sprites.length]!;
    const frame = sprite === 'snow' ? 1 + (speck % 3) : age * 8 + speck;
    pen(sprite, frame, x - 30 + life * (w + 60) + Math.cos(curl) * 16, y + down * h + Math.sin(curl) * 12);
  }
}

/** What goes with a title card. A season begins in bed, so its gust waits for the keeper to step outside. */
export const fanfare: Effect = (pen, { map }) => {
  if (!playing || (map.indoors && playing.occasion !== 'level')) return;
  playing.began ??= now();
  const age = now() - playing.began;
  if (age > SECONDS) playing = null;
  else if (playing.occasion === 'level') levelUp(pen, age);
  else gust(pen, BLOWN_IN[playing.occasion], age);
};
