import { Ticker } from 'pixi.js';
import { create } from 'zustand';
import { type HarvestView, harvestView } from '#shared/contracts/harvest.ts';
import { isEnabled, type Offer } from '#shared/protocol/offer.ts';
import { send, watchView } from '../../client/index.ts';
import { isHeld } from '../../input/index.ts';
import { toast } from '../../ui/index.ts';
import { advance, type Bench, newBench, TURN } from './bench.ts';
import { tankGramsShown } from './paintBottling.ts';
import { soundBench } from './sounds.ts';
import { firstWithWork, type Station, stepsBetween, tableOf } from './table.ts';

export const oneAt = (view: HarvestView, station: Station): Offer =>
  ({ uncap: view.uncapOne, spin: view.spinOne, bottle: view.jarOne })[station];

export const allAt = (view: HarvestView, station: Station): Offer =>
  ({ uncap: view.uncapAll, spin: view.spinAll, bottle: view.jarAll })[station];

interface WorkState {
  /** Changed in place by the ticker. The rest is the little of it that React shows. */
  bench: Bench | null;
  station: Station;
  percent: number;
  /** What is in the tank as it is drawn, which lags behind the game while work is being shown. */
  tankGrams: number;
  /** Whether finished work is still being put away. */
  showing: boolean;
  /** An offer whose warnings must be accepted before the hand work begins. */
  asking: Offer | null;
}

export const useWork = create<WorkState>(() => ({
  bench: null,
  station: 'uncap',
  percent: 0,
  tankGrams: 0,
  showing: false,
  asking: null,
}));

/** A frame longer than this, as after a hidden window, does no more work than this. */
const LONGEST_TICK_SECONDS = 0.25;

let view: HarvestView;
let grip: { by: 'key' | 'pointer'; station: Station } | null = null;
let circling = 0;
let sending = false;
const accepted = new Set<string>();

function mayWork(offer: Offer): boolean {
  for (const text of offer.refusals) toast({ tone: 'warning', text });
  if (!isEnabled(offer)) return false;
  if (offer.warnings.every(({ key }) => accepted.has(key))) return true;
  useWork.setState({ asking: offer });
  return false;
}

export function answer(goAhead: boolean): void {
  if (goAhead) for (const { key } of useWork.getState().asking?.warnings ?? []) accepted.add(key);
  useWork.setState({ asking: null });
}

/** The offer is checked on the first tick at which the station is free, so a hand may be ready early. */
export function takeHold(by: 'key' | 'pointer'): void {
  const { bench } = useWork.getState();
  if (!bench) return;
  grip = { by, station: bench.station };
  if (bench.steps.length === 0 && !sending && !mayWork(oneAt(view, bench.station))) grip = null;
}

export function letGo(): void {
  grip = null;
}

/** Draws the knife to `across` (0 to 1) of the side that is showing. */
export function dragKnife(across: number): void {
  const { bench } = useWork.getState();
  if (!bench || !grip || bench.steps.length > 0) return;
  const now = bench.progress.uncap;
  if (now < TURN.start) bench.reach = across * TURN.start;
  else if (now >= TURN.end) bench.reach = TURN.end + across * (1 - TURN.end);
}

export function turnCrank(radians: number): void {
  circling = Math.min(1.5, circling + radians * 0.55);
}

export function goTo(station: Station): void {
  const { bench } = useWork.getState();
  if (!bench) return;
  for (const step of bench.steps.splice(0)) bench.progress[step.station] = 0;
  Object.assign(bench, { station, finish: 0, reach: 0 });
  useWork.setState({ station });
}

function effortAt(bench: Bench): number {
  if (grip && (grip.station !== bench.station || (grip.by === 'key' && !isHeld('use') && !isHeld('work')))) letGo();
  if (!grip || sending || bench.steps.length > 0) return 0;
  if (!mayWork(oneAt(view, bench.station))) {
    letGo();
    return 0;
  }
  return grip.by === 'key' ? 1 : { uncap: 0, spin: Math.min(1, circling), bottle: 1 }[bench.station];
}

async function complete(bench: Bench, station: Station): Promise<void> {
  sending = true;
  const { ok } = await send(oneAt(view, station).command);
  sending = false;
  if (ok) return;
  bench.progress[station] = bench.reach = 0;
  letGo();
}

function tick({ elapsedMS }: Ticker): void {
  const shown = useWork.getState();
  const { bench } = shown;
  if (!bench) return;
  const seconds = Math.min(LONGEST_TICK_SECONDS, elapsedMS / 1000);
  advance(bench, seconds, effortAt(bench));
  soundBench(bench);
  circling = Math.max(0, circling - seconds * 2.5);
  const { station, progress } = bench;
  const showing = bench.steps.length > 0;
  if (bench.busy && progress[station] === 1 && !showing) void complete(bench, station);
  const percent = Math.floor(progress[station] * 50) * 2;
  const tankGrams = tankGramsShown(bench);
  if (
    station !== shown.station ||
    percent !== shown.percent ||
    showing !== shown.showing ||
    tankGrams !== shown.tankGrams
  )
    useWork.setState({ station, percent, showing, tankGrams });
}

function follow(next: HarvestView | null): void {
  if (!next) return;
  // Picking another lot changes the frames in sight, though no work has been done.
  const resorted = !!useWork.getState().bench && view.lot !== next.lot;
  view = next;
  const bench = useWork.getState().bench ?? newBench(next);
  const table = tableOf(next);
  if (resorted) {
    goTo(firstWithWork(table) ?? bench.station);
    bench.progress.uncap = bench.progress.spin = 0;
  } else bench.steps.push(...stepsBetween(bench.table, table));
  bench.table = table;
  useWork.setState({
    bench,
    tankGrams: tankGramsShown(bench),
    station: bench.station,
    showing: bench.steps.length > 0,
  });
}

/** Runs the hand work for as long as the screen is open. */
export function beginWork(): () => void {
  const unwatch = watchView(harvestView, follow);
  Ticker.shared.add(tick);
  return () => {
    unwatch();
    Ticker.shared.remove(tick);
    letGo();
    soundBench(null);
    accepted.clear();
    useWork.setState(useWork.getInitialState());
  };
}
