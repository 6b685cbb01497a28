import { sum } from '#shared/domain/numbers.ts';
import { CAUSES, CLUES, type Cause, type ClueId } from '#shared/domain/postmortem.ts';
import type { Remains } from './state.ts';

/** About two pounds. Less than this is a few scraps in the corners. */
const STORES_CELLS = 2500;
const A_PILE = 3400;
const A_HANDFUL = 1200;
const MANY_MITES = 2500;

const hasStores = ({ honey }: Remains): boolean => honey.all >= STORES_CELLS;
const touchesHoney = ({ honey }: Remains): boolean => honey.touching >= 60;
const isCutOff = (remains: Remains): boolean => remains.wintry && hasStores(remains) && !touchesHoney(remains);
const isOverExcluder = ({ honey }: Remains): boolean => honey.overExcluder > honey.all / 2;
const shows = (some: number, { floor }: Remains, share: number): boolean => some >= 100 && some >= share * floor.bees;

/** These come later, and are found on the comb as it is then. */
export const LATECOMERS = ['mold', 'waxMoth', 'hiveBeetle'] as const;
type Latecomer = (typeof LATECOMERS)[number];
const comesLate = (clue: ClueId): clue is Latecomer => LATECOMERS.some((late) => late === clue);

/** When there is enough of a thing to catch the eye. */
const SHOWS: Readonly<Record<Exclude<ClueId, Latecomer>, (remains: Remains) => boolean>> = {
  streaks: ({ soiling }) => soiling >= 1500,
  deadPile: ({ floor, cluster }) => floor.bees + cluster.bees >= A_PILE,
  fewDead: ({ floor, cluster }) => floor.bees + cluster.bees < A_PILE,
  crumpledWings: (remains) => shows(remains.floor.crumpled, remains, 0.05),
  splayedWings: (remains) => shows(remains.floor.splayed, remains, 0.2),
  tonguesOut: (remains) => shows(remains.floor.tonguesOut, remains, 0.3),
  deadDrones: ({ floor }) => floor.drones >= 30,
  manyMites: ({ floor }) => floor.mites >= MANY_MITES,
  fewMites: ({ floor }) => floor.mites > 0 && floor.mites < MANY_MITES,
  waxFlakes: ({ cells }) => cells.torn >= 1500,
  cluster: ({ cluster }) => cluster.bees >= A_HANDFUL,
  tinyCluster: ({ cluster }) => cluster.bees < A_HANDFUL,
  headsDown: ({ cluster }) => cluster.headsDown >= 100,
  queen: ({ cluster }) => cluster.queen,
  noQueen: ({ cluster }) => !cluster.queen,
  bareComb: (remains) => !hasStores(remains),
  honeyInReach: (remains) => remains.wintry && hasStores(remains) && touchesHoney(remains),
  honeyOutOfReach: (remains) => isCutOff(remains) && !isOverExcluder(remains),
  honeyOverExcluder: (remains) => isCutOff(remains) && isOverExcluder(remains),
  honeyLeft: (remains) => !remains.wintry && hasStores(remains),
  frass: ({ cells }) => cells.frass >= 300,
  pinholes: ({ cells }) => cells.pinholes >= 40,
  sunkenCaps: ({ cells }) => cells.sunken >= 20,
  scale: ({ cells }) => cells.scale >= 20,
  twistedLarvae: ({ cells }) => cells.twisted >= 40,
  chilledBrood: ({ cells }) => cells.chilled >= 20,
  droneBrood: ({ cells }) => cells.droneCaps >= 20,
  manyEggs: ({ cells }) => cells.manyEggs >= 10,
  queenCells: ({ cells }) => cells.queenCells > 0,
  raggedComb: ({ cells }) => cells.torn >= 1500,
};

export const cluesIn = (remains: Remains): ClueId[] => CLUES.filter((clue) => !comesLate(clue) && SHOWS[clue](remains));

/** How strongly each clue speaks for a cause, or against it. */
const WEIGHTS: Readonly<Record<Cause, Partial<Record<ClueId, number>>>> = {
  starvation: {
    bareComb: 4,
    headsDown: 4,
    cluster: 1,
    honeyInReach: -9,
    honeyLeft: -9,
    honeyOutOfReach: -9,
    honeyOverExcluder: -9,
  },
  isolation: {
    headsDown: 3,
    honeyOutOfReach: 2,
    honeyOverExcluder: 2,
    cluster: 3,
    bareComb: -9,
    honeyInReach: -4,
    honeyLeft: -9,
  },
  mites: { frass: 3, pinholes: 2, crumpledWings: 2, manyMites: 2, fewMites: -1 },
  queenFailure: { noQueen: 6, droneBrood: 8, manyEggs: 1, queenCells: 7, deadDrones: 1, queen: -2 },
  foulbrood: { scale: 10, twistedLarvae: 8, sunkenCaps: 3 },
  cold: { tinyCluster: 2, fewDead: 2, honeyInReach: 1 },
  nosema: { streaks: 5, deadPile: 1, fewDead: -1 },
  trachealMites: { splayedWings: 8 },
  poisoning: { tonguesOut: 9 },
  robbing: { raggedComb: 4, waxFlakes: 2, bareComb: 4 },
};

export const weightOf = (clue: ClueId, cause: Cause): number => WEIGHTS[cause][clue] ?? 0;

/** The cause that best fits some clues. It knows nothing else of the colony. */
function readClues(clues: readonly ClueId[]): Cause {
  const scoreOf = (cause: Cause): number => sum(clues.map((clue) => weightOf(clue, cause)));
  return CAUSES.reduce((best, cause) => (scoreOf(cause) > scoreOf(best) ? cause : best));
}

export const causeShownBy = (remains: Remains): Cause => readClues(cluesIn(remains));

/** Too few bees, with no other sign, in weather that was not what killed them. */
export const dwindledInWarmth = (remains: Remains): boolean => !remains.wintry && causeShownBy(remains) === 'cold';

/** Whether a clue speaks for the cause, against some other, or says nothing in this hive. */
export function bearingOf(clue: ClueId, cause: Cause): 'tells' | 'rulesOut' | 'nothing' {
  if (weightOf(clue, cause) > 0) return 'tells';
  return CAUSES.some((other) => other !== cause && weightOf(clue, other) < 0) ? 'rulesOut' : 'nothing';
}
