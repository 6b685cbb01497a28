import type { SplitView } from '#shared/contracts/splitting.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { censusOf, type Frame } from '../../biology/index.ts';
import { chosenFrames, framesLeft, queenIsChosen, type Bench, type Hung } from './bench.ts';

/** Both sides of a deep frame, covered. */
export const BEES_A_FULL_FRAME = 2400;
/** The cells of each kind that a keeper would call a frame of it, and the eggs that could be seen at a glance. */
const A_FRAME_OF = { brood: 1200, honey: 2200, pollen: 500 };
const EGGS_TO_SEE = 30;
const FAIR = { brood: 3, stores: 2 };

function contentsOf(frame: Frame): { honey: number; pollen: number; drawn: number } {
  const { honey, beeBread, cells, foundation } = censusOf([{ frame }]);
  return { honey, pollen: beeBread, drawn: cells - foundation };
}

const broodIn = ({ eggs, larvae, capped }: Frame): number => eggs + larvae + capped;
export const isBroodFrame = ({ frame }: Hung): boolean => broodIn(frame) >= A_FRAME_OF.brood;
const isHoneyFrame = ({ frame }: Hung): boolean => contentsOf(frame).honey >= A_FRAME_OF.honey;
const hasEggs = ({ frame }: Hung): boolean => frame.eggs >= EGGS_TO_SEE;
export const queenCellsOn = ({ frame }: Hung): number => frame.queenCells.filter(({ opened }) => !opened).length;

const hasSwarmCells = ({ frame }: Hung): boolean =>
  frame.queenCells.some(({ opened, purpose }) => !opened && purpose === 'swarm');

/** What a frame is worth to a colony: brood first, then food, then drawn comb. */
export const worthOf = ({ frame }: Hung): number => {
  const { honey, pollen, drawn } = contentsOf(frame);
  return 8 * broodIn(frame) + honey + pollen + drawn / 10;
};

export function describe(hung: Hung): Message {
  const { frame, bees } = hung;
  const { honey, pollen, drawn } = contentsOf(frame);
  const brood = broodIn(frame) < EGGS_TO_SEE ? 'none' : frame.capped > frame.eggs + frame.larvae ? 'capped' : 'open';
  return message('split.frame.about', {
    brood: drawn < 500 ? 'foundation' : brood === 'none' || isBroodFrame(hung) ? brood : 'patch',
    eggs: String(hasEggs(hung)),
    honey: isHoneyFrame(hung) ? 'heavy' : honey > 300 ? 'some' : 'none',
    pollen: String(pollen >= A_FRAME_OF.pollen),
    cells: queenCellsOn(hung),
    bees: bees > 0.7 * BEES_A_FULL_FRAME ? 'thick' : bees > 0.3 * BEES_A_FULL_FRAME ? 'fair' : 'thin',
  });
}

export const canPartQueenFromCells = (bench: Bench): boolean => bench.queenFound && bench.frames.some(hasSwarmCells);

/**
 * Brood ready to emerge, eggs or a queen cell to make a queen from, and food. A queen who has been found stays, or
 * else she goes and any swarm cells stay.
 */
export function fairChoice(bench: Bench, withQueen: boolean): string[] {
  const hers = bench.frames.filter(({ frame }) => bench.queenFound && frame.id === bench.queenOn);
  const sheGoes = withQueen && hers.length > 0;
  const spare = bench.frames.filter((hung) => !hers.includes(hung) && !(sheGoes && hasSwarmCells(hung)));
  const best = (among: Hung[], by: (hung: Hung) => number, count: number): Hung[] =>
    among.toSorted((a, b) => by(b) - by(a)).slice(0, count);
  const mother = sheGoes ? hers : best(spare, (hung) => 10_000 * Math.sign(queenCellsOn(hung)) + hung.frame.eggs, 1);
  const brood = best(
    spare.filter((hung) => !mother.includes(hung) && isBroodFrame(hung)),
    ({ frame }) => frame.capped,
    FAIR.brood - 1,
  );
  const stores = best(
    spare.filter((hung) => !mother.includes(hung) && !brood.includes(hung)),
    ({ frame }) => contentsOf(frame).honey + contentsOf(frame).pollen - 2 * broodIn(frame),
    FAIR.stores,
  );
  return [...stores.slice(0, 1), ...mother, ...brood, ...stores.slice(1)].map(({ frame }) => frame.id);
}

type Line = SplitView['outlook'][number];
const line = (tone: Line['tone'], key: string, values?: Message['values']): Line => ({
  tone,
  text: message(`split.outlook.${key}`, values),
});

type Means = 'cell' | 'eggs' | 'none';

const meansIn = (frames: Hung[]): Means =>
  frames.some(queenCellsOn) ? 'cell' : frames.some(hasEggs) ? 'eggs' : 'none';

function queenLine(bench: Bench): Line {
  const [going, staying] = [meansIn(chosenFrames(bench)), meansIn(framesLeft(bench))];
  if (!bench.queenFound) {
    const bare = going === 'none' ? 'split' : staying === 'none' ? 'parent' : 'neither';
    return line(bare === 'neither' ? 'info' : 'warning', 'unfound', { bare });
  }
  const [half, means] = queenIsChosen(bench) ? ['parent', staying] : ['split', going];
  return line(means === 'none' ? 'warning' : 'good', 'found', { half, means });
}

/** The frames with swarm cells that share a half with the queen, or that may if she has not been found. */
export const celledWithQueen = (bench: Bench): Hung[] =>
  (!bench.queenFound ? bench.frames : queenIsChosen(bench) ? chosenFrames(bench) : framesLeft(bench)).filter(
    hasSwarmCells,
  );

const swarmLines = (bench: Bench): Line[] =>
  celledWithQueen(bench).length > 0 ? [line('warning', 'swarmCells', { found: String(bench.queenFound) })] : [];

/** What the keeper knows of where the queen will be, and of how the half without her can get another. */
export function queenOutlook(bench: Bench): { queen: 'went' | 'stayed' | 'unknown'; means: Means | 'unknown' } {
  const [going, staying] = [meansIn(chosenFrames(bench)), meansIn(framesLeft(bench))];
  if (!bench.queenFound) return { queen: 'unknown', means: [going, staying].includes('none') ? 'unknown' : 'eggs' };
  return queenIsChosen(bench) ? { queen: 'went', means: staying } : { queen: 'stayed', means: going };
}

/** The grown bees that would go with the chosen frames. Each shake takes most of those on one of the busiest frames. */
export function beesGoing(bench: Bench): number {
  const nursery = framesLeft(bench).toSorted((a, b) => b.bees - a.bees);
  const shaken = sumOf(nursery.slice(0, bench.shakes), ({ bees }) => 0.8 * bees);
  return chosenFrames(bench).reduce((sum, { bees }) => sum + bees, shaken);
}

/** It takes this many bees on the frames to a cell of brood, since the foragers among them will fly home. */
const BEES_A_BROOD_CELL = 0.55;

export function outlookOf(bench: Bench): Line[] {
  const chosen = chosenFrames(bench);
  if (chosen.length === 0) return [line('info', 'begin'), line('info', 'recipe'), line('info', 'foragers')];
  const brood = chosen.filter(isBroodFrame).length;
  const thin = beesGoing(bench) < BEES_A_BROOD_CELL * sumOf(chosen, ({ frame }) => broodIn(frame));
  const honey = chosen.filter(isHoneyFrame).length;
  return [
    queenLine(bench),
    ...swarmLines(bench),
    line(thin || brood < 2 ? 'warning' : 'good', 'brood', { brood, thin: String(thin), shakes: bench.shakes }),
    line(honey === 0 ? 'warning' : 'good', 'food', { honey }),
  ];
}
