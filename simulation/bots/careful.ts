import { placeHive } from '#shared/contracts/hives.ts';
import { talk } from '#shared/contracts/people.ts';
import { nap } from '#shared/contracts/rest.ts';
import { worldView } from '#shared/contracts/world.ts';
import { dateOf, DAYS_A_YEAR, MONTHS, type Month } from '#shared/domain/calendar.ts';
import type { ItemId } from '#shared/domain/items.ts';
import type { Bot } from './bot.ts';
import { extractHoney, installBeesInHand, restUntil, sellEverything, stockUp, takeWhatBobLeft } from './errands.ts';
import { inspect } from './frame-reading.ts';
import { newNotes, tend, type HiveNotes } from './husbandry.ts';
import type { Seat } from './seat.ts';
import { goTo, hivesAtHome, thingHere, use } from './walking.ts';

const SATURDAY = 5;
const TIRED = 30;
/** Kept back from luxuries, for sugar and treatments. */
const RAINY_DAY_CENTS = 150_00;
const HIVES_BY_LEVEL = [2, 4, 6, 8, 10];

const until = (seat: Seat, last: Month): boolean =>
  MONTHS.indexOf(dateOf(seat.status().day).month) <= MONTHS.indexOf(last);

function chat(seat: Seat, ...things: string[]): void {
  for (const id of things) if (thingHere(seat, id)) use(seat, id, talk);
  seat.leave();
}

function shop(seat: Seat, notes: readonly HiveNotes[]): void {
  const wants = notes.flatMap((hive) => hive.wants);
  const needed = [...new Set(wants)].map((item) => [item, wants.filter((other) => other === item).length] as const);
  stockUp(seat, needed);
  // Frank takes ten jars a week, so a year's jars are worth filling while the flow is on.
  const jars = until(seat, 'fullEarth') && !until(seat, 'greening') ? Math.max(0, 120 - seat.count('honey-jar')) : 0;
  stockUp(seat, [['empty-jar', Math.min(48, jars)]], 40_00);
  const luxuries: ItemId[] =
    seat.status().level >= 2 && dateOf(seat.status().day).year > 1
      ? ['smoker', 'bee-suit', 'extractor']
      : ['smoker', 'bee-suit'];
  stockUp(
    seat,
    luxuries.map((item) => [item, 1]),
    RAINY_DAY_CENTS,
  );
}

/** In spring it fills its empty hives, and then adds one if there is room and money. */
function restock(seat: Seat, notes: readonly HiveNotes[]): void {
  if (!until(seat, 'quickening') || seat.status().day < DAYS_A_YEAR) return;
  const roomToGrow = notes.every(({ alive }) => alive) && notes.length < HIVES_BY_LEVEL[seat.status().level - 1]!;
  if (roomToGrow && seat.status().cents > 500_00) {
    stockUp(seat, [['complete-hive', 1]]);
    seat.leave();
    goTo(seat, 'home');
    const stand = seat.see(worldView).things.find(({ look }) => look.kind === 'hive' && look.parts.length === 0);
    if (stand) use(seat, stand.id, placeHive);
  }
  const empty = hivesAtHome(seat).length - notes.filter(({ alive }) => alive).length;
  stockUp(seat, [['package-bees', empty]], notes.some(({ alive }) => alive) ? 60_00 : 0);
  installBeesInHand(seat);
}

/** Keeps bees by the book: a round of the yard and the market every Saturday, and any day in between that news calls for. */
export const careful: Bot = (seat) => {
  const notebook = new Map<string, HiveNotes>();
  const inspectedOn = new Map<string, number>();

  function round(only: (notes: HiveNotes) => boolean): void {
    for (const { id } of hivesAtHome(seat)) {
      const notes = notebook.get(id) ?? newNotes();
      notebook.set(id, notes);
      if (seat.status().energy < TIRED) use(seat, 'bench', nap);
      if (only(notes)) tend(seat, id, notes);
    }
  }

  /** Says whether every hive that was due has been looked at. */
  function inspections(): boolean {
    const { day, weather } = seat.status();
    const due = [...notebook].filter(
      ([id, { alive }]) => alive && until(seat, 'fullEarth') && Math.floor(day / 7) > (inspectedOn.get(id) ?? -1),
    );
    if (weather.sky === 'rainy' || weather.sky === 'cold') return due.length === 0;
    for (const [id] of due) {
      if (seat.status().energy < TIRED) return false;
      inspect(seat, id);
      inspectedOn.set(id, Math.floor(day / 7));
    }
    return true;
  }

  return (lastDay) => {
    const { day, weather } = seat.status();
    chat(seat, 'bob');
    if (day === 0) takeWhatBobLeft(seat);
    seat.leave();
    goTo(seat, 'home');
    chat(seat, 'bob', 'frank');
    if (thingHere(seat, 'frank')) sellEverything(seat, 'frank');
    round(() => true);
    shop(seat, [...notebook.values()]);
    chat(seat, 'supply-counter');
    round(({ wants }) => wants.length > 0);
    restock(seat, [...notebook.values()]);
    extractHoney(seat);
    if (day % 7 === SATURDAY) {
      sellEverything(seat, 'frank-stall');
      chat(seat, 'frank-stall');
    }
    const unfinished = !inspections() || (weather.sky === 'rainy' && until(seat, 'reaping')) || day === 0;
    const { news } = restUntil(seat, Math.min(lastDay, unfinished ? day + 1 : day + 7 - ((day + 7 - SATURDAY) % 7)));
    const hungry = news
      .filter(({ text }) => text.key === 'news.hive.hungry')
      .map(({ text }) => JSON.stringify(text.values?.['hive']));
    for (const { id, name } of hungry.length > 0 ? hivesAtHome(seat) : []) {
      const notes = notebook.get(id);
      if (notes && hungry.includes(JSON.stringify(name))) notes.hungry = true;
    }
  };
};
