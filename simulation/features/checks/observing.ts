import type { Check, Findings } from '#shared/contracts/checks.ts';
import { FRAMES_A_BOX, ROWS } from '#shared/domain/comb.ts';
import { clamp, sumOf } from '#shared/domain/numbers.ts';
import { GRAMS_A_POUND } from '#shared/domain/units.ts';
import { isDrawn, type Summary } from '../../biology/index.ts';
import type { Random, Reader } from '../../kernel/index.ts';
import { framesIn, honeyOf, livingColony, storesWanted, type Hive } from '../hives/index.ts';

const SEAMS = FRAMES_A_BOX - 1;
const BEES_A_SEAM = 2600;
const FAINT_BELOW_WORKERS = 5000;
const FULL_GRAMS = { deep: 70 * GRAMS_A_POUND, super: 36 * GRAMS_A_POUND };
const HEFT_STEP_GRAMS = Math.round(5 * GRAMS_A_POUND);
/** The share of the riding mites that has fallen on the tray in the week or so since it was wiped. */
const FALLEN_MITES = 0.02;

interface Looking {
  game: Reader;
  hive: Hive;
  colony: Summary | null;
  random: Random;
}

/** Out by up to this share, either way. */
const misjudged = (value: number, by: number, random: Random): number => value * (1 + by * (2 * random.next() - 1));

const seamsOf = ({ colony, random }: Looking): number =>
  colony ? clamp(Math.round(misjudged(colony.workers / BEES_A_SEAM, 0.25, random)), 1, SEAMS) : 0;

function heft({ game, hive, colony, random }: Looking): NonNullable<Findings['heft']> {
  const stores = honeyOf(hive.boxes.flatMap((box) => framesIn(game, box.frames))).grams + (colony?.feederGrams ?? 0);
  const grams = Math.round(misjudged(stores, 0.18, random) / HEFT_STEP_GRAMS) * HEFT_STEP_GRAMS;
  return { grams, light: grams < storesWanted(game) };
}

export const honeyShareOf = (game: Reader, box: Hive['boxes'][number]): number =>
  honeyOf(framesIn(game, box.frames)).grams / FULL_GRAMS[box.depth];

function quick(looking: Looking): Findings['quick'] {
  const { game, hive, colony, random } = looking;
  const top = hive.boxes.at(-1)!;
  const frames = framesIn(game, top.frames);
  const full = misjudged(honeyShareOf(game, top), 0.2, random);
  const bare = frames.filter((frame) => isDrawn(frame)).length < 2 || (top.depth === 'super' && full < 0.05);
  const touchy = colony !== null && (colony.mood === 'defensive') !== random.chance(0.12);
  return {
    seams: seamsOf(looking),
    topBox: full > 0.75 ? 'full' : full > 0.3 ? 'filling' : bare ? 'bare' : 'started',
    temper: touchy ? 'defensive' : 'calm',
    light: colony !== null && heft(looking).light,
  };
}

/** A small cluster can be missed altogether, and a knock can make a sound one roar. */
function listen({ hive, colony, random }: Looking): Findings['listen'] {
  const faint = !colony || misjudged(colony.workers, 0.3, random) < FAINT_BELOW_WORKERS;
  if (!colony || random.chance(faint ? 0.25 : 0.02)) return { sound: 'silence', height: 0 };
  const rows = sumOf(hive.boxes, ({ depth }) => ROWS[depth]);
  const height = clamp(hive.colony!.heart.height / rows + 0.24 * (random.next() - 0.5), 0.1, 0.9);
  const roars = random.chance(colony.queen ? 0.05 : 0.75);
  return { sound: roars ? 'roar' : faint ? 'faint' : 'hum', height: Math.round(height * 20) / 20 };
}

/** Cappings fall in a line under each seam where bees are opening honey. */
function debris(looking: Looking): Findings['debris'] {
  const { hive, colony, random } = looking;
  const { heart, confinedDays } = hive.colony!;
  const eating = colony && colony.honeyGrams > GRAMS_A_POUND ? seamsOf(looking) : 0;
  const first = clamp(Math.round(heart.slot - eating / 2 + random.next() - 0.5), 0, SEAMS - eating);
  const dead = colony ? 4 + Math.min(14, confinedDays / 2) + (colony.dysentery ? 22 : 0) : 55;
  return {
    lines: Array.from({ length: eating }, (_, i) => first + i),
    deadBees: Math.round(misjudged(dead, 0.5, random)),
    spots: colony?.dysentery ? random.int(10, 26) : random.chance(0.25) ? random.int(1, 3) : 0,
    specks: Math.min(100, Math.round(misjudged((colony?.mitesRiding ?? 0) * FALLEN_MITES, 0.6, random))),
  };
}

const OBSERVERS = { quick, heft, listen, debris };

export const observe = (game: Reader, hive: Hive, check: Check, random: Random): Findings => ({
  [check]: OBSERVERS[check]({ game, hive, colony: livingColony(game, hive), random }),
});
