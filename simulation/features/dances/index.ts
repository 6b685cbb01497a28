import { dancesView, decodeDance, patchesView, stopWatching, watchDancer, type Run } from '#shared/contracts/dances.ts';
import type { InspectionAct } from '#shared/contracts/inspection.ts';
import { noticed } from '#shared/contracts/notices.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { signedDegrees } from '../../biology/index.ts';
import { commandDone, handle, on, provide, show, type Feature, type Reader, type Writer } from '../../kernel/index.ts';
import { today } from '../clock/index.ts';
import { recordDeed } from '../deeds/index.ts';
import { hiveOf } from '../hives/index.ts';
import { inspectionActs, inspectionClosed, inspectionOpened, whileOpen, type Open } from '../inspection/index.ts';
import { gainXp } from '../progress/index.ts';
import { dancersIn, isFlying } from './floor.ts';
import { placeOf } from './patches.ts';
import { slice, type Miss, type Patch } from './state.ts';
import { inSight, isSmokedOut, trueRun, viewOf } from './view.ts';

/** How far out a reading may be. A thumb on a stopwatch is never better than `ms`. */
const LEEWAY = { degrees: 15, ms: 250, share: 0.2 };
/** For the first patch of each plant. */
const DECODE_XP = 3;
/** The first week has lessons enough. */
const POINTING_OUT = { fromDay: 7, times: 3 };

function missesOf(read: Run, truth: Run | null): Miss[] {
  if (!truth) return read.ms === 0 ? [] : ['round'];
  if (read.ms === 0) return ['notRound'];
  const [turn, longer] = [signedDegrees(truth.degrees - read.degrees), truth.ms - read.ms];
  const misses: Miss[] = [];
  if (Math.abs(turn) > LEEWAY.degrees) misses.push(turn > 0 ? 'clockwise' : 'anticlockwise');
  if (Math.abs(longer) > Math.max(LEEWAY.ms, LEEWAY.share * truth.ms)) misses.push(longer > 0 ? 'farther' : 'nearer');
  return misses;
}

function mark(game: Writer, patch: Patch): void {
  const same = game.read(slice).marked.filter(({ source }) => source === patch.source);
  if (same.some(({ site, garden }) => site === patch.site && garden === patch.garden)) return;
  game.edit(slice).marked.push(patch);
  recordDeed(game, 'decodedDance', { tags: [patch.source] });
  const xp = same.length === 0 ? DECODE_XP : 0;
  if (xp > 0) gainXp(game, xp);
  game.emit(noticed, { tone: 'good', text: message('dance.marked', { plant: message(`plant.${patch.source}`), xp }) });
}

function whyNoDancer(game: Reader, open: Open): Message {
  if (game.read(slice).dancers.length === 0)
    return message(game.read(slice).flying ? 'dance.none.today' : 'dance.none.flying');
  return message(isSmokedOut(game, open) ? 'dance.none.smoke' : 'dance.none.here');
}

function actsAt(game: Reader, open: Open): InspectionAct[] {
  if (open.inHand === null) return [];
  const ids = inSight(game);
  const dancer = ids.find((id) => !game.read(slice).dancers[id]!.decoded) ?? ids[0] ?? 0;
  const offer = game.offer(watchDancer({ dancer }), message('dance.watch'));
  return [{ id: 'dance', icon: { item: 'wildflowers' }, offer }];
}

function pointOut(game: Writer): void {
  const { marked, pointedOut, watching } = game.read(slice);
  if (marked.length > 0 || watching || pointedOut.length >= POINTING_OUT.times) return;
  if (today(game) < POINTING_OUT.fromDay || pointedOut.includes(today(game)) || inSight(game).length === 0) return;
  game.edit(slice).pointedOut.push(today(game));
  game.emit(noticed, { tone: 'good', text: message('dance.pointedOut') });
}

export const dances: Feature = {
  slices: [slice],
  views: [show(dancesView, viewOf), show(patchesView, (game) => game.read(slice).marked.map(placeOf))],
  handlers: [
    handle(watchDancer, {
      check: (game, { dancer }) =>
        whileOpen(game, (open) => ({ refusals: [!inSight(game).includes(dancer) && whyNoDancer(game, open)] })),
      apply(game, { dancer }) {
        game.edit(slice).watching = { dancer, misses: [] };
      },
    }),
    handle(stopWatching, {
      check: (game) => ({ refusals: [!game.read(slice).watching && message('dance.none.watched')] }),
      apply(game) {
        game.edit(slice).watching = null;
      },
    }),
    handle(decodeDance, {
      check(game) {
        const { watching, dancers } = game.read(slice);
        if (!watching || !inSight(game).includes(watching.dancer)) return { refusals: [message('dance.none.watched')] };
        return { refusals: [dancers[watching.dancer]!.decoded && message('dance.already')] };
      },
      apply(game, read) {
        const id = game.read(slice).watching!.dancer;
        const dancer = game.read(slice).dancers[id]!;
        const misses = missesOf(read, trueRun(game, dancer));
        game.edit(slice).watching = { dancer: id, misses };
        if (misses.length > 0) return;
        game.edit(slice).dancers[id] = { ...dancer, decoded: true };
        mark(game, dancer.patch);
      },
    }),
  ],
  listeners: [
    on(commandDone, pointOut),
    on(inspectionOpened, (game, { hive }) => {
      const opened = hiveOf(game, hive)!;
      Object.assign(game.edit(slice), { dancers: dancersIn(game, opened), flying: isFlying(game, opened) });
    }),
    on(inspectionClosed, (game) => {
      Object.assign(game.edit(slice), { dancers: [], watching: null });
    }),
  ],
  provisions: [provide(inspectionActs, (game) => [(open: Open) => actsAt(game, open)])],
};
