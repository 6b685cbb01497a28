import { openStack, treatHive } from '#shared/contracts/hives.ts';
import { treatYard, type Condition, type RemedyView, type TreatmentView } from '#shared/contracts/treatment.ts';
import { dateOf, DAYS_A_YEAR, MONTHS } from '#shared/domain/calendar.ts';
import { REMEDY_IDS, type RemedyId } from '#shared/domain/remedies.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { REMEDIES, type Remedy } from '../../content/remedies.ts';
import { WARES } from '../../content/wares.ts';
import { askingCents } from '../keeper/index.ts';
import type { Reader } from '../../kernel/index.ts';
import { beeDayNow, dayReaching, today } from '../clock/index.ts';
import { hasSupers, hiveName, tooWet, type Hive } from '../hives/index.ts';
import { countOf, heldSlot, stackAt } from '../inventory/index.ts';
import { weatherNow } from '../weather/index.ts';
import { hasSyrup, hivesFitFor, isInHive } from './giving.ts';
import { healthOf, THRESHOLDS } from './history.ts';
import { treatmentActs } from './points.ts';

/** The queen has all but stopped from the last week of Reaping until the middle of Deepcold. */
function isBroodless(game: Reader): boolean {
  const { month, dayOfMonth } = dateOf(today(game));
  return (month === 'reaping' && dayOfMonth > 21) || (month === 'deepcold' && dayOfMonth <= 21);
}

const condition = (
  id: Condition['id'],
  tone: Condition['tone'],
  word: string,
  values?: Message['values'],
): Condition => ({
  id,
  tone,
  text: message(`remedy.today.${word}`, values),
});

function warmthFor({ highsC }: Remedy, highCelsius: number): Condition {
  if (!highsC) return condition('warmth', 'good', 'anyWarmth');
  if (highCelsius < highsC.least)
    return condition('warmth', 'warning', 'cold', { highCelsius, limitCelsius: highsC.least });
  if (highCelsius > highsC.most)
    return condition('warmth', 'warning', 'hot', { highCelsius, limitCelsius: highsC.most });
  return condition('warmth', 'good', 'mild', { highCelsius });
}

function conditionsFor(game: Reader, hive: Hive, remedy: Remedy): Condition[] {
  const supers = hasSupers(hive) ? condition('supers', 'bad', 'supersOn') : condition('supers', 'good', 'supersOff');
  const brood = isBroodless(game) ? condition('brood', 'good', 'broodless') : condition('brood', 'warning', 'brood');
  const syrup = hasSyrup(hive) ? condition('syrup', 'good', 'syrup') : condition('syrup', 'bad', 'noSyrup');
  return [
    remedy.opens && tooWet(game) ? condition('weather', 'bad', 'wet') : warmthFor(remedy, weatherNow(game).highC),
    remedy.taints ? supers : condition('supers', 'good', 'supersFine'),
    remedy.missesBrood ? brood : remedy.inSyrup ? syrup : condition('brood', 'good', 'broodFine'),
  ];
}

function remedyView(game: Reader, hive: Hive, id: RemedyId): RemedyView {
  const remedy = REMEDIES[id];
  const ware = WARES.find(({ item }) => item === id);
  const inHive = isInHive(game, hive, id);
  const earlier = healthOf(game, hive.id).filter(
    ({ day, text }) => text.key === `item.${id}` && today(game) - day < 2 * DAYS_A_YEAR,
  ).length;
  return {
    id,
    against: message(`remedy.against.${remedy.against}`),
    cents: ware ? askingCents(game, ware.cents) : null,
    count: countOf(game, id),
    works: message(`remedy.${id}.works`),
    limits: message(`remedy.${id}.limits`),
    percent: remedy.clears({ highC: weatherNow(game).highC, broodless: isBroodless(game), earlier }),
    today: conditionsFor(game, hive, remedy),
    months: remedy.months ?? MONTHS,
    endsDay: dayReaching(game, inHive ? remedy.spentOn(hive.colony!) : beeDayNow(game) + remedy.days),
    inHive,
    give: game.offer(treatHive({ hive: hive.id, with: id }), message(`offer.treat.${id}`)),
    giveAll: game.offer(treatYard({ with: id }), message('offer.treatYard', { count: hivesFitFor(game, id).length })),
  };
}

export function viewOf(game: Reader, hive: Hive): TreatmentView {
  const held = stackAt(game, heldSlot(game))?.item;
  return {
    hive: hive.id,
    name: hiveName(hive),
    today: today(game),
    held: REMEDY_IDS.find((id) => id === held) ?? null,
    remedies: REMEDY_IDS.map((id) => remedyView(game, hive, id)),
    acts: game.gather(treatmentActs).flatMap((actsFor) => actsFor(hive)),
    boxes: game.offer(openStack({ hive: hive.id }), message('offer.openStack')),
    history: healthOf(game, hive.id),
    thresholds: THRESHOLDS,
  };
}
