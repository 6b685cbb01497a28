import { beginCall } from '#shared/contracts/calls.ts';
import { openChecks } from '#shared/contracts/checks.ts';
import { openBlueprints } from '#shared/contracts/building.ts';
import { openBook } from '#shared/contracts/book.ts';
import { fillBucket, fillJars, openHarvest, runBatch } from '#shared/contracts/harvest.ts';
import { addBox, returnFrames } from '#shared/contracts/hives.ts';
import { flipFrame, spotQueen } from '#shared/contracts/inspection.ts';
import { talk } from '#shared/contracts/people.ts';
import { openBed } from '#shared/contracts/rest.ts';
import { sell, sellEverything } from '#shared/contracts/trade.ts';
import { DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import { REMEDY_IDS } from '#shared/domain/remedies.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { FRANKS_CALL_DAY } from '../../content/people.ts';
import { REMEDIES } from '../../content/remedies.ts';
import type { Reader } from '../../kernel/index.ts';
import { isBetween, today } from '../clock/index.ts';
import { hasDone, plantsOf, wantsWatering } from '../garden/index.ts';
import { giftsWaiting } from '../gifts/index.ts';
import {
  allHives,
  hasCappedSuper,
  hiveName,
  holdsLiveBees,
  livingColony,
  needsTreating,
  reserveOf,
  signsAt,
  winterShortfall,
  type Hive,
} from '../hives/index.ts';
import { countOf, ownedCount } from '../inventory/index.ts';
import { levelOf, roomForHives, xpToSpend } from '../progress/index.ts';
import { swarmHint } from '../swarms/index.ts';
import { sprayHint } from '../trouble/index.ts';
import { checkedThisWinter } from '../warmth/index.ts';
import { hasTried } from './state.ts';

const FIRST_WEEK = 7;
const FIRST_DAYS = 14;

const hasBees = (game: Reader): boolean => allHives(game).some(holdsLiveBees);

/** A hint that nobody has to follow shows for a few days in each fortnight, and not for months on end. */
const nowAndThen = (game: Reader, from: number): boolean => (today(game) - from + FIRST_DAYS) % FIRST_DAYS < 3;

const WORTH_SPENDING_XP = 150;

/** The hints that are about one hive, which they name. */
const AT_A_HIVE: Readonly<Record<string, (game: Reader, hive: Hive) => boolean>> = {
  takeSuper: hasCappedSuper,
  treat: needsTreating,
  feed: (game, hive) => reserveOf(game, hive) !== 'enough' && winterShortfall(livingColony(game, hive)!).bags > 0,
};

const hiveFor = (game: Reader, hint: string): Hive | undefined =>
  allHives(game).find((hive) => AT_A_HIVE[hint]?.(game, hive));

/** Whether the player already has what the hint would send them to buy. */
const isEquipped = (game: Reader, hint: string, hive: Hive): boolean =>
  hint === 'treat'
    ? REMEDY_IDS.some((id) => REMEDIES[id].against === 'varroa' && ownedCount(game, id) > 0)
    : hive.fitted.includes('feeder') || ownedCount(game, 'feeder') > 0;

/** The first that applies is shown, so things can be done in any order. */
const HINTS: Readonly<Record<string, (game: Reader) => boolean>> = {
  hangBrood: (game) => countOf(game, 'brood-frame') > 0,
  introduceQueen: (game) => countOf(game, 'queen-bee') > 0,
  takeSuper: (game) => !!hiveFor(game, 'takeSuper'),
  treat: (game) => !!hiveFor(game, 'treat'),
  feed: (game) => !!hiveFor(game, 'feed'),
  extractSuper: (game) => countOf(game, 'full-super') > 0,
  placeHive: (game) => countOf(game, 'complete-hive') > 0 && allHives(game).length < roomForHives(game),
  talk: (game) => !hasTried(game, talk) && today(game) === 0,
  install: (game) => countOf(game, 'package-bees') + countOf(game, 'nuc') > 0,
  porch: (game) => giftsWaiting(game, 'package-bees') > 0,
  restock: (game) => !hasBees(game) && isBetween(game, 'quickening', 'wideClover'),
  waitForSpring: (game) => !hasBees(game),
  cluster: (game) =>
    today(game) < DAYS_A_YEAR && isBetween(game, 'deepcold', 'kindlemonth') && !checkedThisWinter(game),
  frankCalls: (game) =>
    !hasTried(game, sell, sellEverything) && today(game) === FRANKS_CALL_DAY && countOf(game, 'honey-jar') > 0,
  inspect: (game) => !hasTried(game, flipFrame) && isBetween(game, 'quickening', 'highSun'),
  extract: (game) => !hasTried(game, fillJars, fillBucket, runBatch) && countOf(game, 'honey-frame') > 0,
  kitchen: (game) => !hasTried(game, openHarvest, runBatch),
  bottle: (game) => !hasTried(game, fillJars, fillBucket, runBatch),
  addSuper: (game) => !hasTried(game, addBox) && isBetween(game, 'quickening', 'highSun'),
  returnComb: (game) => !hasTried(game, returnFrames) && countOf(game, 'drawn-frame') > 0 && today(game) < FIRST_DAYS,
  pickGarden: (game) =>
    !hasDone(game, 'harvest') && plantsOf(game).some(({ ripe }) => ripe) && today(game) < FIRST_WEEK,
  sowGarden: (game) => !hasDone(game, 'sow') && hasDone(game, 'harvest') && today(game) < FIRST_WEEK,
  waterGarden: (game) => !hasDone(game, 'water') && hasDone(game, 'sow') && wantsWatering(game),
  sleep: (game) => today(game) === 0,
  market: (game) => !hasTried(game, sell, sellEverything) && countOf(game, 'honey-jar') > 0,
  restUntil: (game) => !hasTried(game, openBed) && today(game) < FIRST_DAYS,
  call: (game) => !hasTried(game, beginCall) && today(game) < DAYS_A_YEAR && isBetween(game, 'greening', 'greening'),
  queen: (game) => !hasTried(game, spotQueen) && isBetween(game, 'quickening', 'highSun'),
  blueprints: (game) => !hasTried(game, openBlueprints) && xpToSpend(game) >= WORTH_SPENDING_XP && nowAndThen(game, 7),
  checks: (game) =>
    !hasTried(game, openChecks) && nowAndThen(game, 0) && (today(game) > FIRST_DAYS * 2 || levelOf(game) > 1),
  book: (game) => hasTried(game, flipFrame) && !hasTried(game, openBook) && today(game) < FIRST_DAYS,
  sowField: (game) =>
    hasDone(game, 'sow') &&
    isBetween(game, 'greening', 'greening') &&
    !plantsOf(game).some(({ plot }) => plot === 'back-field') &&
    levelOf(game) < 3,
  weekly: (game) => levelOf(game) === 1 && isBetween(game, 'quickening', 'highSun'),
};

/** Each of these opens a hive or puts the smell of honey or syrup in the air, which draws more robbers. */
const DRAWS_ROBBERS = new Set([
  'takeSuper',
  'extractSuper',
  'extract',
  'kitchen',
  'bottle',
  'returnComb',
  'feed',
  'inspect',
  'call',
  'queen',
  'checks',
  'weekly',
]);

export function hintOf(game: Reader): Message | null {
  const pressing = sprayHint(game) ?? swarmHint(game);
  if (pressing) return pressing;
  const robbing = allHives(game).some(({ id }) => signsAt(game, id).includes('robbed'));
  const [id] =
    Object.entries(HINTS).find(([hint, applies]) => !(robbing && DRAWS_ROBBERS.has(hint)) && applies(game)) ?? [];
  if (id === undefined) return null;
  const hive = hiveFor(game, id);
  return message(`hint.${id}`, hive && { hive: hiveName(hive), equipped: String(isEquipped(game, id, hive)) });
}
