import { beeDayOf } from '#shared/domain/calendar.ts';
import { tendBeeWater } from './features/bee-water/index.ts';
import { turnAnnual } from './features/annual/index.ts';
import { closingNews } from './features/closing/index.ts';
import { turnPlan } from './features/planning/index.ts';
import { broodNews } from './features/brood-disease/index.ts';
import { endBuffs } from './features/buffs/index.ts';
import { chandleryNews } from './features/chandlery/index.ts';
import { bulletinNews } from './features/bulletin/index.ts';
import { meetingNews } from './features/club/index.ts';
import { beginNextDay, today } from './features/clock/index.ts';
import { batchNews } from './features/crafting/index.ts';
import { openCraftFair } from './features/craft-fair/index.ts';
import { changeEnergy, MAX_ENERGY } from './features/energy/index.ts';
import { openFair } from './features/fair/index.ts';
import { bloomNews, rollBlooms } from './features/flowers/index.ts';
import { growGarden } from './features/garden/index.ts';
import { rescuePackage } from './features/gifts/index.ts';
import { chillLooseBrood, collectHiveNews, liveBeeDays, tendCagedBees } from './features/hives/index.ts';
import { houseCallNews } from './features/house-call/index.ts';
import { tendOrders } from './features/orders/index.ts';
import { tendPests } from './features/pests/index.ts';
import { tendParcels } from './features/post/index.ts';
import { keepLosses } from './features/postmortem/index.ts';
import { tendQuests } from './features/questing/index.ts';
import { tendRearing } from './features/rearing/index.ts';
import { isRestingLong, newsCame, nightFell } from './features/rest/index.ts';
import { lookAfterKeeper } from './features/fresh-start/index.ts';
import { boardNews } from './features/sampling/index.ts';
import { turnSeasons } from './features/seasons/index.ts';
import { settleSlate } from './features/shop/index.ts';
import { windReels } from './features/timelapse/index.ts';
import { sufferToday, troubleNews } from './features/trouble/index.ts';
import { wearOvernight } from './features/upkeep/index.ts';
import { rollWeather } from './features/weather/index.ts';
import { openYards, phonedIn } from './features/yards/index.ts';
import { on, type Feature, type Writer } from './kernel/index.ts';
import { lateMorning, swarmNews } from './features/swarms/index.ts';
import { deliverSeeds } from './features/catalogue/index.ts';
import { growTrees } from './features/trees/index.ts';

/** Everything that happens between one day and the next, in order. */
function passNight(game: Writer): void {
  const sleptThrough = lateMorning(game).map((notice) => ({ ...notice, urgent: true }));
  sufferToday(game);
  windReels(game);
  liveBeeDays(game, beeDayOf(today(game)), beeDayOf(today(game) + 1));
  keepLosses(game);
  beginNextDay(game);
  rollWeather(game);
  rollBlooms(game);
  changeEnergy(game, MAX_ENERGY);
  endBuffs(game);
  for (const news of [
    ...sleptThrough,
    ...collectHiveNews(game),
    ...swarmNews(game),
    ...troubleNews(game),
    ...tendBeeWater(game),
    ...houseCallNews(game),
    ...broodNews(game),
    ...boardNews(game),
    ...tendPests(game),
    ...wearOvernight(game),
    ...tendCagedBees(game),
    ...tendRearing(game),
    ...rescuePackage(game),
    ...tendParcels(game),
    ...batchNews(game),
    ...tendOrders(game),
    ...settleSlate(game),
    ...lookAfterKeeper(game),
    ...chillLooseBrood(game),
    ...bloomNews(game),
    ...openFair(game),
    ...openCraftFair(game),
    ...turnSeasons(game),
    ...growGarden(game, isRestingLong(game)),
    ...chandleryNews(game),
    ...growTrees(game),
    ...deliverSeeds(game),
    ...tendQuests(game),
    ...meetingNews(game),
    ...bulletinNews(game),
    ...openYards(game),
    ...turnAnnual(game),
    ...turnPlan(game),
    ...closingNews(game),
  ])
    game.emit(newsCame, phonedIn(game, news));
}

export const night: Feature = { listeners: [on(nightFell, passNight)] };
