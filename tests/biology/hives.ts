import { inputsFor, liveDay, startColony, type Hive, type Nest } from '#simulation/biology/index.ts';
import { newBox } from '#simulation/biology/scenario/yard.ts';
import type { Start } from '#simulation/biology/start/start-colony.ts';
import { stream } from '#simulation/kernel/random.ts';

/** Two deeps of foundation, under an excluder and some drawn supers if any are asked for. */
const emptyNest = (supers = 0): Nest => ({
  boxes: [
    newBox('lower', 'deep', 'foundation'),
    newBox('upper', 'deep', 'foundation'),
    ...Array.from({ length: supers }, (_, i) => newBox(`super${i}`, 'super', 'drawn')),
  ],
  excluderAbove: supers > 0 ? 1 : null,
});

type Options = Partial<Parameters<typeof startColony>[2]> & { seed?: number; supers?: number };

export function hiveOf(start: Start, { seed = 1, supers = 0, ...options }: Options = {}): Hive {
  return startColony(
    start,
    emptyNest(supers),
    { beeDay: 0, grade: 'B', stock: 'italian', ...options },
    stream(seed, 'start'),
  );
}

/** One bee day, alone on the home site. */
export function nextDay({ colony, nest }: Hive, seed = 1): Hive {
  return liveDay(
    colony,
    nest,
    inputsFor(seed, 'home', colony.today, [colony])[0]!,
    stream(seed, 'colony', colony.today),
  );
}

export function after(days: number, hive: Hive, seed = 1): Hive {
  let later = hive;
  for (let day = 0; day < days; day++) later = nextDay(later, seed);
  return later;
}
