import { closeHindsight, type HindsightView, type LastChanceView, type WhatIf } from '#shared/contracts/hindsight.ts';
import { skyLook } from '#shared/domain/weather.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { isSaved, lastChance, lifeOf, rerun } from '../../biology/history/index.ts';
import { weatherOn } from '../../biology/index.ts';
import { definePoint, type Reader } from '../../kernel/index.ts';
import { keptRecords } from '../chronicle/index.ts';
import { adjustmentsOf, beeDayOfChange, changeOf, decisionsOf, iconOf, supposing, wordsFor } from './changes.ts';
import { courseOf, within } from './course.ts';
import { gameDayOf, placeOf } from './dates.ts';
import { deedMarks, signMarks } from './marks.ts';
import { openNotebook, type Notebook } from './notebook.ts';
import { outcomeOf, roughly } from './outcome.ts';

/** The causes of death that post-mortems have already told, by record. */
export const causesTold = definePoint<{ record: string; cause: Message }>('hindsight.causesTold');

/** A colony that comes through with fewer bees than this is no example to follow. */
const SOUND_COLONY = 6000;

function whatIfOf(game: Reader, { open, record, reach, decisions }: Notebook): WhatIf | null {
  const change = open.change ? changeOf(decisions, open.change) : undefined;
  if (change === undefined) return null;
  const { from, horizon: until } = reach;
  const after = rerun(record, change, { from, until });
  // A change is set against a rerun, so that both are under today's rules. No change is set against the record itself.
  const before = change
    ? rerun(record, null, { from, until })
    : { ...after, rows: within(lifeOf(record).rows, from, until) };
  // Of a living colony this would tell its queen's grade.
  const failing = reach.diedOn !== null && after.diedOn === null && !!after.hive && !isSaved(after.hive);
  if (before.rows.length === 0 || after.rows.length === 0) return null;
  return {
    item: iconOf(change),
    text: wordsFor(change),
    day: change && placeOf(beeDayOfChange(change)),
    lastDay: placeOf(until - 1),
    was: courseOf(before.rows, reach),
    instead: courseOf(after.rows, reach),
    ...outcomeOf(before, after, failing),
    ...adjustmentsOf(game, decisions, change),
  };
}

function headlineOf(game: Reader, { open, record, reach }: Notebook): Message {
  if (reach.diedOn === null) {
    const [peak] = within(lifeOf(record).rows, reach.from, reach.until).toSorted((a, b) => b.workers - a.workers);
    return message('hindsight.headline.peak', { bees: roughly(peak!.workers), day: gameDayOf(peak!.day) });
  }
  const cause = open.cause ?? game.gather(causesTold).find((told) => told.record === record.id)?.cause;
  return cause ?? message('hindsight.headline.died', { day: gameDayOf(reach.diedOn) });
}

export function viewOf(game: Reader): HindsightView | null {
  const notebook = openNotebook(game);
  if (!notebook) return null;
  const { open, record, reach, decisions } = notebook;
  const life = lifeOf(record);
  return {
    name: keptRecords(game).find((kept) => kept.record.id === record.id)?.name ?? message('hindsight.bobs'),
    headline: headlineOf(game, notebook),
    firstDay: placeOf(reach.from),
    lastDay: placeOf(reach.until - 1),
    lived: courseOf(life.rows, reach),
    weather: Array.from({ length: reach.horizon - reach.from }, (_, i) => {
      const weather = weatherOn(record.seed, reach.from + i);
      return { day: placeOf(reach.from + i), sky: skyLook(weather), highCelsius: Math.round(weather.highC) };
    }),
    deeds: deedMarks(game, notebook, life.deeds),
    signs: signMarks(notebook, life.rows),
    decisions: decisionsOf(game, decisions),
    whatIf: whatIfOf(game, notebook),
    back: game.offer(closeHindsight({}), message('hindsight.back', { to: open.from ?? '' })),
  };
}

export function lastChanceOf(game: Reader): LastChanceView | null {
  const notebook = openNotebook(game);
  if (!notebook || notebook.reach.diedOn === null) return null;
  const chance = lastChance(notebook.record);
  if (!chance) return { text: message('hindsight.chance.none'), week: null };
  const { day, remedy } = chance;
  const change = { kind: 'add', remedy, day } as const;
  const { from, horizon: until } = notebook.reach;
  const left = rerun(notebook.record, change, { from, until }).rows.at(-1)?.workers ?? 0;
  return {
    text: message('hindsight.chance.week', { day: gameDayOf(day), remedy, barely: String(left < SOUND_COLONY) }),
    week: {
      day: placeOf(day),
      lastDay: placeOf(day + 7),
      watch: supposing(game, change, message('hindsight.chance.watch')),
    },
  };
}
