import { expect, test } from 'vitest';
import { COLUMNS, CellLook, WAX_DARKNESS, WAX_DRONE_SIZED } from '#shared/domain/comb.ts';
import { sum } from '#shared/domain/numbers.ts';
import { DRONE_BROOD, WORKER_BROOD } from '#simulation/biology/comb/cells.ts';
import { framesOf } from '#simulation/biology/comb/census.ts';
import { copyOf } from '#simulation/biology/comb/frame.ts';
import { contentOf, setMites } from '#simulation/biology/comb/write.ts';
import { beesOn, disturb, faceOf, hasBrood, queenPlace, summarise, type Hive } from '#simulation/biology/index.ts';
import { after, hiveOf, nextDay } from './hives.ts';
import { mean, median } from './trials.ts';

const frameAt = ({ nest }: Hive, box: number, slot: number) => nest.boxes[box]!.frames[slot]!;
const faceAt = (hive: Hive, box: number, slot: number) => faceOf(frameAt(hive, box, slot), 0, hive.colony.today);
const cellsThatLook = (looks: Uint8Array, ...wanted: number[]): number[] =>
  [...looks.keys()].filter((at) => wanted.includes(looks[at]!));
const summaryOf = ({ colony, nest }: Hive) => summarise(colony, nest);

test.each([
  { caste: 'worker', size: 0, cap: CellLook.cappedBrood, days: [3, 6, 12] },
  { caste: 'drone', size: WAX_DRONE_SIZED, cap: CellLook.cappedDrone, days: [3, 7, 14] },
])('a $caste is an egg, a larva and capped for $days days', ({ size, cap, days }) => {
  let hive = hiveOf('overwintered', { beeDay: 45, adults: 25_000, mites: 0 });
  const faces = Array.from({ length: 55 }, () => faceAt((hive = nextDay(hive)), 1, 4));
  const lives = faces.slice(0, 30).flatMap(({ looks, details, wax }, day) =>
    cellsThatLook(looks, CellLook.egg)
      .filter((at) => details[at] === 0 && (wax[at]! & WAX_DRONE_SIZED) === size)
      .map((at) => faces.slice(day, day + sum(days) + 1).map((face) => face.looks[at]!)),
  );
  const daysAs = (look: number): number =>
    median(lives.map((life) => life.slice(0, -1).filter((seen) => seen === look).length));
  expect([daysAs(CellLook.egg), daysAs(CellLook.larva), daysAs(cap)]).toEqual(days);
  expect(lives.filter((life) => life.at(-1) === cap).length).toBeLessThan(lives.length / 5);
});

test.each([0, 60])('on day %i the middle frame has brood inside bee bread inside honey', (day) => {
  const { looks } = faceAt(after(day, hiveOf('overwintered', { supers: 1 })), 1, 4);
  const fromMiddle = (...wanted: number[]): number =>
    mean(cellsThatLook(looks, ...wanted).map((at) => Math.hypot((at % COLUMNS) - 35, 1.3 * (at / COLUMNS - 31))));
  expect(fromMiddle(CellLook.cappedBrood, CellLook.larva)).toBeLessThan(fromMiddle(CellLook.beeBread) - 4);
  expect(fromMiddle(CellLook.beeBread)).toBeLessThan(fromMiddle(CellLook.cappedHoney, CellLook.ripeHoney) - 4);
});

test('a poor queen leaves a spotty pattern', () => {
  const holes = (grade: 'B' | 'D'): number => {
    const { looks } = faceAt(after(40, hiveOf('package', { grade })), 0, 4);
    const capped = cellsThatLook(looks, CellLook.cappedBrood);
    return capped.filter((at) => looks[at + 1] === CellLook.drawn).length / capped.length;
  };
  expect(holes('B')).toBeLessThan(0.15);
  expect(holes('D')).toBeGreaterThan(2 * holes('B'));
});

test('brood darkens new comb', () => {
  const young = after(20, hiveOf('package'));
  const darkest = (hive: Hive): number => Math.max(...faceAt(hive, 0, 4).wax.map((wax) => wax & WAX_DARKNESS));
  expect([darkest(young), darkest(after(70, young))]).toEqual([0, 2]);
});

test('mites under caps do not show', () => {
  const frame = frameAt(hiveOf('overwintered', { mites: 0 }), 1, 4);
  const infested = copyOf(frame);
  for (const at of cellsThatLook(faceOf(frame, 0, 0).looks, CellLook.cappedBrood))
    setMites(infested, at + COLUMNS * Math.floor(at / COLUMNS), 3);
  expect(infested.mites).toBeGreaterThan(1000);
  expect(faceOf(infested, 0, 0)).toEqual(faceOf(frame, 0, 0));
});

test('the queen never lays above the excluder, even with no room below it', () => {
  const { colony, nest } = hiveOf('nuc', { beeDay: 40, adults: 25_000, supers: 2 });
  const hive = after(45, { colony, nest: { boxes: nest.boxes.toSpliced(1, 1), excluderAbove: 0 } });
  expect(
    framesOf(hive.nest)
      .filter(({ frame }) => hasBrood(frame))
      .map(({ openToQueen }) => openToQueen),
  ).toEqual(expect.arrayContaining([true]));
  expect(framesOf(hive.nest).some(({ frame, openToQueen }) => hasBrood(frame) && !openToQueen)).toBe(false);
});

test('the queen is found by her newest eggs, on whichever side they are', () => {
  let hive = hiveOf('overwintered');
  const sides = new Set<number>();
  for (let day = 0; day < 12; day++) {
    hive = nextDay(hive);
    const { box, frame, side, column, row } = queenPlace(hive.colony, hive.nest)!;
    const eggs = cellsThatLook(faceOf(frameAt(hive, box, frame), side, hive.colony.today).looks, CellLook.egg);
    expect(
      Math.min(...eggs.map((at) => Math.hypot((at % COLUMNS) - column, Math.floor(at / COLUMNS) - row))),
    ).toBeLessThan(6);
    sides.add(side);
  }
  expect(sides.size).toBe(2);
});

test('bees are thickest on the brood, and all that are home are on some frame', () => {
  const { colony, nest } = hiveOf('overwintered', { supers: 1 });
  const on = (box: number, slot: number): number =>
    beesOn(colony, nest, box, slot, 0).workers + beesOn(colony, nest, box, slot, 1).workers;
  const atHome = sum(nest.boxes.flatMap(({ frames }, box) => frames.map((_, slot) => on(box, slot))));
  expect(on(1, 4)).toBeGreaterThan(10 * on(2, 4));
  expect(atHome).toBeGreaterThan(10_500);
  expect(atHome).toBeLessThanOrEqual(12_000);
});

test('a frame of brood left out overnight comes back dead', () => {
  const { colony, nest } = hiveOf('overwintered');
  const lifted = nest.boxes[1]!.frames[4]!;
  const withFrame = (hive: Hive, frame: typeof lifted | null): Hive => {
    const upper = hive.nest.boxes[1]!;
    return {
      ...hive,
      nest: { ...hive.nest, boxes: hive.nest.boxes.with(1, { ...upper, frames: upper.frames.with(4, frame) }) },
    };
  };
  const back = nextDay(withFrame(nextDay(withFrame({ colony, nest }, null)), lifted));
  expect(back.colony.ledger.broodLost.chilled).toBe(lifted.counts[WORKER_BROOD]! + lifted.counts[DRONE_BROOD]!);
  expect(cellsThatLook(faceOf(lifted, 0, 900).looks, CellLook.egg, CellLook.larva, CellLook.cappedBrood)).toEqual([]);
  expect(contentOf(lifted, 30 * 2 * COLUMNS + 35)).toBe(WORKER_BROOD);
});

test('opening in the cold chills brood, and a third opening in a week slows the queen', () => {
  const hive = hiveOf('overwintered');
  const open = ({ colony, nest }: Hive, highC = 20): Hive =>
    disturb(colony, nest, { sky: 'sunny', highC, lowC: 0, rainMm: 0, windMs: 1 }, 0);
  const laid = (opened: Hive): number => nextDay(opened).colony.ledger.eggsLaid;
  expect(open(hive, 10).nest).toBe(hive.nest);
  expect(open(hive, 4).colony.ledger.broodLost.chilled).toBeGreaterThan(500);
  expect(laid(open(open(hive)))).toBe(laid(hive));
  expect(laid(open(open(open(hive))))).toBeLessThan(0.8 * laid(hive));
  expect(summaryOf(open(open(open(hive)))).mood).toBe('defensive');
});

test('American foulbrood takes 35 points from a colony’s health', () => {
  const { colony, nest } = hiveOf('overwintered');
  const infections = { americanFoulbrood: { doses: 0, dead: 40, daysFed: 0, mild: false, line: null } };
  const sick = { ...colony, broodDisease: { ...colony.broodDisease, infections } };
  expect(summarise(colony, nest).health - summarise(sick, nest).health).toBe(35);
});
