import { z } from 'zod';
import { scrapePropolis } from '#shared/contracts/foraging.ts';
import { noticed } from '#shared/contracts/notices.ts';
import { dateOf, type Month } from '#shared/domain/calendar.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { message } from '#shared/protocol/message.ts';
import { TINCTURE_GRAMS } from '../../content/recipes/vessels.ts';
import { defineSlice, handle, provide, stream, type Feature, type Reader } from '../../kernel/index.ts';
import { today } from '../clock/index.ts';
import { recordDeed } from '../deeds/index.ts';
import { livingColony } from '../hives/index.ts';
import { inspectionActs, openNow, whileOpen } from '../inspection/index.ts';
import { carrying, give, noRoomFor, ownedSlots } from '../inventory/index.ts';
import { seasonalWindows, wholeMonths } from '../windows/index.ts';

/** The day on which each hive was last scraped. Closing it and opening it again brings no more. */
const slice = defineSlice('propolis', z.record(z.string(), z.int().min(0)), {});

/** Bees caulk hardest as the cold comes on. */
const CAULKING: readonly Month[] = ['highSun', 'fullEarth', 'reaping'];
const GRAMS = { caulking: [15, 23], otherwise: [9, 16] } as const;

const gramsSaved = (game: Reader): number =>
  sumOf(ownedSlots(game), (stack) => (stack?.item === 'propolis' ? (stack.grams ?? 0) : 0));

const scraping = handle(scrapePropolis, {
  check: (game) =>
    whileOpen(game, ({ visit, hive }) => ({
      cost: { energy: 2, minutes: 3 },
      refusals: [
        game.read(slice)[hive.id] === today(game) && message('propolis.scraped'),
        !livingColony(game, hive) && message('propolis.noBees'),
        visit.lifts === 0 && message('propolis.liftFirst'),
        carrying('hive-tool')(game),
        noRoomFor(game, { item: 'propolis', count: 1 }),
      ],
    })),
  apply(game) {
    const { id } = openNow(game)!.hive;
    const day = today(game);
    const [least, most] = GRAMS[CAULKING.includes(dateOf(day).month) ? 'caulking' : 'otherwise'];
    const grams = stream(game.seed, 'propolis', id, day).int(least, most);
    give(game, { item: 'propolis', count: 1, grams });
    game.edit(slice)[id] = day;
    recordDeed(game, 'scrapedPropolis');
    const percent = Math.floor((100 * gramsSaved(game)) / TINCTURE_GRAMS);
    const text = message(percent < 100 ? 'propolis.saving' : 'propolis.enough', { percent });
    game.emit(noticed, { tone: 'good', text, icon: { item: 'propolis' } });
  },
});

export const propolis: Feature = {
  slices: [slice],
  handlers: [scraping],
  provisions: [
    provide(inspectionActs, (game) => [
      () => [
        {
          id: 'propolis',
          icon: { item: 'propolis' },
          offer: game.offer(scrapePropolis({}), message('offer.scrapePropolis')),
        },
      ],
    ]),
    provide(seasonalWindows, () => [
      {
        text: message('window.propolis'),
        ...wholeMonths('quickening', 'reaping'),
        matters: (game) => gramsSaved(game) >= TINCTURE_GRAMS / 2 && gramsSaved(game) < TINCTURE_GRAMS,
      },
    ]),
  ],
};
