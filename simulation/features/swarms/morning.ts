import type { Notice } from '#shared/contracts/notices.ts';
import { message } from '#shared/protocol/message.ts';
import { isSwarmingWeather, swarmCellAges, swarmOf } from '../../biology/index.ts';
import type { Reader, Writer } from '../../kernel/index.ts';
import { isBetween, today } from '../clock/index.ts';
import { allHives, hiveName, nestOf, type Hive } from '../hives/index.ts';
import { weatherNow } from '../weather/index.ts';
import { whereItHangs } from './clusters.ts';
import { tendBoxes, watchNewSwarms } from './hiving.ts';
import { issueDue } from './issuing.ts';
import { isAbout, slice } from './state.ts';
import { watchTraps } from './tenants.ts';

type News = Notice & { urgent: boolean };

const BEARDING = { fewestWorkers: 24_000, hotC: 29, mildC: 18, cellsFromAge: 4, noon: 12 * 60, evening: 17 * 60 };

/** Bees hang outside when they are idling before a swarm, but also whenever a strong hive is hot. */
function beardsFrom(game: Reader, hive: Hive): number | null {
  const { colony } = hive;
  const { highC, sky } = weatherNow(game);
  if (!colony || colony.diedOf || sky === 'rainy') return null;
  if (issueDue(game, hive)) return 0;
  if (highC < BEARDING.mildC || swarmOf(colony).workers < BEARDING.fewestWorkers) return null;
  const idle = colony.queen && swarmCellAges({ colony, nest: nestOf(game, hive) })[0]! >= BEARDING.cellsFromAge;
  return idle ? BEARDING.noon : highC >= BEARDING.hotC ? BEARDING.evening : null;
}

function lookAlongTheRow(game: Writer): News[] {
  const hives = isBetween(game, 'quickening', 'fullEarth') ? allHives(game) : [];
  const beards = hives.flatMap((hive) => {
    const from = beardsFrom(game, hive);
    return from === null ? [] : [{ hive, from }];
  });
  game.edit(slice).beards = Object.fromEntries(beards.map(({ hive, from }) => [hive.id, from]));
  return beards
    .filter(({ from }) => from === 0)
    .map(({ hive }) => ({
      tone: 'warning',
      urgent: true,
      text: message(hive.colony!.queen ? 'news.swarm.restless' : 'news.swarm.piping', { hive: hiveName(hive) }),
    }));
}

export function swarmNews(game: Writer): News[] {
  const settling = watchNewSwarms(game);
  const hanging = game.read(slice).clusters.filter(isAbout);
  game.edit(slice).clusters = hanging.map((cluster) => ({ ...cluster, flight: null }));
  return [
    ...settling,
    ...hanging.map((cluster): News => ({
      tone: 'warning',
      // One that the weather is holding back wakes nobody again until the day on which it can go.
      urgent: today(game) <= cluster.leaveDay || isSwarmingWeather(weatherNow(game)),
      text: message('news.swarm.hanging', {
        roost: whereItHangs(cluster),
        agreed: String(today(game) >= cluster.leaveDay),
      }),
    })),
    ...lookAlongTheRow(game),
    ...watchTraps(game),
    ...tendBoxes(game),
  ];
}
