import type { HarvestView } from '#shared/contracts/harvest.ts';
import { slidFor } from '../../motion/index.ts';
import { firstWithWork, hasWork, isBucket, STATIONS, type Station, type Step, type Table, tableOf } from './table.ts';

export const STATION_WIDTH = 640;

/** The knife's progress: across side A, the turn of the frame, then across side B. */
export const TURN = { start: 0.42, end: 0.58 } as const;

const KNIFE_SECONDS = 2.8;
const JAR_SECONDS = 1.5;
const SPIN_SECONDS = { borrowed: 2.2, own: 1.4 } as const;
const FINISH_SECONDS = { uncap: 0.5, spin: 0.9, bottle: 0.9 } as const;
const ARRIVAL_SECONDS = 0.35;
/** How much faster the work goes by when it is all being done at once. */
const RUSH = 4.4;

/** The state of the hand work, which moves on every tick. None of it is the game's until a command is sent. */
export interface Bench {
  table: Table;
  extractor: HarvestView['extractor'];
  basketFrames: number;
  station: Station;
  /** How far along the table the view has slid. */
  pan: number;
  progress: Record<Station, number>;
  /** Finished work that is still to be shown. */
  steps: Step[];
  /** From 0 to 1 as the first step's result is put away, and then as the next piece of work is brought up. */
  finish: number;
  arrival: number;
  /** The progress to which the knife has been dragged. */
  reach: number;
  /** Whether the work at this station is moving. */
  busy: boolean;
  /** The basket's speed from 0 to 1, and the turns that it has made. */
  speed: number;
  turns: number;
  /** How far the gate is open, from 0 to 1. */
  gate: number;
}

export function newBench(view: HarvestView): Bench {
  const table = tableOf(view);
  const station = firstWithWork(table) ?? 'uncap';
  const { extractor, basketFrames } = view;
  const progress = { uncap: 0, spin: 0, bottle: 0 };
  const pan = STATIONS.indexOf(station) * STATION_WIDTH;
  const still = { finish: 0, arrival: 1, reach: 0, busy: false, speed: 0, turns: 0, gate: 0 };
  return { table, extractor, basketFrames, station, pan, progress, steps: [], ...still };
}

/** What a station should draw: the table before and after the step being shown, and how far from one to the other. */
export function shownAt({ steps: [step], table, finish, arrival, progress, station: here }: Bench, station: Station) {
  const mine = step?.station === station;
  return {
    from: step?.from ?? table,
    to: step?.to ?? table,
    finish: mine ? finish : 0,
    arrival: station === here ? arrival : 1,
    bucket: mine && isBucket(step),
    untouched: !step && arrival === 1 && progress[station] === 0 && hasWork(table, station),
  };
}

const toward = (value: number, target: number, most: number): number =>
  value + Math.max(-most, Math.min(most, target - value));

function cut(bench: Bench, seconds: number, effort: number): number {
  const now = bench.progress.uncap;
  const turning = now >= TURN.start && now < TURN.end;
  if (turning) return Math.min(TURN.end, now + (seconds * Math.max(1, effort)) / KNIFE_SECONDS);
  const most = Math.max(
    now + (seconds * effort) / KNIFE_SECONDS,
    toward(now, Math.max(now, bench.reach), seconds * 0.9),
  );
  return Math.min(most, now < TURN.start ? TURN.start : 1);
}

function putAway(bench: Bench, step: Step, seconds: number): void {
  bench.finish += (seconds * (bench.steps.length > 1 ? 1.5 : 1)) / FINISH_SECONDS[step.station];
  if (bench.finish < 1) return;
  bench.steps.shift();
  bench.progress[step.station] = bench.finish = bench.reach = 0;
  if (hasWork(bench.table, step.station) && bench.steps.length === 0) bench.arrival = 0;
  else bench.station = bench.steps[0]?.station ?? firstWithWork(bench.table) ?? bench.station;
}

/** Moves the work on. `effort` is 1 while the key is held, and as hard as the mouse is circling at the crank. */
export function advance(bench: Bench, seconds: number, handEffort: number): void {
  const [step] = bench.steps;
  if (step) bench.station = step.station;
  const { station, progress } = bench;
  const away = STATIONS.indexOf(station) * STATION_WIDTH - bench.pan;
  bench.pan = toward(bench.pan, bench.pan + away, (Math.abs(away) * 7 + 120) * slidFor(seconds));
  bench.arrival = Math.min(1, bench.arrival + seconds / ARRIVAL_SECONDS);

  const before = progress[station];
  const ready = Math.abs(away) < 60 && bench.arrival === 1 && before < 1;
  const effort = ready ? (step ? RUSH : handEffort) : 0;
  const cranking = station === 'spin' ? effort : 0;
  bench.speed = toward(bench.speed, Math.min(1, cranking), seconds * (before === 1 ? 3.5 : Math.max(0.9, cranking)));
  bench.turns += bench.speed * seconds * 2.6;
  bench.gate = toward(bench.gate, Number(station === 'bottle' && effort > 0), seconds * 8);

  if (ready && station === 'uncap') progress.uncap = cut(bench, seconds, effort);
  if (ready && station === 'spin')
    progress.spin += (bench.speed * seconds * Math.max(1, effort * 0.7)) / SPIN_SECONDS[bench.extractor];
  if (ready && station === 'bottle') progress.bottle += (seconds * Math.min(effort, 1.8)) / JAR_SECONDS;
  progress[station] = Math.min(1, progress[station]);
  bench.busy = progress[station] > before;
  if (step && before === 1) putAway(bench, step, seconds);
}
