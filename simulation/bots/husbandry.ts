import { feedHive, hiveStackView, openStack, type HiveStackView, type StackPartView } from '#shared/contracts/hives.ts';
import { dateOf, MONTHS, type Month } from '#shared/domain/calendar.ts';
import type { ItemId } from '#shared/domain/items.ts';
import type { Message } from '#shared/protocol/message.ts';
import type { Seat } from './seat.ts';
import { answerTrouble, isDue } from './trouble.ts';
import { use } from './walking.ts';

/** What the careful bot writes down about a hive. */
export interface HiveNotes {
  alive: boolean;
  hungry: boolean;
  /** It is far short of its winter stores. */
  light: boolean;
  /** Dr. Harwick has been called about it, and it has not been treated since. */
  sickly: boolean;
  /** Inspections in a row that found no sign of a sound queen. It starts from -1 for one newly caged. */
  broodless: number;
  /** Its brood has a disease that a new queen would end. */
  poorBrood: boolean;
  /** How they took the last inspection. */
  cross: boolean;
  /** The last year in which each month's treatment was given. */
  treated: Partial<Record<Month, number>>;
  /** What the news said that it needs, besides the mites' usual rounds. */
  remedy: ItemId | null;
  /** What the hive needed and the bag did not hold. */
  wants: ItemId[];
}

export const newNotes = (): HiveNotes => ({
  alive: false,
  hungry: false,
  light: false,
  sickly: false,
  broodless: 0,
  poorBrood: false,
  cross: false,
  treated: {},
  remedy: null,
  wants: [],
});

/** Formic once the honey is off, for the winter bees' sake, and oxalic when there is little brood for mites to hide in. */
const TREATMENTS: Partial<Record<Month, ItemId>> = { fullEarth: 'formic', reaping: 'formic', deepcold: 'oxalic' };

const says = (about: readonly Message[], ...keys: string[]): boolean => about.some(({ key }) => keys.includes(key));
const isFilling = ({ about }: StackPartView): boolean => says(about, 'heft.middling', 'heft.heavy');

interface Work {
  seat: Seat;
  notes: HiveNotes;
  month: Month;
  stack: () => HiveStackView;
  boxes: (kind: string) => StackPartView[];
  /** Puts on the first of these that is in the bag, and otherwise notes the last for the shopping list. */
  put: (...items: ItemId[]) => boolean;
}

/** The supers come off in Full-Earth, but one that is still open gets the month's first days to ripen. */
const RIPENING_DAYS = 5;

function takeHoney({ seat, notes, month, boxes }: Work): void {
  const closing = !notes.alive || MONTHS.indexOf(month) >= MONTHS.indexOf('fullEarth');
  const waiting = month === 'fullEarth' && dateOf(seat.status().day).dayOfMonth <= RIPENING_DAYS;
  const ready = ({ about }: StackPartView): boolean =>
    closing ? !(waiting && says(about, 'heft.open')) : says(about, 'heft.capped') && says(about, 'heft.heavy');
  while (boxes('super').some((box) => ready(box) && seat.take(box.remove)));
}

/** A super given after this day of High-Sun would not be capped, and its nectar is better in the deeps for winter. */
const LAST_SUPER_DAY = 14;

function giveRoom({ seat, month, boxes, put }: Work): void {
  if (MONTHS.indexOf(month) > MONTHS.indexOf('highSun')) return;
  const drawn = boxes('deep').every(({ about }) => !says(about, 'heft.foundation'));
  if (!drawn) return;
  if (boxes('deep').length < 2) return void put('drawn-deep', 'deep-box');
  if (month === 'highSun' && dateOf(seat.status().day).dayOfMonth > LAST_SUPER_DAY) return;
  // A strong colony needs two supers' worth of room by Greening, or it will swarm.
  if (month === 'quickening' || (boxes('super').length >= 2 && !boxes('super').every(isFilling))) return;
  if (boxes('excluder').length > 0 || put('excluder')) put('drawn-super', 'super-box');
}

function feed({ seat, notes, month, stack, boxes, put }: Work): void {
  const { year } = dateOf(seat.status().day);
  // Well-fed larvae do not take European foulbrood.
  if (month === 'quickening' && year > 1 && notes.treated[month] !== year && put('pollen-patty'))
    notes.treated[month] = year;
  const building =
    MONTHS.indexOf(month) <= MONTHS.indexOf('greening') &&
    boxes('deep').some(({ about }) => says(about, 'heft.foundation'));
  const lateWinter = month === 'kindlemonth' && !boxes('deep').some(isFilling);
  const needsFeed = notes.hungry || lateWinter || building || stack().reserve !== 'enough';
  if (!needsFeed || (!notes.hungry && (boxes('super').length > 0 || says(stack().about, 'outside.feeding')))) return;
  if (MONTHS.indexOf(month) < MONTHS.indexOf('deepcold') && stack().fitted.every(({ id }) => id !== 'feeder'))
    put('feeder');
  if (put('sugar')) notes.hungry = false;
  if (stack().reserve !== 'enough') put('sugar');
}

function treat({ seat, notes, month, stack, put }: Work): void {
  const { year } = dateOf(seat.status().day);
  const item = TREATMENTS[month];
  if (notes.sickly && ['count', 'treat'].some((step) => isDue(seat, 'varroa', step)) && put(item ?? 'formic'))
    notes.sickly = false;
  const inSyrup = notes.remedy === 'fumagillin';
  if (!inSyrup || ['quickening', 'fullEarth', 'reaping'].includes(month)) {
    if (inSyrup && stack().fitted.every(({ id }) => id !== 'feeder')) put('feeder');
    if (inSyrup && seat.count('fumagillin') > 0 && !says(stack().about, 'outside.feeding')) put('sugar');
    if (notes.remedy && put(notes.remedy)) notes.remedy = null;
  }
  if (item && notes.treated[month] !== year && put(item)) notes.treated[month] = year;
}

/** A reducer goes on when the flowers are over or robbers come, and a wrap when the cold comes, and both come off in spring. */
function dress({ seat, month, stack, put }: Work): void {
  for (const [item, from] of [
    ['entrance-reducer', 'reaping'],
    ['winter-wrap', 'deepcold'],
  ] as const) {
    const fitted = stack().fitted.find(({ id }) => id === item);
    const guarding =
      item === 'entrance-reducer' && (fitted ? month === 'fullEarth' : stack().dress.signs.includes('robbed'));
    if (MONTHS.indexOf(month) < MONTHS.indexOf(from) && !guarding) seat.take(fitted?.remove);
    else if (!fitted) put(item);
  }
}

/** A slow dose is better than none. */
const PUT_UP_WITH = ['warning.syrupInSupers', 'remedy.fumagillin.cold'];

/** Looks a hive over from outside, and does what its boxes, its weight and the month call for. */
export function tend(seat: Seat, hive: string, notes: HiveNotes): void {
  if (answerTrouble(seat, hive)) notes.sickly = true;
  if (!use(seat, hive, openStack)) return;
  const stack = () => seat.see(hiveStackView)!;
  const work: Work = {
    seat,
    notes,
    month: dateOf(seat.status().day).month,
    stack,
    boxes: (kind) => stack().parts.filter(({ part }) => part.kind === kind),
    put(...items) {
      const item = items.find((each) => seat.count(each) > 0);
      if (!item) notes.wants.push(items.at(-1)!);
      // The feed on offer is whatever is ready-made, if there is any.
      const offer = [...stack().add, ...stack().care].find(({ look, offer: { command } }) =>
        items[0] === 'sugar' ? command.id === feedHive.id && look.item !== 'pollen-patty' : look.item === item,
      )?.offer;
      return offer?.warnings.every(({ key }) => PUT_UP_WITH.includes(key)) === true && seat.take(offer);
    },
  };
  notes.wants = [];
  notes.alive = !says(stack().about, 'outside.dead', 'outside.empty');
  takeHoney(work);
  notes.light = notes.alive && stack().reserve === 'critical';
  seat.take(stack().care.find(({ look }) => look.item === 'drawn-frame')?.offer);
  if (notes.alive) for (const chore of [dress, giveRoom, feed, treat]) chore(work);
}
