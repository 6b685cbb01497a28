import { inputsFor, liveDay, startColony, type DayInputs, type Hive, type Nest } from '#simulation/biology/index.ts';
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

type Change = (inputs: DayInputs) => Partial<DayInputs>;

/** One bee day, alone on the home site, with its weather or forage changed if a test asks. */
export function nextDay({ colony, nest }: Hive, seed = 1, change?: Change): Hive {
  const inputs = inputsFor(seed, 'home', colony.today, [colony])[0]!;
  return liveDay(
    colony,
    nest,
    change ? { ...inputs, ...change(inputs) } : inputs,
    stream(seed, 'colony', colony.today),
  );
}

export function afterDaysOf(days: number, hive: Hive, change: Change | undefined, seed = 1): Hive {
  let later = hive;
  for (let day = 0; day < days; day++) later = nextDay(later, seed, change);
  return later;
}

export const after = (days: number, hive: Hive, seed = 1): Hive => afterDaysOf(days, hive, undefined, seed);
