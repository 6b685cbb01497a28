import { expect, test } from 'vitest';
import { openBook } from '#shared/contracts/book.ts';
import { cullFrame } from '#shared/contracts/brood-disease.ts';
import { inspectionView } from '#shared/contracts/inspection.ts';
import { CHANGES, changesView, reelOffersView, timeLapseView } from '#shared/contracts/timelapse.ts';
import { CellLook, type CombFace } from '#shared/domain/comb.ts';
import { layOut } from '#renderer/comb/layOut.ts';
import { changesBetween } from '#simulation/biology/index.ts';
import { restoreGame } from '#simulation/index.ts';
import { stream } from '#simulation/kernel/random.ts';
import { withInBag } from '../support/questing.ts';
import { Player } from '../support/player.ts';
import { atLevel, edited } from '../support/situations.ts';
import { act, afterVisits, asText, historyBytes, lift } from '../support/timelapse.ts';

const reloaded = (player: Player) => new Player(restoreGame(structuredClone(player.game.snapshot())));
const watched = (player: Player) => player.do(act(player, 'time-lapse')).see(timeLapseView);
const marked = (player: Player) => player.do(act(player, 'since-last-visit')).see(changesView);
const inBook = (player: Player) => player.do(openBook({ ledger: false })).see(reelOffersView).h1;

test('a frame replays the faces that were really seen, through saves and a move to another hive', () => {
  let player = new Player().use('porch-package', 'pickUp').use('h2', 'install');
  const view = () => player.see(inspectionView);
  const seen = new Map<number, string>();
  const look = () => seen.set(player.status.day, asText(view().lifted!.face));
  lift(player);
  look();
  lift(player.leave().restTo(7));
  look();
  player.do(view().lifted!.takeOut).leave().use('h2', 'openHive');
  const { box } = view();
  player.do(view().spares.find(({ look: { item } }) => item === 'brood-frame')!.hang[4]);
  for (let visit = 0; visit < 2; visit++) {
    player = reloaded(player.leave());
    player.rest('tomorrow');
    player.restUntilSunny().wait(240).use('h2', 'openHive');
    if (view().box !== box) player.do(view().boxes[box].choose);
    player.do(view().frames[4].lift);
    look();
  }
  const { reel } = watched(player);
  expect([reel.firstDay, reel.visits, seen.size]).toEqual([0, [...seen.keys()], 4]);
  expect(new Set(reel.faces.map(asText)).size).toBe(player.status.day + 1);
  expect(reel.visits.filter((day) => asText(reel.faces[day]) !== seen.get(day))).toEqual([]);
});

test('a culled frame takes its past with it, and a new one has none from before it was made', () => {
  const player = withInBag(afterVisits([0, 6]), { item: 'frames', count: 1 });
  const idInHive = () => (player.game.snapshot().slices.hives as any).all[0].boxes[1].frames[4];
  const culled = idInHive();
  expect(historyBytes(player, [culled])).toBeGreaterThan(1000);
  player.do(cullFrame({}));
  expect(historyBytes(player, [culled])).toBe(0);
  expect(idInHive()).not.toBe(culled);
  expect(watched(lift(player.leave())).reel).toMatchObject({ firstDay: 6, visits: [6] });
});

test('the book plays a side only up to the last look at it, and never a side that was not seen', () => {
  const player = new Player();
  expect(inBook(player).refusals[0].key).toBe('lapse.unseen.hive');
  const inHand = asText(watched(lift(player.leave().restTo(6))).reel);
  player.leave().restTo(9);
  const { reel, flip, boxes, today } = player.do(inBook(player)).see(timeLapseView);
  expect([asText(reel) === inHand, reel.faces.length, today]).toEqual([true, 7, 9]);
  expect(flip.refusals[0].key).toBe('lapse.unseen.side');
  expect(boxes[1].frames[3].watch.refusals[0].key).toBe('lapse.unseen.frame');
  expect(player.leave().game.view(timeLapseView.id)).toBeNull();
});

test('the marks compare with the last earlier day, in words that grow with the keeper', () => {
  const first = lift(new Player());
  expect(act(first, 'since-last-visit').refusals[0].key).toBe('since.unseen');
  const before = first.see(inspectionView).lifted!.face;
  // A second look on the same day does not wipe the comparison.
  const player = lift(lift(first.leave().restTo(6)).leave());
  const { face } = player.see(inspectionView).lifted!;
  const [novice, ...others] = [1, 2, 3, 4, 5].map((level) => marked(atLevel(player, level)));
  expect(novice.about.values).toEqual({ day: 0, days: 6 });
  const cellsOf = (change) => [...face.looks.keys()].filter((cell) => CHANGES[novice.marks![cell] - 1] === change);
  expect(cellsOf('capped').length).toBeGreaterThan(20);
  for (const cell of cellsOf('capped')) expect(face.looks[cell]).not.toBe(before.looks[cell]);
  const untaught = marked(edited(player, ({ knowledge }) => void (knowledge.looks = ['egg'])));
  expect(untaught.legend.map(({ name }) => name.key).slice(0, 2)).toEqual(['since.named.laid', 'since.plain.capped']);
  expect(others.flatMap(({ legend }) => legend).every(({ name }) => name.key.startsWith('since.named.'))).toBe(true);
  expect([novice, ...others].map(({ legend }) => legend[0].amount?.key)).toEqual([
    undefined,
    undefined,
    'since.amount',
    'reading.rough',
    'reading.exact',
  ]);
  marked(player);
  expect(player.do(player.see(inspectionView).lifted!.flip).see(changesView)).toMatchObject({
    about: { key: 'since.unseen' },
    marks: null,
  });
});

const cell = (look: keyof typeof CellLook, detail: number): CombFace => ({
  depth: 'deep',
  looks: Uint8Array.of(CellLook[look]),
  details: Uint8Array.of(detail),
  wax: Uint8Array.of(0),
});

test.each([
  ['drawn', 0, 7, 'egg', 1, 'laid'],
  ['egg', 0, 4, 'larva', 1, undefined],
  ['egg', 0, 22, 'egg', 0, 'laid'],
  ['larva', 2, 7, 'cappedBrood', 0, 'capped'],
  ['cappedBrood', 0, 7, 'cappedBrood', 2, undefined],
  ['cappedBrood', 0, 21, 'cappedBrood', 0, 'capped'],
  ['cappedBrood', 2, 4, 'drawn', 0, 'emerged'],
  ['cappedBrood', 0, 4, 'drawn', 0, 'lost'],
  ['larva', 0, 7, 'drawn', 0, 'lost'],
  ['larva', 3, 7, 'sunkenCap', 0, 'lost'],
  ['drawn', 0, 7, 'nectar', 0, 'stored'],
  ['curing', 0, 7, 'cappedHoney', 0, 'sealed'],
  ['ripeHoney', 0, 7, 'drawn', 0, 'eaten'],
  ['foundation', 0, 7, 'drawn', 0, 'drawn'],
] as const)('%s %i, and %i days later %s %i, is marked %s', (was, wasDetail, days, is, detail, change) => {
  expect(CHANGES[changesBetween(cell(was, wasDetail), cell(is, detail), days)[0] - 1]).toBe(change);
});

test('damaged history still loads, and plays as comb that can be drawn', async () => {
  const { sprites } = (await import('#assets/sprites/cells.json', { with: { type: 'json' } })).default;
  const player = afterVisits([0, 6]);
  const whole = asText(watched(player).reel);
  const reels = [1, 2, 3, 4].map((seed) => {
    const random = stream(seed, 'damage');
    const save = structuredClone(player.game.snapshot());
    for (const [name, bytes] of Object.entries(save.blobs))
      if (/^frame(Changes|Looks)/.test(name))
        for (let at = 0; at < bytes.length; at++) if (random.chance(0.03)) bytes[at] = random.next() * 256;
    return new Player(restoreGame(save)).see(timeLapseView).reel;
  });
  expect(reels.map(asText).includes(whole)).toBe(false);
  const used = new Set(reels.flatMap(({ faces }) => layOut(faces[0], 0).map(({ sprite }) => `small/${sprite}`)));
  expect([...used].filter((sprite) => !(sprite in sprites))).toEqual([]);
});
