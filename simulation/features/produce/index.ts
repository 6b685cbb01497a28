import { noticed } from '#shared/contracts/notices.ts';
import { scaleView, sellAllProduce, sellProduce, weighed, type BinView } from '#shared/contracts/produce.ts';
import { CROP_IDS, CROPS, type CropId } from '#shared/domain/crops.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { message } from '#shared/protocol/message.ts';
import { handle, show, type Feature, type Reader, type Writer } from '../../kernel/index.ts';
import { activityOf, during } from '../activity/index.ts';
import { carrying, countOf, take } from '../inventory/index.ts';
import { moveMoney } from '../wallet/index.ts';

interface Lot {
  crop: CropId;
  count: number;
}

const worthOf = (...lots: Lot[]): number => sumOf(lots, ({ crop, count }) => count * CROPS[crop].cents.produce);

const carried = (game: Reader): Lot[] =>
  CROP_IDS.map((crop) => ({ crop, count: countOf(game, crop) })).filter(({ count }) => count > 0);

function weighOut(game: Writer, lots: Lot[]): void {
  const named = ({ crop, count }: Lot) => message('ledger.counted', { what: message(`item.${crop}`), count });
  for (const lot of lots) {
    take(game, lot.crop, lot.count);
    moveMoney(game, worthOf(lot), 'garden', named(lot));
  }
  const cents = worthOf(...lots);
  const text =
    lots.length > 1
      ? message('stall.soldEverything', { cents })
      : message('scale.sold', { lot: named(lots[0]!), cents });
  game.emit(weighed, { lots, cents });
  game.emit(noticed, { tone: 'good', text, icon: { item: lots[0]!.crop } });
}

function binView(game: Reader, crop: CropId): BinView {
  const count = countOf(game, crop);
  return {
    crop,
    count,
    cents: CROPS[crop].cents.produce,
    sellOne: game.offer(sellProduce({ crop, all: false }), message('offer.sellOne')),
    sellAll: game.offer(
      sellProduce({ crop, all: true }),
      message('offer.sellAll', { count, cents: worthOf({ crop, count }) }),
    ),
  };
}

export const produce: Feature = {
  views: [
    show(scaleView, (game) =>
      activityOf(game) === 'shop'
        ? {
            bins: CROP_IDS.map((crop) => binView(game, crop)),
            sellEverything: game.offer(
              sellAllProduce({}),
              message('offer.sellEverything', { cents: worthOf(...carried(game)) }),
            ),
          }
        : null,
    ),
  ],
  handlers: [
    handle(sellProduce, {
      check: (game, { crop }) => ({ refusals: [during('shop')(game) ?? carrying(crop)(game)] }),
      apply: (game, { crop, all }) => weighOut(game, [{ crop, count: all ? countOf(game, crop) : 1 }]),
    }),
    handle(sellAllProduce, {
      check: (game) => ({
        refusals: [during('shop')(game) ?? (carried(game).length === 0 && message('refusal.noProduce'))],
        warnings: [carried(game).length > 1 && message('warning.sellAllProduce')],
      }),
      apply: (game) => weighOut(game, carried(game)),
    }),
  ],
};
