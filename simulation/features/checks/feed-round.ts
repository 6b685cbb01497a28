import { feedRound, markAllForFeed, markForFeed } from '#shared/contracts/checks.ts';
import { noticed } from '#shared/contracts/notices.ts';
import { message } from '#shared/protocol/message.ts';
import { handle, type Reader } from '../../kernel/index.ts';
import { during } from '../activity/index.ts';
import {
  allHives,
  atHive,
  costOfFeeding,
  feedInSeason,
  feedWarnings,
  giveFeed,
  helpingsOf,
  whyNotFeed,
  type Hive,
} from '../hives/index.ts';
import { carrying } from '../inventory/index.ts';
import { stockedHives } from './checking.ts';
import { slice } from './state.ts';

export const hivesToFeed = (game: Reader): Hive[] =>
  allHives(game).filter(
    (hive) => game.read(slice).wanted.includes(hive.id) && !whyNotFeed(game, hive, feedInSeason(game)),
  );

const feedable = (game: Reader): Hive[] =>
  stockedHives(game).filter((hive) => !whyNotFeed(game, hive, feedInSeason(game)));

export const areAllMarked = (game: Reader): boolean =>
  hivesToFeed(game).length > 0 && hivesToFeed(game).length === feedable(game).length;

export const feedingRound = [
  handle(markAllForFeed, {
    check: (game) => ({
      refusals: [during('checks')(game) ?? (feedable(game).length === 0 && message('refusal.noneTakesFeed'))],
    }),
    apply(game) {
      const wanted = areAllMarked(game) ? [] : feedable(game).map(({ id }) => id);
      game.edit(slice).wanted = wanted;
    },
  }),
  handle(markForFeed, {
    check: (game, { hive: id }) =>
      atHive(game, id, (hive) => ({
        refusals: [during('checks')(game) ?? whyNotFeed(game, hive, feedInSeason(game))],
      })),
    apply(game, { hive }) {
      const { wanted } = game.read(slice);
      game.edit(slice).wanted = wanted.includes(hive) ? wanted.filter((id) => id !== hive) : [...wanted, hive];
    },
  }),
  handle(feedRound, {
    check(game) {
      const hives = hivesToFeed(game);
      const bags = helpingsOf(game, feedInSeason(game));
      const { energy, minutes } = costOfFeeding(game, feedInSeason(game), hives.length);
      const warnings = hives
        .flatMap((hive) => feedWarnings(game, hive, feedInSeason(game)))
        .filter((line) => line !== false);
      return {
        cost: { energy, minutes: minutes / 2 },
        refusals: [
          during('checks')(game),
          hives.length === 0
            ? message('refusal.noneMarked')
            : bags === 0
              ? carrying('sugar')(game)
              : bags < hives.length && message('refusal.shortOfSugar', { bags, hives: hives.length }),
        ],
        warnings: [...new Map(warnings.map((warning) => [warning.key, warning])).values()],
      };
    },
    apply(game) {
      const hives = hivesToFeed(game);
      for (const { id } of hives) giveFeed(game, id, feedInSeason(game));
      game.edit(slice).wanted = [];
      game.emit(noticed, {
        tone: 'good',
        text: message('check.fedRound', { count: hives.length }),
        icon: { item: 'sugar' },
      });
    },
  }),
];
