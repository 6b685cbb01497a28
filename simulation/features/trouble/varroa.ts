import { noticed } from '#shared/contracts/notices.ts';
import { message } from '#shared/protocol/message.ts';
import { BEES_IN_A_SAMPLE, hasCrawlers, mitesInSample } from '../../biology/index.ts';
import { on, stream, type Reader, type Writer } from '../../kernel/index.ts';
import { isBetween, today } from '../clock/index.ts';
import { hiveOf, hiveTended, livingColony, livingHives, type Hive } from '../hives/index.ts';
import { countOf, give, noRoomFor } from '../inventory/index.ts';
import { mitesCounted } from '../sampling/index.ts';
import { caseOf, closeCase, hiveIn, isQuiet, mark, markAnswered, openCase, report, slice, type News } from './state.ts';

export const DAYS_TO_TREAT = 14;
const RECOUNT_AFTER_DAYS = 7;
const RECOUNT_WITHIN_DAYS = 21;
/** Three in a hundred. */
export const MITES_TOO_MANY = 9;
/** The crippled bees go on emerging for a brood cycle after their mites are dead. */
const LINGERS_DAYS = 14;

/** The count that Dr. Harwick makes herself, when she has come about the brood. It has a sample's error, and is the same all day. */
export function sampleMites(game: Writer, hive: string): { mites: number; bees: number; percent: number } {
  const mites = mitesInSample(hiveOf(game, hive)!.colony!, stream(game.seed, 'trouble', 'sample', hive, today(game)));
  game.edit(slice).counts[hive] = { day: today(game), mites };
  return { mites, bees: BEES_IN_A_SAMPLE, percent: Math.round((100 * mites) / BEES_IN_A_SAMPLE) };
}

export const showsCrawlers = (game: Reader, hive: Hive): boolean =>
  isBetween(game, 'quickening', 'reaping') && hasCrawlers(hive.colony!);

export const wasJustTreated = (game: Reader, hive: Hive): boolean =>
  hive.treatedOn !== null && (today(game) - hive.treatedOn < LINGERS_DAYS || !!livingColony(game, hive)?.treatment);

const KIT = [
  { item: 'mite-jar', count: 1 },
  { item: 'powdered-sugar', count: 5 },
] as const;

/** Dr. Harwick makes up whatever the player lacks for a sugar roll. */
export function handOverKit(game: Writer): void {
  for (const stack of KIT) {
    if (countOf(game, stack.item) >= Math.min(2, stack.count) || noRoomFor(game, stack)) continue;
    give(game, stack);
    const text = message('trouble.handedOver', { item: message(`item.${stack.item}`) });
    game.emit(noticed, { tone: 'good', text, icon: { item: stack.item } });
  }
}

export const isRecountDue = (game: Reader): boolean =>
  today(game) - (caseOf(game, 'varroa')?.marks.treated ?? Infinity) >= RECOUNT_AFTER_DAYS;

/** The challenge goes by the player's own counts: one before the treatment, and one a week or more after it. */
export const counting = on(mitesCounted, (game, { hive, mites, over }) => {
  const open = caseOf(game, 'varroa');
  if (open?.hive !== hive) return;
  const { treated } = open.marks;
  if (treated === undefined) {
    game.edit(slice).counts[hive] = { day: today(game), mites };
    return mark(game, 'varroa', 'counted');
  }
  if (!isRecountDue(game)) return;
  const before = game.read(slice).counts[hive];
  const worked = !over || (!!before && before.day >= open.sinceDay && mites <= before.mites / 2);
  closeCase(game, 'varroa', worked);
  const sign = worked ? (over ? 'mitesHalved' : 'mitesDown') : 'mitesStillHigh';
  const { tone, text } = report(game, hiveOf(game, hive)!, sign, worked ? 'good' : 'bad');
  game.emit(noticed, { tone, text });
});

function awaitRecount(game: Writer, hive: Hive, days: number): News[] {
  if (days === RECOUNT_AFTER_DAYS) return [report(game, hive, 'recountDue', 'info')];
  if (days <= RECOUNT_WITHIN_DAYS) return [];
  closeCase(game, 'varroa', false);
  return [report(game, hive, 'mitesUnchecked', 'warning')];
}

export function watchVarroa(game: Writer, flying: boolean): News[] {
  const open = caseOf(game, 'varroa');
  if (!open) {
    const crawling = flying && isQuiet(game, 'varroa', LINGERS_DAYS);
    const hive = crawling && livingHives(game).find((each) => showsCrawlers(game, each) && !wasJustTreated(game, each));
    if (!hive) return [];
    openCase(game, 'varroa', hive.id, DAYS_TO_TREAT);
    return [report(game, hive, 'crawlers', 'bad')];
  }
  const hive = hiveIn(game, 'varroa')!;
  const { treated } = open.marks;
  const alive = livingColony(game, hive);
  if (alive && treated !== undefined) return awaitRecount(game, hive, today(game) - treated);
  if (alive && today(game) <= open.dueDay) return [];
  closeCase(game, 'varroa', false);
  return [report(game, hive, 'mitesLeft', 'bad')];
}

export const treating = on(hiveTended, (game, { hive, deed }) => {
  if (deed === 'treated' && caseOf(game, 'varroa')?.hive === hive) markAnswered(game, 'varroa', 'treated');
});
