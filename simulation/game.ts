import { achievements } from './features/achievements/index.ts';
import { activity } from './features/activity/index.ts';
import { annexes } from './features/annexes/index.ts';
import { beeWater } from './features/bee-water/index.ts';
import { annual } from './features/annual/index.ts';
import { closing } from './features/closing/index.ts';
import { planning } from './features/planning/index.ts';
import { broodDisease } from './features/brood-disease/index.ts';
import { buffs } from './features/buffs/index.ts';
import { building } from './features/building/index.ts';
import { calls } from './features/calls/index.ts';
import { chest } from './features/chest/index.ts';
import { chandlery } from './features/chandlery/index.ts';
import { checks } from './features/checks/index.ts';
import { clock } from './features/clock/index.ts';
import { craftFair } from './features/craft-fair/index.ts';
import { bulletin } from './features/bulletin/index.ts';
import { club } from './features/club/index.ts';
import { library } from './features/library/index.ts';
import { regulars } from './features/regulars/index.ts';
import { crafting } from './features/crafting/index.ts';
import { cutaway } from './features/cutaway/index.ts';
import { deeds } from './features/deeds/index.ts';
import { developer } from './features/developer/index.ts';
import { diagnosis } from './features/diagnosis/index.ts';
import { diner } from './features/diner/index.ts';
import { eating } from './features/eating/index.ts';
import { energy } from './features/energy/index.ts';
import { fair } from './features/fair/index.ts';
import { flowers } from './features/flowers/index.ts';
import { foraging } from './features/foraging/index.ts';
import { freshStart } from './features/fresh-start/index.ts';
import { frames } from './features/frames/index.ts';
import { garden } from './features/garden/index.ts';
import { friendship } from './features/friendship/index.ts';
import { gatherings } from './features/gatherings/index.ts';
import { gifts } from './features/gifts/index.ts';
import { grange } from './features/grange/index.ts';
import { guide } from './features/guide/index.ts';
import { harvest } from './features/harvest/index.ts';
import { hindsight } from './features/hindsight/index.ts';
import { hives } from './features/hives/index.ts';
import { houseCall } from './features/house-call/index.ts';
import { hum } from './features/hum/index.ts';
import { inspection } from './features/inspection/index.ts';
import { inventory } from './features/inventory/index.ts';
import { journal } from './features/journal/index.ts';
import { keeper } from './features/keeper/index.ts';
import { knowledge } from './features/knowledge/index.ts';
import { ledger } from './features/ledger/index.ts';
import { market } from './features/market/index.ts';
import { milestones } from './features/milestones/index.ts';
import { noticing } from './features/noticing/index.ts';
import { orders } from './features/orders/index.ts';
import { people } from './features/people/index.ts';
import { pests } from './features/pests/index.ts';
import { post } from './features/post/index.ts';
import { postmortem } from './features/postmortem/index.ts';
import { presents } from './features/presents/index.ts';
import { produce } from './features/produce/index.ts';
import { progress } from './features/progress/index.ts';
import { propolis } from './features/propolis/index.ts';
import { queens } from './features/queens/index.ts';
import { questing } from './features/questing/index.ts';
import { quests } from './features/quests/index.ts';
import { rearing } from './features/rearing/index.ts';
import { records } from './features/records/index.ts';
import { resting } from './features/rest/index.ts';
import { sampling } from './features/sampling/index.ts';
import { seasons } from './features/seasons/index.ts';
import { shop } from './features/shop/index.ts';
import { splitting } from './features/splitting/index.ts';
import { status } from './features/status/index.ts';
import { timelapse } from './features/timelapse/index.ts';
import { tools } from './features/tools/index.ts';
import { travel } from './features/travel/index.ts';
import { treatment } from './features/treatment/index.ts';
import { trouble } from './features/trouble/index.ts';
import { upkeep } from './features/upkeep/index.ts';
import { visitors } from './features/visitors/index.ts';
import { waiting } from './features/waiting/index.ts';
import { wallet } from './features/wallet/index.ts';
import { water } from './features/water/index.ts';
import { weather } from './features/weather/index.ts';
import { witness } from './features/witness/index.ts';
import { world } from './features/world/index.ts';
import { yards } from './features/yards/index.ts';
import type { Feature } from './kernel/index.ts';
import { night } from './night.ts';
import { swarms } from './features/swarms/index.ts';
import { catalogue } from './features/catalogue/index.ts';
import { dances } from './features/dances/index.ts';
import { chronicle } from './features/chronicle/index.ts';
import { warmth } from './features/warmth/index.ts';
import { trees } from './features/trees/index.ts';

/** Lowest first. A feature calls only those before it, and reaches those after it through events and points. */
export const FEATURES: readonly Feature[] = [
  keeper,
  activity,
  clock,
  deeds,
  diagnosis,
  weather,
  buffs,
  energy,
  wallet,
  progress,
  knowledge,
  milestones,
  frames,
  inventory,
  tools,
  quests,
  world,
  building,
  water,
  flowers,
  hives,
  treatment,
  garden,
  trees,
  catalogue,
  visitors,
  inspection,
  calls,
  sampling,
  chronicle,
  checks,
  hum,
  cutaway,
  splitting,
  harvest,
  chest,
  upkeep,
  pests,
  crafting,
  annexes,
  beeWater,
  foraging,
  eating,
  ledger,
  records,
  hindsight,
  queens,
  gifts,
  friendship,
  people,
  presents,
  post,
  shop,
  swarms,
  freshStart,
  produce,
  diner,
  market,
  orders,
  travel,
  rearing,
  witness,
  broodDisease,
  houseCall,
  trouble,
  postmortem,
  propolis,
  yards,
  dances,
  warmth,
  grange,
  fair,
  craftFair,
  annual,
  planning,
  closing,
  seasons,
  questing,
  journal,
  resting,
  waiting,
  chandlery,
  noticing,
  guide,
  gatherings,
  club,
  bulletin,
  library,
  regulars,
  timelapse,
  achievements,
  status,
  developer,
  night,
];
