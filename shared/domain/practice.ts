import type { Message } from '../protocol/message.ts';
import type { Side } from './comb.ts';

const HEALTHY_KINDS = ['springBuildUp', 'summerFlow', 'fallBreak'] as const;

/** A share code holds a kind's place in this list, so new kinds go at the end and none is ever moved. */
export const CASE_KINDS = [
  ...HEALTHY_KINDS,
  'emergencyCells',
  'hopeless',
  'layingWorkers',
  'droneLayer',
  'failingQueen',
  'virgin',
  'swarmCells',
  'supersedure',
  'swarmed',
  'mites',
  'americanFoulbrood',
  'europeanFoulbrood',
  'sacbrood',
  'chalkbrood',
  'honeyBound',
  'starving',
  'hiveBeetle',
  'waxMoth',
] as const;
export type CaseKind = (typeof CASE_KINDS)[number];

/** Seeds run from 0 up to, but not including, this. */
export const CASE_SEEDS = 0x100_0000;

export interface CaseId {
  kind: CaseKind;
  seed: number;
}

export type Diagnosis = Exclude<CaseKind, (typeof HEALTHY_KINDS)[number]> | 'healthy';

export const diagnosisOf = (kind: CaseKind): Diagnosis =>
  (HEALTHY_KINDS as readonly CaseKind[]).includes(kind) ? 'healthy' : (kind as Diagnosis);

export const DIAGNOSIS_GROUPS = {
  well: ['healthy'],
  queen: ['emergencyCells', 'hopeless', 'layingWorkers', 'droneLayer', 'failingQueen', 'virgin', 'supersedure'],
  room: ['swarmCells', 'swarmed', 'honeyBound', 'starving'],
  brood: ['americanFoulbrood', 'europeanFoulbrood', 'sacbrood', 'chalkbrood'],
  pests: ['mites', 'hiveBeetle', 'waxMoth'],
} as const satisfies Record<string, readonly Diagnosis[]>;
export const DIAGNOSES: readonly Diagnosis[] = Object.values(DIAGNOSIS_GROUPS).flat();

/** Choosing none leaves the hive alone. */
export const CASE_REMEDY_GROUPS = {
  room: ['addSuper', 'openNest', 'reduceSpace', 'split'],
  food: ['syrup', 'patty'],
  queen: ['requeen', 'openBrood', 'cutCells', 'shakeOut'],
  medicine: ['oxalic', 'formic', 'synthetic', 'antibiotic', 'beetleTrap'],
  last: ['burn'],
} as const;
export const CASE_REMEDIES = Object.values(CASE_REMEDY_GROUPS).flat();
export type CaseRemedy = (typeof CASE_REMEDIES)[number];

export const RUN_ON_DAYS = 28;

export type CaseSignId =
  | 'eggs'
  | 'noEggs'
  | 'noOpenBrood'
  | 'noBrood'
  | 'solidBrood'
  | 'spottyBrood'
  | 'smallNest'
  | 'dronesInWorkerCells'
  | 'severalEggs'
  | 'scatteredDrones'
  | 'noWorkerBrood'
  | 'queen'
  | 'cups'
  | 'cellsOnFace'
  | 'cellsAtFoot'
  | 'openedOnFace'
  | 'stores'
  | 'noStores'
  | 'noRoom'
  | 'tooMuchComb'
  | 'miteDamage'
  | 'shriveledWings'
  | 'meltedBrood'
  | 'twistedLarvae'
  | 'sacLarvae'
  | 'mummies'
  | 'slime'
  | 'beetles'
  | 'webbing';

/** One side of a frame. Boxes count from the bottom, and cells are places in that side's `CombFace`. */
export interface CasePlace {
  box: number;
  frame: number;
  side: Side;
  cells: number[];
  /** Every side that shows it plainly. */
  plainOn?: { box: number; frame: number; side: Side }[];
}

export interface CaseSign {
  id: CaseSignId;
  text: Message;
  /** The side that shows it best. A sign on the bees, or a lack, has a side and may have no cells. */
  place: CasePlace;
}

/** One morning of the month after the visit. */
export interface CaseRow {
  day: number;
  workers: number;
  /** Cells of worker brood. */
  brood: number;
  storesGrams: number;
  mites: number;
  /** Cells of diseased brood, and of webbed or slimed comb. */
  spoiled: number;
}

export interface CaseDebrief {
  kind: CaseKind;
  diagnosis: 'right' | 'near' | 'wrong';
  /** One for each remedy chosen, or one for leaving the hive alone. */
  acts: { remedy: CaseRemedy | 'leave'; verdict: 'helped' | 'harmed' | 'needless'; why: Message }[];
  /** What sound practice called for that was not done. */
  missed: CaseRemedy[];
  care: 'sound' | 'partly' | 'poor';
  /** How the month went as treated, and as left alone. */
  outcome: { treated: Message[]; alone: Message[] };
}
