import { type BedView, gardenView, handsView } from '#shared/contracts/garden.ts';
import type { Job } from '#shared/domain/garden.ts';
import { mix } from '#shared/domain/numbers.ts';
import type { Tile } from '#shared/maps/place.ts';
import { watchView } from '../../client/index.ts';
import { type Effect, luck, type Pen } from '../effects/effect.ts';
import { centreOf, distance, FEET_PX, headingOf } from '../geometry.ts';
import { keeper } from '../walking/keeper.ts';
import { type Blow, blows, now, SETTLE_SECONDS } from './labour.ts';
import { useGardening } from './state.ts';
import { tilesDue } from './stroke.ts';

const THROWN_UP: Readonly<Partial<Record<Job, readonly string[]>>> = {
  till: ['clod', 'clod', 'clod', 'leaflet'],
  water: ['droplet'],
  harvest: ['leaflet', 'clod'],
  cut: ['leaflet'],
  clear: ['chaff', 'chaff', 'clod'],
  uproot: ['leaflet', 'clod'],
  save: ['seed', 'chaff', 'seed'],
  turn: ['clod', 'leaflet', 'leaflet'],
};
const POURED: Readonly<Partial<Record<Job, { sprite: string; specks: number }>>> = {
  water: { sprite: 'droplet', specks: 16 },
  sow: { sprite: 'seed', specks: 7 },
  cover: { sprite: 'seed', specks: 12 },
};
const SPECKS = 9;
const FALL_SECONDS = 0.17;
const POUR_SECONDS = 0.25;
/** Where a can's rose or a sower's hand is, from between the feet. */
const HAND_PX = { ahead: 17, up: 20 };
/** A batch reaches tiles farther off than this, and what is poured on them comes from above. */
const REACH_PX = 64;

function throwUp(pen: Pen, blow: Blow, age: number): void {
  const sprites = THROWN_UP[blow.job];
  if (!sprites || age < 0) return;
  const { x, y } = centreOf(blow);
  const life = age / SETTLE_SECONDS;
  if (blow.job === 'till') pen('dust', life * 4, x, y - life * 6, 0.8 * (1 - life));
  for (let i = 0; i < SPECKS; i++) {
    const speck = i + blow.x * 31 + blow.y * 7;
    const flown = Math.min(1, life * (1.1 + luck(speck, 4) * 0.6));
    const up = 4 * flown * (1 - flown) * (8 + luck(speck, 3) * (blow.job === 'water' ? 5 : 20));
    const [across, down] = [(luck(speck, 1) - 0.5) * 46, (luck(speck, 2) - 0.4) * 22];
    pen(sprites[i % sprites.length]!, speck, x + across * flown, y + down * flown - up, Math.min(1, (1 - life) * 4));
  }
}

function pourOn(pen: Pen, blow: Blow, age: number): void {
  const poured = POURED[blow.job];
  if (!poured) return;
  const [to, heading] = [centreOf(blow), headingOf(keeper.facing)];
  const hand = { x: keeper.x + heading.x * HAND_PX.ahead, y: keeper.y + FEET_PX - HAND_PX.up + heading.y * 6 };
  const from = distance(keeper, to) < REACH_PX ? hand : { x: to.x, y: to.y - 30 };
  for (let i = 0; i < poured.specks; i++) {
    const life = 1 + (age - (i / poured.specks) * POUR_SECONDS) / FALL_SECONDS;
    if (life < 0 || life > 1) continue;
    const [x, y] = [to.x + (luck(i, 1) - 0.5) * 24, to.y + (luck(i, 2) - 0.5) * 18];
    pen(poured.sprite, i, mix(from.x, x, life), mix(from.y, y, life * life));
  }
}

/** Clods, seed, water and leaves. */
export const gardenWork: Effect = (pen, { map }) => {
  for (const [id, blow] of blows) {
    const age = now() - blow.at;
    if (age > SETTLE_SECONDS || map.id !== 'home') blows.delete(id);
    else {
      throwUp(pen, blow, age);
      pourOn(pen, blow, age);
    }
  }
};

/** Corners round the tile that will be worked, and fainter ones round those that the mouse has picked out. */
export const gardenCursor: Effect = (pen, { swaySeconds: seconds }) => {
  const { aimed, pointed } = useGardening.getState();
  const mark = (sprite: string, tile: Tile, alpha: number): void => {
    const { x, y } = centreOf(tile);
    pen(sprite, seconds * 2.5, x, y, alpha);
  };
  for (const tile of tilesDue()) mark('cursor-idle', tile, 0.6);
  if (pointed) mark('cursor-idle', pointed, 1);
  if (aimed) mark('cursor', aimed, 1);
};

let thirsty: BedView[] = [];
let holdingCan = false;

watchView(gardenView, ({ beds }) => (thirsty = beds.filter(({ plant }) => plant?.thirsty)));
watchView(handsView, ({ mode }) => (holdingCan = mode === 'water'));

/** Leaves hide the soil, so with the can in hand a drop hangs over each plant that wants it. */
export const thirstMarks: Effect = (pen, { map, swaySeconds: seconds }) => {
  for (const bed of holdingCan && map.id === 'home' ? thirsty : []) {
    const { x, y } = centreOf(bed);
    pen('thirst', 0, x, y - 4 + Math.round(Math.sin(seconds * 3 + bed.x * 0.7)));
  }
};
