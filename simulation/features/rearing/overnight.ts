import { beeDayOf, dateOf } from '#shared/domain/calendar.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import {
  chanceOfTaking,
  congregationAt,
  GRAFT,
  jellyFrom,
  matingFlight,
  queenFromGraft,
  weatherOn,
} from '../../biology/index.ts';
import { provide, stream, type Reader, type Writer } from '../../kernel/index.ts';
import { beeDayNow, calendarMarks, dayReaching, today } from '../clock/index.ts';
import { changeHive, hiveName, hiveOf, hivesAt, livingColony, nestOf, type Hive } from '../hives/index.ts';
import { learn } from '../knowledge/index.ts';
import { mournLine } from './line.ts';
import { BEES_LAST_DAYS, isSeenLaying } from './nucs.ts';
import { isSellingSeason, sellListed } from './selling.ts';
import { barOf, changeNuc, EMPTY_NUC, isAlive, lastDay, nucName, nucsOf, ripeCells, ripeDay, slice } from './state.ts';
import type { Bar, Cup, Nuc } from './state.ts';

/** In fair weather, from leaving her cell to her first eggs. */
const DAYS_TO_EGGS = 12;
const LAST_CALL_DAY = 26;

interface News {
  tone: 'info' | 'good' | 'warning' | 'bad';
  text: Message;
  urgent: boolean;
}

const told = (tone: News['tone'], key: string, values?: Message['values']): News => ({
  tone,
  text: message(`rearing.news.${key}`, values),
  urgent: tone === 'warning' || tone === 'bad',
});

export const eggsDay = (game: Reader, dueOn: number): number => dayReaching(game, dueOn + DAYS_TO_EGGS);

/** One bee day of the bar in its builder. */
function raise(game: Reader, bar: Bar, hive: Hive, beeDay: number): Bar {
  const age = beeDay - bar.graftedOn;
  if (age >= GRAFT.cappedAt) return bar;
  const builder = { colony: hive.colony!, nest: nestOf(game, hive) };
  const fed = bar.fed + jellyFrom(builder);
  const random = stream(game.seed, 'rearing', 'bar', beeDay);
  const cups = bar.cups.map((cup): Cup => {
    if (cup.state === 'grafted')
      return { ...cup, state: random.chance(chanceOfTaking(cup, builder)) ? 'fed' : 'empty' };
    if (cup.state !== 'fed' || age < GRAFT.cappedAt - 1) return cup;
    return {
      ...cup,
      state: 'capped',
      queen: queenFromGraft(bar.mother, cup, fed / GRAFT.cappedAt, bar.graftedOn, random),
    };
  });
  return { ...bar, fed, cups };
}

/** The first queen out stings her sisters through their walls. She inherits the colony only if it has no queen. */
function hatchOnBar(game: Writer, bar: Bar, hive: Hive): News {
  const first = bar.cups.find(isAlive)!;
  const after = (cup: Cup): Cup['state'] => (cup === first ? 'hatched' : isAlive(cup) ? 'torn' : cup.state);
  game.edit(slice).bar = { ...bar, cups: bar.cups.map((cup) => ({ ...cup, state: after(cup), queen: null })) };
  if (!hive.colony!.queen)
    changeHive(game, hive.id, { colony: { ...hive.colony!, queen: first.queen, hopelessDays: 0 } });
  return told('bad', 'hatched', { hive: hiveName(hive) });
}

function tendBar(game: Writer, beeDays: number[]): News[] {
  const before = barOf(game);
  if (!before?.cups.some(isAlive)) return [];
  const hive = hiveOf(game, before.builder);
  if (!hive || !livingColony(game, hive)) {
    game.edit(slice).bar = null;
    return [told('bad', before.builder === null ? 'dried' : 'chilled')];
  }
  const bar = beeDays.reduce((grown, beeDay) => raise(game, grown, hive, beeDay), before);
  if (beeDayNow(game) > bar.graftedOn + GRAFT.lastDay) return [hatchOnBar(game, bar, hive)];
  game.edit(slice).bar = bar;
  if (before.cups.some(({ state }) => state === 'grafted')) {
    learn(game, 'cell-builders');
    const count = bar.cups.filter(isAlive).length;
    return [told(count > 0 ? 'info' : 'bad', 'took', { count, of: bar.cups.length, hive: hiveName(hive) })];
  }
  const count = ripeCells(game);
  const day = lastDay(game, bar);
  return count === 0 ? [] : [told('warning', day === today(game) ? 'lastDay' : 'ripe', { count, day })];
}

function liveNuc(game: Reader, nuc: Nuc, index: number, beeDay: number): Nuc {
  const { queen, site } = nuc;
  if (!queen || beeDay < queen.bornOn) return nuc;
  if (queen.state === 'laying') return queen.grade === 'F' ? nuc : { ...nuc, beesUntil: beeDay + BEES_LAST_DAYS };
  if (queen.state !== 'virgin')
    return beeDay + 1 < queen.readyOn ? nuc : { ...nuc, queen: { ...queen, state: 'laying', readyOn: beeDay + 1 } };
  const drones = congregationAt(
    site,
    hivesAt(game, site).flatMap(({ colony }) => colony ?? []),
  );
  const random = stream(game.seed, 'rearing', 'flight', index, beeDay);
  return { ...nuc, queen: matingFlight(queen, drones, weatherOn(game.seed, beeDay), beeDay, random) };
}

function tendNucs(game: Writer, beeDays: number[]): News[] {
  if (nucsOf(game).every(({ beesUntil }) => beesUntil === null)) return [];
  if (!isSellingSeason(game)) {
    game.edit(slice).nucs = nucsOf(game).map(() => EMPTY_NUC);
    return [told('info', 'putAway')];
  }
  const gone = nucsOf(game).flatMap((before, i) => {
    if (before.beesUntil === null) return [];
    const nuc = beeDays.reduce((lived, beeDay) => liveNuc(game, lived, i, beeDay), before);
    const isSpent = nuc.beesUntil! <= beeDayNow(game);
    changeNuc(game, i, isSpent ? { ...EMPTY_NUC, site: nuc.site } : nuc);
    return isSpent ? [told('info', 'dwindled', { nuc: nucName(i) })] : [];
  });
  const waiting = nucsOf(game).filter(({ dueOn }) => dueOn !== null);
  const { month, dayOfMonth } = dateOf(today(game));
  const isDue = (nuc: Nuc): boolean => !isSeenLaying(nuc) && beeDays.includes(nuc.dueOn! + DAYS_TO_EGGS - 1);
  return [
    ...gone,
    ...(waiting.some(isDue) ? [{ ...told('good', 'eggsDue'), urgent: true }] : []),
    ...(waiting.length > 0 && month === 'fullEarth' && dayOfMonth === LAST_CALL_DAY
      ? [told('warning', 'lastCall')]
      : []),
  ];
}

/** Runs the bar, the nucs and the listed queens through the night just past. */
export function tendRearing(game: Writer): News[] {
  const first = beeDayOf(today(game) - 1);
  const beeDays = Array.from({ length: beeDayNow(game) - first }, (_, i) => first + i);
  return [
    ...tendBar(game, beeDays),
    ...tendNucs(game, beeDays),
    ...(mournLine(game) ? [{ tone: 'warning', text: message('rearing.news.lineLost'), urgent: true } as const] : []),
    ...sellListed(game).map((text): News => ({ tone: 'good', text, urgent: false })),
  ];
}

export const rearingMarks = provide(calendarMarks, (game) => {
  const bar = barOf(game);
  const due = new Set(nucsOf(game).flatMap(({ dueOn }) => (dueOn === null ? [] : [eggsDay(game, dueOn)])));
  const marks = [...due].map((day): [number, string] => [day, 'eggs']);
  if (bar?.cups.some(isAlive)) marks.push([ripeDay(game, bar), 'ripe'], [lastDay(game, bar), 'lastDay']);
  return marks.map(
    ([on, mark]) =>
      (day: number) =>
        day === on ? { text: message(`rearing.mark.${mark}`), routine: false, fleeting: true } : null,
  );
});
