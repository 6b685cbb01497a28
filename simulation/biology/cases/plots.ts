// How each kind of case comes about. Only the cause is planted: the bees make the signs.
import { BEE_DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import type { CaseKind, CaseSignId } from '#shared/domain/practice.ts';
import type { Random } from '../../kernel/random.ts';
import { expose } from '../brood-disease/keeper.ts';
import type { BroodDisease } from '../brood-disease/state.ts';
import { withoutQueen, workersIn, type Hive } from '../colony/colony.ts';
import { crowdingOf } from '../colony/congestion.ts';
import type { Queen } from '../colony/queens.ts';
import { censusOf, framesOf } from '../comb/census.ts';
import { hasBrood } from '../comb/frame.ts';
import { mapFrames } from '../comb/nest.ts';
import { livingQueenCells } from '../day/queen-cells.ts';
import { feed } from '../keeper/care.ts';
import { extract } from '../keeper/honey.ts';
import { moveFrames } from '../keeper/moving.ts';
import { infestWith, worstOf } from '../pests/keeper.ts';
import { feedsMoths, withMoths } from '../pests/spoil.ts';
import { framesIn, withoutCells } from './apiary.ts';

type Range = readonly [least: number, most: number];

export interface Plot {
  /** When the story begins, as MM-DD. */
  begins: readonly [from: string, to: string];
  adults: Range;
  deeps: Range;
  supers: Range;
  mites?: Range;
  /** Her age in days, when it matters. */
  queenAge?: Range;
  plant?: (hive: Hive, random: Random) => Hive;
  /** What befalls the hive each morning after. */
  daily?: (hive: Hive) => Hive;
  /** The keeper calls on the first fine day in this span on which the case is `due`. */
  days: Range;
  due?: (hive: Hive) => boolean;
  /** The telling signs, best first. */
  shows: readonly CaseSignId[];
  /** Alarming signs that may come with them, and harmless ones that would mislead. */
  may?: readonly CaseSignId[];
  lacks?: readonly CaseSignId[];
  complaints: readonly string[];
}

const withQueen =
  (change: (today: number, random: Random) => Partial<Queen>) =>
  ({ colony, nest }: Hive, random: Random): Hive => ({
    colony: { ...colony, queen: { ...colony.queen!, ...change(colony.today, random) } },
    nest,
  });

const wornOut = withQueen((today, random) => ({
  grade: 'D',
  bornOn: today - 2 * BEE_DAYS_A_YEAR - random.int(0, 60),
}));

const cellAged =
  (purpose: 'swarm' | 'supersedure', least: number, most: number) =>
  ({ colony, nest }: Hive): boolean =>
    livingQueenCells(framesOf(nest)).some(
      (cell) => cell.purpose === purpose && colony.today - cell.laidOn >= least && colony.today - cell.laidOn <= most,
    );

const sickWith = (disease: BroodDisease, doses: Range, dead: number): Pick<Plot, 'plant' | 'due'> => ({
  plant: ({ colony, nest }, random) => ({ colony: expose(colony, disease, random.int(...doses), random), nest }),
  due({ colony }) {
    const infection = colony.broodDisease.infections[disease];
    return !!infection && !infection.mild && infection.dead >= dead;
  },
});

function robbedBare({ colony, nest }: Hive): Hive {
  const bare = mapFrames(nest, (frame) => extract(frame).frame);
  return { colony: moveFrames(colony, nest, bare), nest: bare };
}

function mothsGetIn({ colony, nest }: Hive, random: Random): Hive {
  const unguarded = framesIn(nest).filter((frame) => !hasBrood(frame) && feedsMoths(frame));
  const laidIn = [random.pick(unguarded), random.pick(unguarded), random.pick(unguarded)];
  return { colony, nest: mapFrames(nest, (frame) => (laidIn.includes(frame) ? withMoths(frame) : frame)) };
}

const SUMMER = { begins: ['05-15', '07-05'], adults: [16_000, 28_000], deeps: [2, 2], supers: [1, 2] } as const;
const ROOMY = { ...SUMMER, deeps: [1, 2], supers: [2, 3] } as const;
const SPRING = {
  begins: ['04-08', '04-28'],
  adults: [7000, 11_000],
  deeps: [2, 2],
  supers: [0, 1],
  queenAge: [200, 240],
} as const;
const CROWDED = {
  begins: ['05-05', '05-25'],
  adults: [22_000, 30_000],
  deeps: [2, 2],
  supers: [0, 1],
  queenAge: [290, 600],
} as const;
const WEAK = { begins: ['06-25', '07-25'], adults: [2500, 4500], deeps: [2, 2], supers: [0, 1] } as const;

export const PLOTS: Readonly<Record<CaseKind, Plot>> = {
  springBuildUp: {
    ...SPRING,
    begins: ['04-08', '04-18'],
    days: [12, 22],
    shows: ['eggs', 'solidBrood', 'stores'],
    complaints: ['slow', 'door', 'newcomer'],
  },
  summerFlow: {
    ...SUMMER,
    begins: ['05-25', '06-12'],
    adults: [26_000, 34_000],
    supers: [2, 2],
    days: [14, 35],
    due: ({ nest }) => framesIn(nest).filter(({ queenCells }) => queenCells.length > 0).length >= 3,
    shows: ['cups', 'eggs', 'solidBrood', 'stores'],
    complaints: ['bumpy', 'cells', 'porch', 'newcomer'],
  },
  fallBreak: {
    ...SUMMER,
    begins: ['09-15', '09-25'],
    supers: [0, 0],
    days: [24, 34],
    shows: ['smallNest', 'queen', 'stores'],
    may: ['noEggs', 'noRoom'],
    complaints: ['noBrood', 'quiet', 'newcomer'],
  },
  emergencyCells: {
    ...ROOMY,
    plant: withoutQueen,
    days: [4, 8],
    shows: ['cellsOnFace', 'noEggs'],
    lacks: ['queen'],
    complaints: ['cells', 'cross'],
  },
  hopeless: {
    ...ROOMY,
    plant: withoutQueen,
    daily: (hive) => (hive.colony.queen?.readyOn === hive.colony.today + 1 ? withoutQueen(hive) : hive),
    days: [25, 29],
    shows: ['noBrood'],
    may: ['noEggs', 'noRoom'],
    lacks: ['queen'],
    complaints: ['noBrood', 'cross', 'quiet'],
  },
  layingWorkers: {
    ...SUMMER,
    begins: ['05-10', '06-15'],
    plant: withoutQueen,
    daily: withoutCells,
    days: [45, 52],
    shows: ['severalEggs', 'scatteredDrones', 'noWorkerBrood'],
    may: ['eggs', 'dronesInWorkerCells', 'tooMuchComb'],
    lacks: ['queen'],
    complaints: ['bumpy', 'quiet', 'cross'],
  },
  droneLayer: {
    ...ROOMY,
    plant: withQueen((today) => ({ spentOn: today })),
    daily: withoutCells,
    days: [16, 25],
    shows: ['dronesInWorkerCells', 'queen', 'eggs'],
    may: ['noWorkerBrood'],
    complaints: ['bumpy', 'quiet', 'slow'],
  },
  failingQueen: {
    ...SUMMER,
    adults: [12_000, 20_000],
    supers: [2, 2],
    plant: wornOut,
    days: [22, 28],
    shows: ['spottyBrood', 'queen', 'eggs'],
    complaints: ['slow', 'patchy', 'quiet'],
  },
  virgin: {
    ...ROOMY,
    plant: withoutQueen,
    days: [13, 17],
    due: ({ colony }) => colony.queen?.state === 'virgin',
    shows: ['openedOnFace', 'noOpenBrood', 'queen'],
    may: ['noEggs'],
    complaints: ['noBrood', 'cross'],
  },
  swarmCells: {
    ...CROWDED,
    days: [10, 45],
    due: cellAged('swarm', 4, 6),
    shows: ['cellsAtFoot', 'eggs', 'queen'],
    may: ['noRoom'],
    complaints: ['cells', 'porch'],
  },
  supersedure: {
    ...SUMMER,
    begins: ['05-05', '06-10'],
    adults: [12_000, 20_000],
    supers: [2, 2],
    plant: wornOut,
    days: [20, 50],
    due: cellAged('supersedure', 6, 14),
    shows: ['cellsOnFace', 'eggs', 'spottyBrood', 'queen'],
    complaints: ['newcomer', 'cells', 'patchy', 'slow'],
  },
  swarmed: {
    ...CROWDED,
    days: [14, 50],
    due: ({ colony, nest }) => colony.swarms > 0 && !colony.queen && censusOf(framesOf(nest)).eggs === 0,
    shows: ['cellsAtFoot', 'noEggs'],
    may: ['noRoom'],
    lacks: ['queen'],
    complaints: ['cells', 'quiet'],
  },
  mites: {
    ...SUMMER,
    begins: ['07-15', '08-05'],
    adults: [24_000, 34_000],
    supers: [1, 1],
    mites: [3500, 5000],
    days: [24, 34],
    shows: ['miteDamage', 'shriveledWings'],
    may: ['spottyBrood'],
    complaints: ['door', 'patchy', 'quiet'],
  },
  americanFoulbrood: {
    ...SUMMER,
    ...sickWith('americanFoulbrood', [300, 500], 500),
    begins: ['05-05', '07-01'],
    adults: [12_000, 20_000],
    days: [25, 50],
    shows: ['meltedBrood'],
    may: ['spottyBrood'],
    complaints: ['smell', 'patchy', 'slow'],
  },
  europeanFoulbrood: {
    ...SPRING,
    ...sickWith('europeanFoulbrood', [200, 400], 250),
    days: [14, 40],
    shows: ['twistedLarvae'],
    may: ['spottyBrood'],
    complaints: ['smell', 'patchy', 'door'],
  },
  sacbrood: {
    ...SPRING,
    ...sickWith('sacbrood', [100, 250], 250),
    days: [14, 40],
    shows: ['sacLarvae'],
    may: ['spottyBrood'],
    complaints: ['newcomer', 'patchy', 'door', 'slow'],
  },
  chalkbrood: {
    ...SPRING,
    ...sickWith('chalkbrood', [100, 250], 150),
    adults: [3000, 5000],
    days: [14, 35],
    shows: ['mummies'],
    may: ['spottyBrood', 'tooMuchComb'],
    complaints: ['patchy', 'door', 'slow'],
  },
  honeyBound: {
    ...SUMMER,
    begins: ['05-24', '06-06'],
    adults: [18_000, 26_000],
    supers: [0, 0],
    plant: ({ colony, nest }, random) => ({ colony: feed(colony, 'thickSyrup', random.int(17_000, 23_000)), nest }),
    days: [12, 24],
    due: ({ colony, nest }) => colony.feeder.syrupSugarMg === 0 && crowdingOf(framesOf(nest), 0).stores > 0.9,
    shows: ['noRoom', 'eggs'],
    complaints: ['newcomer', 'porch', 'slow'],
  },
  starving: {
    ...SPRING,
    begins: ['09-22', '10-05'],
    adults: [15_000, 24_000],
    plant: robbedBare,
    days: [2, 14],
    due: ({ colony }) => workersIn(colony) > 10_000,
    shows: ['noStores'],
    may: ['spottyBrood'],
    complaints: ['door', 'quiet', 'noBrood'],
  },
  hiveBeetle: {
    ...WEAK,
    adults: [4000, 6500],
    plant: (hive, random) => infestWith(hive, 'hiveBeetle', random.int(15, 25) / 100),
    days: [8, 30],
    due: ({ nest }) => worstOf(framesIn(nest)).slime > 0.25,
    shows: ['slime', 'beetles', 'tooMuchComb'],
    complaints: ['smell', 'quiet'],
  },
  waxMoth: {
    ...WEAK,
    begins: ['07-20', '08-10'],
    adults: [1500, 2500],
    plant: mothsGetIn,
    days: [12, 35],
    due: ({ nest }) => worstOf(framesIn(nest)).webbing > 0.3,
    shows: ['webbing', 'tooMuchComb'],
    complaints: ['door', 'quiet'],
  },
};
