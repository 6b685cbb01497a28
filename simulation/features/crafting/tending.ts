import {
  batchChecked,
  batchesCollected,
  checkBatches,
  collectBatches,
  pourOut,
  type Station,
} from '#shared/contracts/crafting.ts';
import { noticed, remarked } from '#shared/contracts/notices.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { handle, refuse, type Reader, type Writer } from '../../kernel/index.ts';
import { today } from '../clock/index.ts';
import { describeStack, give, noRoomFor, type Stack } from '../inventory/index.ts';
import { batchesAt, isReady, recipeIn, shelves, type Batch } from './batches.ts';
import { partName } from './list.ts';
import { finishBatch } from './making.ts';
import { slice } from './pantry.ts';
import { outOfReachOf } from './stations.ts';

const CHECK_EVERY_DAYS = 7;
/** Each table of notes runs from the first days to the last. */
const NOTES = 7;

interface Which {
  station: Station;
  batch?: number | undefined;
}

/** A batch is tended from the station's own screen, or from beside it. */
function cannotReach(game: Reader, station: Station): Message | null {
  return game.read(slice).station === station ? null : outOfReachOf(game, station);
}

const named = (game: Reader, { station, batch }: Which): Batch[] =>
  batchesAt(game, station).filter(({ id }) => batch === undefined || id === batch);

export const readyAmong = (game: Reader, which: Which): Batch[] =>
  named(game, which).filter((batch) => isReady(game, batch));

const workingAmong = (game: Reader, which: Which): Batch[] =>
  named(game, which).filter((batch) => !isReady(game, batch) && recipeIn(batch).waits?.notes);

const daysToCheck = (game: Reader, { checkedDay }: Batch): number =>
  checkedDay === null ? 0 : checkedDay + CHECK_EVERY_DAYS - today(game);

export const dueAmong = (game: Reader, which: Which): Batch[] =>
  workingAmong(game, which).filter((batch) => daysToCheck(game, batch) <= 0);

function vesselOf(batch: Batch): Stack[] {
  const item = recipeIn(batch).waits?.vessel;
  return item ? [{ item, count: 1 }] : [];
}

const contentsOf = (batch: Batch): Stack[] => [...batch.yields, ...vesselOf(batch)];

function clear(game: Writer, batch: Batch): void {
  game.edit(shelves).waiting = game.read(shelves).waiting.filter(({ id }) => id !== batch.id);
}

function noteOn(game: Reader, batch: Batch): Message {
  const along = (today(game) - batch.startDay) / (batch.readyDay - batch.startDay);
  return message('batch.note', {
    note: message(`batch.note.${recipeIn(batch).waits!.notes}.${1 + Math.floor(along * NOTES)}`),
    weeks: Math.round((batch.readyDay - today(game)) / 7),
  });
}

export const tending = [
  handle(collectBatches, {
    check(game, which) {
      const ready = readyAmong(game, which);
      return {
        cost: { minutes: 10 * ready.length },
        refusals: [
          cannotReach(game, which.station),
          ready.length === 0 ? message('crafting.nothingReady') : noRoomFor(game, ...ready.flatMap(contentsOf)),
        ],
      };
    },
    apply(game, which) {
      const ready = readyAmong(game, which);
      give(game, ...ready.flatMap(contentsOf));
      const made = ready.map((batch) => {
        const { look, name: item } = describeStack(game, batch.yields[0]!);
        const count = sumOf(batch.yields, (stack) => stack.count);
        const text = look.quality
          ? message('crafting.collectedQuality', { item, count, quality: message(`quality.${look.quality}`) })
          : message('crafting.collected', { item, count });
        clear(game, batch);
        game.emit(noticed, { tone: 'good', text, icon: look });
        finishBatch(game, recipeIn(batch), batch.times, batch.yields);
        return { batch: batch.id, place: batch.place, look, count };
      });
      game.emit(batchesCollected, { made });
    },
  }),

  handle(checkBatches, {
    check(game, which) {
      const working = workingAmong(game, which);
      if (working.length === 0) return refuse(message('crafting.noBatch'));
      const due = dueAmong(game, which).length;
      const days = Math.min(...working.map((batch) => daysToCheck(game, batch)));
      return {
        cost: { energy: due, minutes: 2 * due },
        refusals: [cannotReach(game, which.station), due === 0 && message('batch.checkedLately', { days })],
      };
    },
    apply(game, which) {
      const due = dueAmong(game, which);
      const notes = due.map((batch) => ({ batch: batch.id, text: noteOn(game, batch) }));
      for (const batch of game.edit(shelves).waiting)
        if (due.some(({ id }) => id === batch.id)) batch.checkedDay = today(game);
      game.emit(batchChecked, { notes });
      if (game.read(slice).station) return;
      if (due.length === 1) game.emit(remarked, { thing: null, text: notes[0]!.text });
      else
        for (const [i, { text }] of notes.entries())
          game.emit(noticed, { tone: 'info', text, icon: { item: recipeIn(due[i]!).makes } });
    },
  }),

  handle(pourOut, {
    check(game, which) {
      const [batch] = named(game, which);
      if (!batch) return refuse(message('crafting.noBatch'));
      return {
        cost: { minutes: 5 },
        refusals: [cannotReach(game, which.station), noRoomFor(game, ...vesselOf(batch))],
        warnings: [message('batch.pourOut', { item: partName(recipeIn(batch).makes) })],
      };
    },
    apply(game, which) {
      const batch = named(game, which)[0]!;
      clear(game, batch);
      give(game, ...vesselOf(batch));
      game.emit(noticed, { tone: 'info', text: message('batch.pouredOut') });
    },
  }),
];
