import { fillBucket, fillJars, openHarvest, runBatch, spin, uncap } from '#shared/contracts/harvest.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { JAR_GRAMS } from '../../content/honey.ts';
import { STACK_SIZES } from '../../content/items.ts';
import { handle, refuse, type Reader, type Verdict } from '../../kernel/index.ts';
import { during, turnTo } from '../activity/index.ts';
import { bagOf, countOf, noRoomFor, slotsOf } from '../inventory/index.ts';
import { wornOut } from '../tools/index.ts';
import { awayFromTable, bottlingMinutes } from './honey-house.ts';
import {
  drawnOff,
  drawOff,
  drawOffDregs,
  mixingWarning,
  spinFrames,
  spinningCost,
  syrupWarning,
  uncapFrames,
  uncappingCost,
} from './steps.ts';
import { batchUpTo, jarsFor, toBucket } from './stint.ts';
import { extractorOf, framesAt, slice } from './table.ts';
import { handBackComb, unloadBag } from './unloading.ts';

function atTable(game: Reader, check: () => Verdict): Verdict {
  const away = during('harvest')(game);
  return away ? refuse(away) : check();
}

interface HowMany {
  all: boolean;
  most?: number | undefined;
}

const toUncap = (game: Reader, { all, most }: HowMany): string[] => framesAt(game, 'capped').slice(0, all ? most : 1);
const toSpin = (game: Reader, { all, most }: HowMany): string[] =>
  framesAt(game, 'uncapped').slice(0, all ? most : extractorOf(game).basketFrames);

/** A batch makes new jars and perhaps a first lump of wax, and each needs a slot. */
function noRoomForBatch(game: Reader): Message | false {
  const slots =
    (bagOf(game).some((stack) => stack?.item === 'beeswax') ? 0 : 1) +
    Math.ceil(countOf(game, 'empty-jar') / STACK_SIZES['honey-jar']);
  return slotsOf(game).filter((stack) => stack === null).length < slots && message('refusal.bagFull');
}

function bucketWarning(game: Reader, grams: number): Message | false {
  if (jarsFor(game, grams, true) > 0) return message('warning.bucket');
  return grams >= JAR_GRAMS && message('warning.bucketAll', { grams });
}

export const handlers = [
  handle(openHarvest, {
    check: (game) => ({ refusals: [awayFromTable(game)] }),
    apply(game) {
      turnTo(game, 'harvest');
      game.edit(slice).lot = null;
      unloadBag(game);
      handBackComb(game);
    },
  }),
  handle(uncap, {
    check: (game, input) =>
      atTable(game, () => ({
        cost: uncappingCost(toUncap(game, input).length),
        refusals: [
          toUncap(game, input).length === 0
            ? message('refusal.nothingToUncap')
            : wornOut(game, 'knife') || noRoomFor(game, { item: 'beeswax', count: 1 }),
        ],
      })),
    apply: (game, input) => uncapFrames(game, toUncap(game, input)),
  }),
  handle(spin, {
    check: (game, input) =>
      atTable(game, () => {
        const ids = toSpin(game, input);
        return {
          cost: spinningCost(game, ids.length),
          refusals: [ids.length === 0 ? message('refusal.nothingToSpin') : wornOut(game, 'extractor')],
          warnings: [syrupWarning(game, ids), mixingWarning(game, ids)],
        };
      }),
    apply(game, input) {
      spinFrames(game, toSpin(game, input));
      handBackComb(game);
    },
  }),
  handle(fillJars, {
    check: (game, { all }) =>
      atTable(game, () => {
        const { tank } = game.read(slice);
        if (!tank) return refuse(message('refusal.tankEmpty'));
        if (tank.grams < JAR_GRAMS) return refuse(message('refusal.underAJar'));
        const jars = jarsFor(game, tank.grams, all);
        if (jars === 0) return refuse(message('refusal.noJars'));
        return {
          cost: { energy: 0, minutes: bottlingMinutes(game, jars) },
          refusals: [noRoomFor(game, drawnOff(game, tank.blend, { jars }))],
        };
      }),
    apply: (game, { all }) => drawOff(game, { jars: jarsFor(game, game.read(slice).tank!.grams, all) }),
  }),
  handle(fillBucket, {
    check: (game) =>
      atTable(game, () => {
        const { tank } = game.read(slice);
        if (!tank) return refuse(message('refusal.tankEmpty'));
        const buckets = toBucket(game).map((bucket) => drawnOff(game, tank.blend, bucket));
        return {
          cost: { energy: buckets.length, minutes: 5 * buckets.length },
          refusals: [noRoomFor(game, ...buckets)],
          warnings: [bucketWarning(game, tank.grams)],
        };
      }),
    apply: (game) => drawOff(game, ...toBucket(game)),
  }),
  handle(runBatch, {
    check: (game, { most }) =>
      atTable(game, () => {
        const { ids, cutting, jars, cost } = batchUpTo(game, most);
        return {
          cost,
          refusals: [
            ids.length + jars === 0 ? message('refusal.nothingToHarvest') : noRoomForBatch(game),
            cutting.length > 0 && wornOut(game, 'knife'),
            ids.length > 0 && wornOut(game, 'extractor'),
          ],
          warnings: [syrupWarning(game, ids), mixingWarning(game, ids)],
        };
      }),
    apply(game, { most }) {
      const { lot } = game.read(slice);
      const { ids, cutting } = batchUpTo(game, most);
      uncapFrames(game, cutting);
      spinFrames(game, ids);
      const jars = jarsFor(game, game.read(slice).tank?.grams ?? 0, true);
      if (jars > 0) drawOff(game, { jars });
      handBackComb(game);
      if (lot) drawOffDregs(game);
    },
  }),
];
