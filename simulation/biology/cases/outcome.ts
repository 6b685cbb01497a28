import { message, type Message } from '#shared/protocol/message.ts';
import type { Hive } from '../colony/colony.ts';
import { unfertilisedShare, vigourOf } from '../colony/queens.ts';
import { summarise } from '../keeper/summary.ts';
import type { PracticeCase } from './grow.ts';
import { fouledCellsIn, sickBroodIn, type Month } from './month.ts';
import type { Prospects } from './prospects.ts';

const hundreds = (count: number): number => 100 * Math.round(count / 100);

function queenNews({ colony, nest }: Hive, before: Hive): string {
  const { queen, today } = colony;
  const { layingWorkers, queenCells } = summarise(colony, nest);
  if (!queen) return layingWorkers ? 'layingWorkers' : queenCells > 0 ? 'cells' : 'none';
  if (queen.state !== 'laying') return 'waiting';
  if (unfertilisedShare(queen, today) > 0.5) return 'drones';
  if (queen.id !== before.colony.queen?.id || before.colony.queen.state !== 'laying') return 'new';
  return vigourOf(queen, today) < 0.6 ? 'failing' : 'same';
}

/** How a month went, in a few sentences. */
export function outcomeOf({ hive: before }: PracticeCase, { rows, hive, split }: Month): Message[] {
  const said = (key: string, values?: Message['values']): Message => message(`case.outcome.${key}`, values);
  const { diedOf, swarms, broodDisease } = hive.colony;
  const [first, last] = [rows[0]!, rows.at(-1)!];
  const halved = !!split && said(split.colony.diedOf ? 'splitDied' : 'split');
  if (diedOf) return [said('died', { cause: diedOf }), halved].filter((line) => line !== false);
  const mitesPer100 = Math.round((100 * last.mites) / last.workers);
  return [
    said('bees', { from: hundreds(first.workers), to: hundreds(last.workers), storesGrams: last.storesGrams }),
    halved,
    swarms > before.colony.swarms && said('swarmed'),
    said(`queen.${queenNews(hive, before)}`),
    (mitesPer100 >= 5 || first.mites > first.workers / 20) &&
      said('mites', { from: hundreds(first.mites), to: hundreds(last.mites) }),
    sickBroodIn(before) > 0 && said('sick', { from: sickBroodIn(before), to: sickBroodIn(hive) }),
    !!broodDisease.infections.americanFoulbrood && said('spores'),
    fouledCellsIn(before) > 0 && said(fouledCellsIn(hive) > fouledCellsIn(before) ? 'fouled' : 'cleaner'),
  ].filter((line) => line !== false);
}

/** The greatest way in which the first is better, or worse, than the second. */
export function effectOf(done: Prospects, undone: Prospects, way: 'better' | 'worse'): Message {
  const [good, bad] = way === 'better' ? [done, undone] : [undone, done];
  const [bees, honeyGrams] = [good.bees - bad.bees, good.honeyGrams - bad.honeyGrams];
  const [mites, spoiled] = [bad.mites - good.mites, bad.spoiled - good.spoiled];
  const effects: [name: string, size: number, values?: Message['values']][] = [
    ['bees', bees / Math.max(1, good.bees), { count: hundreds(bees) }],
    ['deaths', 2 * (bad.deaths - good.deaths)],
    ['swarms', bad.swarms - good.swarms],
    ['queen', good.queen - bad.queen],
    ['mites', mites / Math.max(5000, bad.mites), { count: hundreds(mites) }],
    ['spoiled', spoiled / Math.max(500, bad.spoiled), { count: Math.round(spoiled) }],
    ['honey', honeyGrams / 30_000, { honeyGrams: Math.round(honeyGrams) }],
  ];
  const [name, , values] = effects.reduce((most, next) => (next[1] > most[1] ? next : most));
  return message(`case.effect.${name}`, { way, ...values });
}
