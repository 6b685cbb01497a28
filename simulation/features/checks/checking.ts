import { checkHive, checkMade, walkRound, type Check } from '#shared/contracts/checks.ts';
import { noticed } from '#shared/contracts/notices.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { handle, stream, type Reader, type Writer } from '../../kernel/index.ts';
import { during } from '../activity/index.ts';
import { today } from '../clock/index.ts';
import {
  allHives,
  atHive,
  feedInSeason,
  hiveOf,
  lidsStayOn,
  standSite,
  stillSettling,
  tooDark,
  tooWet,
  whyNotFeed,
  type Hive,
} from '../hives/index.ts';
import { placeNow } from '../world/index.ts';
import { observe } from './observing.ts';
import { hiveChecked } from './signal.ts';
import { foundToday, slice } from './state.ts';
import { wordsOf } from './words.ts';

const COSTS: Readonly<Record<Check, { energy: number; minutes: number }>> = {
  quick: { energy: 3, minutes: 5 },
  heft: { energy: 2, minutes: 2 },
  listen: { energy: 0, minutes: 3 },
  debris: { energy: 1, minutes: 5 },
};

/** However big the yard, one round leaves something of the day. */
export const LONGEST_ROUND = { energy: 60, minutes: 240 };

export const checksInSeason = (game: Reader): Check[] => (lidsStayOn(game) ? ['heft', 'listen', 'debris'] : ['quick']);

/** The hives of this yard that have had bees, living or not. */
export const stockedHives = (game: Reader): Hive[] =>
  allHives(game).filter((hive) => hive.colony && standSite(hive.stand).place === placeNow(game));

function whyNot(game: Reader, hive: Hive, check: Check): Message | false {
  if (!hive.colony) return message('refusal.noBees');
  if (!checksInSeason(game).includes(check)) return message('refusal.checkOutOfSeason');
  if (foundToday(game, hive.id)[check]) return message('refusal.checkedToday');
  return check === 'quick' && (tooWet(game) || tooDark(game) || stillSettling(game, hive));
}

function make(game: Writer, hive: Hive, check: Check): void {
  const findings = observe(game, hive, check, stream(game.seed, 'checks', check, hive.id, today(game)));
  game.edit(slice).found[hive.id] = { day: today(game), findings: { ...foundToday(game, hive.id), ...findings } };
  const { wanted } = game.read(slice);
  if (
    (findings.quick ?? findings.heft)?.light &&
    !whyNotFeed(game, hive, feedInSeason(game)) &&
    !wanted.includes(hive.id)
  )
    game.edit(slice).wanted.push(hive.id);
  game.emit(checkMade, { hive: hive.id, check });
  game.emit(hiveChecked, { hive: hive.id, check, words: wordsOf(findings, check), findings });
}

const everyCheck = (game: Reader): { hive: Hive; check: Check; refusal: Message | false }[] =>
  stockedHives(game).flatMap((hive) =>
    checksInSeason(game).map((check) => ({ hive, check, refusal: whyNot(game, hive, check) })),
  );

export const checking = [
  handle(checkHive, {
    check: (game, { hive: id, check }) =>
      atHive(game, id, (hive) => ({
        cost: COSTS[check],
        refusals: [during('checks')(game) ?? whyNot(game, hive, check)],
      })),
    apply(game, { hive, check }) {
      game.edit(slice).chosen = hive;
      make(game, hiveOf(game, hive)!, check);
    },
  }),
  handle(walkRound, {
    check(game) {
      const all = everyCheck(game);
      const due = all.filter(({ refusal }) => !refusal);
      const total = (part: 'energy' | 'minutes'): number =>
        Math.min(
          LONGEST_ROUND[part],
          sumOf(due, ({ check }) => COSTS[check][part]),
        );
      return {
        cost: { energy: total('energy'), minutes: total('minutes') },
        refusals: [during('checks')(game) ?? (due.length === 0 && all[0]?.refusal)],
      };
    },
    apply(game) {
      const due = everyCheck(game).filter(({ refusal }) => !refusal);
      for (const { hive, check } of due) make(game, hive, check);
      const count = new Set(due.map(({ hive }) => hive.id)).size;
      game.emit(noticed, { tone: 'good', text: message('check.roundDone', { count }) });
    },
  }),
];
