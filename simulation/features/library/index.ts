import { z } from 'zod';
import { askLibrarian, browseShelf, libraryView, readBook, readRegister, takeSeeds } from '#shared/contracts/club.ts';
import { noticed, remarked } from '#shared/contracts/notices.ts';
import { BEE_DAYS_A_YEAR, beeDayOf, weekOf } from '#shared/domain/calendar.ts';
import { BOOK_IDS, BOOKS } from '#shared/domain/club.ts';
import { seedsOf, type CropId } from '#shared/domain/crops.ts';
import type { Command } from '#shared/protocol/contract.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { BLOOMS } from '../../biology/index.ts';
import { LIBRARY_ERRAND } from '../../content/quests/errands.ts';
import { defineSlice, handle, provide, show, type Feature, type Reader } from '../../kernel/index.ts';
import { activityOf, during, turnTo } from '../activity/index.ts';
import { today } from '../clock/index.ts';
import { give, noRoomFor, type Stack } from '../inventory/index.ts';
import { learn } from '../knowledge/index.ts';
import { playScene } from '../people/index.ts';
import { gainStanding, gainXp } from '../progress/index.ts';
import { questDone } from '../quests/index.ts';
import { barredDoors, fixtureOf, outOfReach, placeNow, scenery, things } from '../world/index.ts';

const READING = { minutes: 90, xp: 10 };
const STANDING_FOR_THE_SHELF = 10;
const SEEDS_A_PACKET = 7;
/** The face with which Mr. Pell makes each of his remarks, one a day. */
const REMARKS = ['p', 'g', 'g', 'p', 'p', 'p', 'w'];

/** What the seed drawers hold, a kind a week. */
const SEEDS: readonly CropId[] = ['borage', 'dill', 'coneflower', 'thyme', 'phacelia', 'sunflower', 'lavender'];

const week = z.int().min(0).nullable();
const slice = defineSlice('library', z.object({ read: z.array(z.enum(BOOK_IDS)), readWeek: week, seedWeek: week }), {
  read: [],
  readWeek: null,
  seedWeek: null,
});

const thisWeek = (game: Reader): number => weekOf(today(game));
const nextMonday = (game: Reader) => ({ day: (thisWeek(game) + 1) * 7 });
const packetOf = (game: Reader): Stack => ({
  item: seedsOf(SEEDS[thisWeek(game) % SEEDS.length]!),
  count: SEEDS_A_PACKET,
});
const awayFrom = (game: Reader, fixture: string): Message | null => outOfReach(game, fixtureOf('library', fixture));

/** The next three flows by their usual dates, which any one year may miss by some days. */
function usualBlooms(game: Reader): Message {
  const coming: Message[] = [];
  for (let day = today(game) + 1; coming.length < 3; day++) {
    const since = beeDayOf(day - 1) + 1;
    const opensThen = ({ opensOn }: { opensOn: number }): boolean =>
      (((opensOn - since) % BEE_DAYS_A_YEAR) + BEE_DAYS_A_YEAR) % BEE_DAYS_A_YEAR <= beeDayOf(day) - since;
    for (const { source } of BLOOMS.filter(opensThen))
      if (source !== 'wildflower') coming.push(message('library.bloom', { plant: message(`plant.${source}`), day }));
  }
  const [first, second, third] = coming;
  return message('library.register', { first: first!, second: second!, third: third! });
}

const USES: Readonly<Record<string, readonly [Command, string]>> = {
  'bee-shelf': [browseShelf({}), 'offer.browseShelf'],
  'seed-drawers': [takeSeeds({}), 'offer.takeSeeds'],
  'bloom-register': [readRegister({}), 'offer.readRegister'],
  'library-desk': [askLibrarian({}), 'offer.askLibrarian'],
};

export const library: Feature = {
  slices: [slice],
  provisions: [
    provide(barredDoors, (game) =>
      questDone(LIBRARY_ERRAND)(game) ? [{ to: 'library' as const, reason: message('library.shut') }] : [],
    ),
    provide(things, (game) =>
      Object.entries(placeNow(game) === 'library' ? USES : {}).map(([fixture, [command, label]]) =>
        scenery('library', fixture, () => [game.offer(command, message(label))]),
      ),
    ),
  ],
  views: [
    show(libraryView, (game) => {
      if (activityOf(game) !== 'library') return null;
      const label = message('offer.readBook');
      return {
        books: BOOK_IDS.map((id) => ({
          id,
          read: game.read(slice).read.includes(id) ? null : game.offer(readBook({ book: id }), label),
        })),
        xp: READING.xp,
      };
    }),
  ],
  handlers: [
    handle(browseShelf, {
      check: (game) => ({ refusals: [awayFrom(game, 'bee-shelf')] }),
      apply: (game) => turnTo(game, 'library'),
    }),
    handle(readBook, {
      check: (game, { book }) => ({
        cost: { minutes: READING.minutes },
        refusals: [
          during('library')(game),
          game.read(slice).read.includes(book) && message('library.refusal.read'),
          game.read(slice).readWeek === thisWeek(game) && message('library.refusal.week', nextMonday(game)),
        ],
      }),
      apply(game, { book }) {
        game.edit(slice).read.push(book);
        game.edit(slice).readWeek = thisWeek(game);
        gainXp(game, READING.xp);
        learn(game, BOOKS[book]);
        if (game.read(slice).read.length < BOOK_IDS.length) return;
        gainStanding(game, STANDING_FOR_THE_SHELF);
        game.emit(noticed, { tone: 'good', text: message('library.finished') });
      },
    }),
    handle(takeSeeds, {
      check: (game) => ({
        refusals: [
          awayFrom(game, 'seed-drawers'),
          game.read(slice).seedWeek === thisWeek(game) && message('library.refusal.seeds', nextMonday(game)),
          noRoomFor(game, packetOf(game)),
        ],
      }),
      apply(game) {
        const { item } = packetOf(game);
        game.edit(slice).seedWeek = thisWeek(game);
        give(game, packetOf(game));
        const text = message('library.seeds', { item: message(`item.${item}`) });
        game.emit(noticed, { tone: 'good', text, icon: { item } });
      },
    }),
    handle(readRegister, {
      check: (game) => ({ refusals: [awayFrom(game, 'bloom-register')] }),
      apply: (game) => game.emit(remarked, { thing: null, text: usualBlooms(game) }),
    }),
    handle(askLibrarian, {
      check: (game) => ({ refusals: [awayFrom(game, 'library-desk')] }),
      apply(game) {
        const remark = today(game) % REMARKS.length;
        playScene(game, { key: `library.pell.${remark + 1}`, person: 'pell', pages: REMARKS[remark]! });
      },
    }),
  ],
};
