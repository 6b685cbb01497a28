import { beeDayOf } from '#shared/domain/calendar.ts';
import type { ItemId } from '#shared/domain/items.ts';
import type { Weather } from '#shared/domain/weather.ts';
import type { Colony, Nest } from '../../biology/index.ts';
import type { Writer } from '../../kernel/index.ts';
import { lookAtDoors } from '../brood-disease/index.ts';
import { setClock } from '../clock/index.ts';
import { changeHive, makeBox, putColony, putHives, setUpHive } from '../hives/index.ts';
import { countOf, give } from '../inventory/index.ts';
import { pestNews } from '../pests/index.ts';
import { renewTool } from '../tools/index.ts';
import { setWeather } from '../weather/index.ts';

const VISITING_MINUTE = 11 * 60;
const FAIR: Weather = { sky: 'sunny', highC: 24, lowC: 14, rainMm: 0, windMs: 2 };
const KIT: readonly ItemId[] = ['smoker', 'bee-suit', 'mite-jar', 'powdered-sugar', 'capping-fork', 'matchsticks'];

/** Makes good whatever has been used or worn. */
export function restock(game: Writer): void {
  for (const item of KIT) if (countOf(game, item) === 0) give(game, { item, count: 1 });
  renewTool(game, 'hive-tool');
  renewTool(game, 'smoker');
}

function dayOf(beeDay: number): number {
  let day = 0;
  while (beeDayOf(day + 1) <= beeDay) day++;
  return day;
}

/** Stands a hive alone in the yard, on a fair forenoon of its own day, and gives its id. */
export function standHive(game: Writer, { colony, nest }: { colony: Colony; nest: Nest }): string {
  setClock(game, dayOf(colony.today), VISITING_MINUTE);
  setWeather(game, FAIR);
  putHives(game, []);
  const { id } = setUpHive(game, 0, 0);
  const boxes = nest.boxes.map(({ depth, frames }, i) => ({
    ...makeBox(
      game,
      depth,
      frames.map((frame) => frame?.id ?? null),
    ),
    paint: (['white', 'teal', 'yellow'] as const)[i % 3]!,
  }));
  changeHive(game, id, {
    boxes,
    excluderOn: nest.excluderAbove === null ? null : boxes[nest.excluderAbove]!.id,
    fitted: nest.reduced ? ['entrance-reducer'] : [],
  });
  putColony(game, id, { colony, nest });
  lookAtDoors(game);
  pestNews(game);
  return id;
}
