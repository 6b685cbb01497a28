import { expect, test } from 'vitest';
import { openBook } from '#shared/contracts/book.ts';
import { inspectionView } from '#shared/contracts/inspection.ts';
import { reelOffersView, timeLapseView } from '#shared/contracts/timelapse.ts';
import { beeDayOf } from '#shared/domain/calendar.ts';
import { CellLook } from '#shared/domain/comb.ts';
import { applyPatch, blankLikeness, faceOf, patchBack, patchOfSide } from '#simulation/biology/index.ts';
import { workersIn } from '#simulation/biology/colony/colony.ts';
import { restoreBytes } from '#simulation/saves/blobs.ts';
import { Player } from '../support/player.ts';
import { edited, withYardSetUp } from '../support/situations.ts';
import { act, asText, historyBytes, lift } from '../support/timelapse.ts';

function slicesOf(player: Player): any {
  const { slices, blobs } = player.game.snapshot();
  return restoreBytes({ frames: slices.frames, hives: slices.hives }, blobs);
}

const fromBook = (player: Player) => {
  const { reel } = player.do(player.do(openBook({ ledger: false })).see(reelOffersView).h1).see(timeLapseView);
  player.leave();
  return reel;
};

test('every day of twelve weeks replays as it was, and is kept for a year after the last look', () => {
  const player = withYardSetUp();
  const id = slicesOf(player).hives.all[0].boxes[1].frames[4];
  const truth = new Map<number, string>();
  const note = () =>
    truth.set(player.status.day, asText(faceOf(slicesOf(player).frames.byId[id], 0, beeDayOf(player.status.day))));
  for (note(); player.status.day < 120 || player.status.weather.sky !== 'sunny'; note()) player.rest('tomorrow');
  const last = player.status.day;
  const { reel } = lift(player).do(act(player, 'time-lapse')).see(timeLapseView);
  expect([reel.firstDay, reel.faces.length]).toEqual([last - 84, 85]);
  expect(reel.faces.findIndex((face, i) => asText(face) !== truth.get(reel.firstDay + i))).toBe(-1);

  player.leave().restTo(last + 224);
  expect(asText(fromBook(player)) === asText(reel)).toBe(true);
  player.restTo(last + 232);
  expect(asText(fromBook(player).faces)).toBe(asText(reel.faces.slice(-1)));
  expect((player.game.snapshot().slices.frameChanges as any).pages.length).toBeLessThanOrEqual(84);
});

test('mites, virus and moths are recorded just as they show, and hidden mites not at all', () => {
  const player = edited(withYardSetUp().restTo(40), ({ hives }) => void (hives.all[0].colony.mitesRiding += 12_000));
  const shown = new Set<number>();
  let frames = slicesOf(player.restTo(52)).frames.byId;
  for (let night = 0; night < 14; night++) {
    const next = slicesOf(player.restTo(player.status.day + 1)).frames.byId;
    for (const id of slicesOf(player).hives.all[0].boxes[1].frames.slice(3, 7)) {
      const before = { ...frames[id], ...(night % 5 === 0 && { spoil: { webbing: 0.41, slime: 0.13 } }) };
      const likeness = blankLikeness(id, 'deep');
      applyPatch(likeness, patchOfSide(next[id], 1));
      applyPatch(likeness, patchBack(before, next[id]));
      const face = faceOf(before, 1, before.tendedOn);
      expect(asText(faceOf(likeness, 1, before.tendedOn)) === asText(face)).toBe(true);
      for (const look of face.looks) shown.add(look);

      const size = before.cells.length / 4;
      const clean = { ...before, cells: before.cells.map((byte, at) => (isHiddenMite(at) ? 0 : byte)) };
      function isHiddenMite(at: number) {
        const cell = at - 3 * size;
        return (
          cell >= 0 && (before.cells[cell] & 15) === 9 && ((before.tendedOn - before.cells[size + cell]) & 255) >= 9
        );
      }
      expect(asText(patchOfSide(clean, 1))).toBe(asText(patchOfSide(before, 1)));
    }
    frames = next;
  }
  expect([...shown]).toEqual(
    expect.arrayContaining([CellLook.mite, CellLook.chewedCap, CellLook.frass, CellLook.webbing]),
  );
});

test('a strong hive’s twelve busiest weeks, with weekly visits, take no more than 1 MB', () => {
  const player = new Player().addToHive('h1', 'excluder', 'drawn-super', 'drawn-super');
  let [most, bees] = [0, 0];
  for (let day = 7; day <= 133; day += 7) {
    lift(player.restTo(day));
    for (const frame of [3, 5, 6])
      player.do(player.see(inspectionView).frames[frame].lift).do(player.see(inspectionView).lifted!.flip);
    while (player.activity) player.leave();
    const hive = slicesOf(player).hives.all[0];
    most = Math.max(
      most,
      historyBytes(
        player,
        hive.boxes.flatMap(({ frames }) => frames),
      ),
    );
    bees = Math.max(bees, workersIn(hive.colony));
  }
  // Bob’s hive peaks at 35,000 to 39,000 workers over five seeds.
  expect(bees).toBeGreaterThan(35_000);
  expect(most).toBeGreaterThan(400_000);
  expect(most).toBeLessThan(2 ** 20);
});
