import type { HoneyLabel } from '#shared/domain/honey.ts';
import { hash } from '#assets/art/paint/noise.ts';
import { clamp, mix, ramp } from '#shared/domain/numbers.ts';
import { type Draw, shifted } from '../../closeup/easel.ts';
import { inHoney } from '../../closeup/honey.ts';
import { arc, fall, glide } from '../../closeup/timing.ts';
import { type Bench, shownAt } from './bench.ts';
import { fullness } from './paintSpinning.ts';
import { paintGlints, paintShade, TABLE_Y } from './props.ts';

const TANK = { x: 270, floor: 152, depth: 76, lip: 180 } as const;
export const EYEPIECE = { x: 410, y: 98 } as const;
const STEPS = { x: 498, perRow: 8, rows: 3 } as const;
const SPARE_X = 96;
const MOST_SHELVED = STEPS.perRow * STEPS.rows;
const MOST_BUCKETS = 6;
const JAR = { height: 84, depth: 60 } as const;

/** The top step fills first, where the sun comes through the jars. */
function shelfPlace(index: number): [x: number, y: number] {
  const place = Math.min(index, MOST_SHELVED - 1);
  return [STEPS.x + ((place % STEPS.perRow) - 3.5) * 29.5, TABLE_Y - 91 + Math.floor(place / STEPS.perRow) * 36];
}

function paintShelved(draw: Draw, tints: readonly number[], seconds: number): void {
  paintShade(draw, STEPS.x, TABLE_Y - 2, 270);
  draw('steps', STEPS.x, TABLE_Y);
  for (let i = 0; i < Math.min(MOST_SHELVED, tints.length); i++) {
    const [x, y] = shelfPlace(i);
    const alpha = 0.07 + Math.sin(seconds * 1.5 + i) * 0.02;
    for (const size of [1, 0.87, 0.75]) draw('glow', x, y - 15, { blend: 'add', alpha, scaleX: size, scaleY: size });
  }
  tints.slice(0, MOST_SHELVED).forEach((tint, i) => {
    const [x, y] = shelfPlace(i);
    inHoney(draw, tint)('honey/shelved', x, y);
    draw('spare/sealed', x, y);
    paintGlints(draw, [x - 10, y - 26, 20, 22], 1, seconds * 0.5 + i * 7.3);
  });
}

function paintBuckets(draw: Draw, count: number): void {
  for (let i = 0; i < Math.min(MOST_BUCKETS, count); i++) {
    const x = STEPS.x + (2.5 - i) * 44;
    paintShade(draw, x, TABLE_Y + 4, 50);
    draw('bucket/sealed', x, TABLE_Y + 7);
  }
}

function paintSpares(draw: Draw, count: number): void {
  paintShade(draw, SPARE_X, TABLE_Y - 3, 130);
  draw('tray/back', SPARE_X, TABLE_Y);
  for (let i = 0; i < Math.min(7, count); i++) {
    const [x, y] = i < 4 ? [SPARE_X - 42 + i * 28, TABLE_Y - 17] : [SPARE_X - 28 + (i - 4) * 28, TABLE_Y - 8];
    draw('spare/body', x, y, { alpha: 0.65 });
    draw('spare/glass', x, y);
  }
  draw('tray/front', SPARE_X, TABLE_Y);
}

function paintTank(draw: Draw, grams: number, seconds: number): void {
  const tank = shifted(draw, TANK.x, TANK.floor);
  paintShade(draw, TANK.x, TABLE_Y - 6, 170);
  tank('stool', 0, 0);
  tank('tank/body', 0, 0, { alpha: 0.5 });
  tank('tank/floor', 0, 0);
  if (grams > 0) {
    const depth = 4 + fullness(grams * 1.6) * TANK.depth;
    for (let up = 0; up < depth; up += 2) tank('honey/tank-slice', 0, -up);
    tank('honey/tank-surface', 0, -depth);
    // Air from the extractor creeps up through the honey as it settles.
    for (let i = 0; i < depth / 3; i++) {
      const risen = (seconds * (0.02 + hash(i, 1) * 0.03) + hash(i, 2)) % 1;
      tank('honey/bubble', (hash(i, 3) - 0.5) * 92, 4 - risen * (depth - 4));
    }
  }
  tank('tank/glass', 0, 0);
}

/** The ribbon necks as it falls, and sways where it folds. */
function paintRibbon(draw: Draw, gate: number, bottom: number, seconds: number): void {
  for (let y = TANK.lip - 8; y < bottom; y++) {
    const along = ramp(y, TANK.lip - 8, bottom);
    const sway = Math.sin(seconds * 11 - along * 5) * along ** 4 * 4;
    draw('honey/ribbon', TANK.x + sway, y, { scaleX: gate * mix(1.5, 0.6, Math.sqrt(along)) });
  }
  draw(`honey/folds/${Math.floor(seconds * 8) % 4}`, TANK.x, bottom + 2, { scaleY: gate });
}

/** The scale has 18% in the middle of the eyepiece, and six pixels to each point. */
function paintEyepiece(draw: Draw, moisturePercent: number): void {
  draw('eyepiece/blue', EYEPIECE.x, EYEPIECE.y);
  draw('eyepiece/white', EYEPIECE.x, EYEPIECE.y, { cutTop: clamp(42 - (moisturePercent - 18) * 6, 12, 72) });
  draw('eyepiece', EYEPIECE.x, EYEPIECE.y);
}

/** What the tank holds at this moment of draining. Its picture and its card both go by this. */
export function tankGramsShown(bench: Bench): number {
  const { from, to, finish } = shownAt(bench, 'bottle');
  return mix(from.tankGrams, to.tankGrams, glide(finish, 0, 0.6));
}

export interface Bottled {
  /** The colour of each full jar in the bag. */
  tints: readonly number[];
  /** The full buckets in the bag. */
  buckets: number;
  measured: HoneyLabel['measured'];
  /** Whether a jar can be filled, so that one should stand under the gate. */
  pourable: boolean;
}

export function paintBottling(
  plain: Draw,
  bench: Bench,
  { tints, buckets, measured, pourable }: Bottled,
  seconds: number,
): void {
  const { from, to, finish, arrival, bucket, untouched } = shownAt(bench, 'bottle');
  const draw = inHoney(plain, from.tint);
  const poured = bench.progress.bottle;
  const waiting = bench.steps.length > 0 ? to.fullJars > from.fullJars : pourable;
  const done = Math.floor((to.fullJars - from.fullJars) * ramp(finish, 0.45, 0.98));
  paintShelved(plain, tints.slice(0, from.fullJars + done), seconds);
  paintBuckets(plain, buckets);
  paintSpares(draw, from.emptyJars - Math.max(done, Number(waiting)));
  paintTank(draw, tankGramsShown(bench), seconds);
  draw('gate', TANK.x, TANK.lip);

  const floor = TABLE_Y + 2;
  if (bucket) {
    const pail = shifted(draw, TANK.x + glide(finish, 0.3, 1) * -120, floor + fall(finish, 0.3, 1) * 220);
    pail('bucket', 0, 0);
    pail('honey/bucket-surface', 0, -77, { alpha: ramp(poured, 0.2, 0.8) });
    if (bench.gate > 0) paintRibbon(draw, bench.gate, floor - 76, seconds);
  } else if (waiting && finish < 0.55) {
    const x = mix(SPARE_X + 60, TANK.x, glide(arrival, 0, 1));
    const level = floor - 4 - poured * JAR.depth;
    paintShade(draw, x, floor - 2, 70);
    draw('jar/body', x, floor, { alpha: 0.62 });
    if (poured > 0) {
      draw('honey/jar', x, floor, { cutTop: JAR.height - floor + level });
      draw('honey/jar-surface', x, level, { scaleX: Math.min(1, 0.7 + poured * 3, 4.3 - poured * 3.5) });
    }
    if (bench.gate > 0) paintRibbon(draw, bench.gate, level, seconds);
    draw('jar/glass', x, floor);
    draw('jar/lid', x + 40 * (1 - glide(finish, 0, 0.2)), floor - 14 * (1 - fall(finish, 0.1, 0.28)), {
      alpha: finish * 8,
    });
    draw('jar/label', x, floor, { alpha: ramp(finish, 0.28, 0.4) });
    if (finish > 0.28) paintGlints(draw, [x - 40, floor - 90, 80, 80], 8, seconds * 2);
  } else if (waiting && finish < 0.98) {
    const flown = glide(finish, 0.55, 0.98);
    const [x, y] = shelfPlace(to.fullJars - 1);
    const size = mix(1, 0.47, flown);
    for (const layer of ['honey/jar', 'jar/sealed'])
      draw(layer, mix(TANK.x, x, flown), mix(floor, y, flown) - arc(flown) * 30, {
        scaleX: size,
        scaleY: size,
      });
  }
  draw(`blade/${Math.round(bench.gate * 3)}`, TANK.x, TANK.lip);
  if (untouched && waiting)
    draw('nudge', TANK.x + 24, TANK.lip + 12 + Math.sin(seconds * 5) * 3, { rotation: -Math.PI / 2 });
  if (measured) paintEyepiece(draw, measured.moisturePercent);
}
