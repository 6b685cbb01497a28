import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeBackup } from '#electron/storage/backups.ts';
import { journalOf, lineOf, record } from '#electron/storage/journal.ts';
import { readSlot, writeSlot } from '#electron/storage/slots.ts';
import { gameBytes, loadGame } from '#electron/worker/played-game.ts';
import { tick } from '#shared/contracts/clock.ts';
import { step } from '#shared/contracts/world.ts';
import { BEE_DAYS_A_YEAR, DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import type { SaveData } from '#shared/protocol/saves.ts';
import { recordLife } from '#simulation/biology/history/index.ts';
import { numberOf, writeOn } from '#simulation/features/timelapse/pages.ts';
import { restoreGame } from '#simulation/index.ts';
import { stream } from '#simulation/kernel/random.ts';
import { liftBytes, restoreBytes } from '#simulation/saves/blobs.ts';
import { hiveOf } from '../biology/hives.ts';
import { beginsANight, cared, eachPatch } from '../support/kept-hive.ts';
import { withCappedSuper } from '../support/situations.ts';

const HIVES = 20;
const SECONDS_PLAYED = 5 * 15 * 3600;
const RUNS = 5;
const LAPSE_DAYS = 12 * 7;

/**
 * Gives every hive all the history that it could have: a record of nearly two years, and twelve weeks of time-lapse for
 * each frame. Both are those of one cared-for hive, and each hive has its own copy of the bytes.
 */
function withHistory(save: SaveData): SaveData {
  const slices = restoreBytes(save.slices, save.blobs) as any;
  const { clock, hives, chronicle, frameChanges } = slices;
  const nights: [number, Uint8Array][][] = [];
  let dusk = hiveOf('overwintered', { supers: 2 });
  const { record } = recordLife({ id: 'bench', seed: 2, site: 'home' }, dusk, 2 * BEE_DAYS_A_YEAR - 1, (found) => {
    if (beginsANight(found.colony.today)) {
      nights.push([]);
      eachPatch(dusk, found, (place, patch) => nights.at(-1)!.push([place, patch.slice()]));
      dusk = found;
    }
    return cared(found);
  });
  if (record.diedOn !== null) throw new Error('The colony died, so this was not a full history');
  chronicle.kept = hives.all.map(({ id }) => ({
    hive: id,
    name: { key: 'hive.name', values: { number: 1 } },
    record: { ...structuredClone(record), id },
  }));
  chronicle.evenings = Object.fromEntries(
    hives.all.map(({ id, colony, boxes }) => [
      id,
      {
        colony,
        site: 'home',
        layout: { boxes: boxes.map(({ depth, frames }) => ({ depth, frames })), excluderAbove: 1 },
      },
    ]),
  );
  // The busiest twelve weeks. Each hive has them in another order, or a day would pack far better than a real one.
  const summer = nights.slice(56, 56 + LAPSE_DAYS);
  frameChanges.pages = summer.flatMap((_, i) =>
    writeOn([], clock.day - LAPSE_DAYS + 1 + i, (add) => {
      for (const [nth, { boxes }] of hives.all.entries()) {
        const patches = summer[(i + 4 * nth) % LAPSE_DAYS];
        const ids = boxes.flatMap(({ frames }) => frames);
        for (const [place, patch] of patches) if (ids[place]) add(numberOf(ids[place]), 0, patch);
      }
    }),
  );
  const blobs = {};
  const lifted = Object.entries(slices).map(([id, slice]) => [id, liftBytes(slice, id, blobs)]);
  return { ...save, slices: Object.fromEntries(lifted), blobs };
}

/** A Year 5 summer, with a copy of a strong hive of two deeps and two supers on each stand. */
function fullYard() {
  const save = structuredClone(withCappedSuper().game.snapshot());
  const { clock, frames, hives } = save.slices as any;
  clock.day += 4 * DAYS_A_YEAR;
  const [strong, young] = hives.all;
  for (const id of young.boxes.flatMap((box) => box.frames)) delete frames.byId[id];
  const copyFrame = (of: string) => {
    const id = `f${++frames.made}`;
    frames.byId[id] = { ...JSON.parse(JSON.stringify(frames.byId[of]).replace(`/${of}"`, `/${id}"`)), id };
    save.blobs[`frames/byId/${id}`] = save.blobs[`frames/byId/${of}`];
    return id;
  };
  hives.all = [strong];
  for (let stand = 1; stand < HIVES; stand++) {
    const boxes = strong.boxes.map((box) => ({
      ...box,
      id: `b${++hives.boxesMade}`,
      frames: box.frames.map((id) => id && copyFrame(id)),
    }));
    const number = ++hives.hivesMade;
    hives.all.push({ ...strong, id: `h${number}`, number, stand, boxes, excluderOn: boxes[1].id });
  }
  return restoreGame(withHistory(save));
}

/** As long as five years of play would make it: a tick and a step for each second. It is not one that would replay. */
function longJournal() {
  const journal = journalOf([]);
  const random = stream(1, 'journal');
  for (let second = 0, x = 20, y = 20; second < SECONDS_PLAYED; second++) {
    x = (x + random.pick([49, 0, 1])) % 50;
    y = (y + random.pick([39, 0, 1])) % 40;
    record(journal, lineOf(tick({}), 'host'));
    record(journal, lineOf(step({ x, y }), 'player'));
  }
  return journal;
}

function medianMs(work: () => unknown): number {
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return Math.round(times.toSorted((a, b) => a - b)[RUNS >> 1]);
}

export function measure() {
  const played = { game: fullYard(), journal: longJournal() };
  const { day, hives } = played.game.header();
  const folder = mkdtempSync(join(tmpdir(), 'smoke-and-honey-'));
  const saveMs = medianMs(() => {
    const bytes = gameBytes(played);
    writeSlot(folder, 'bench', bytes);
    writeBackup(folder, 'bench', day, bytes);
  });
  const loadMs = medianMs(() => loadGame(readSlot(folder, 'bench')));
  const saveMb = Number((readSlot(folder, 'bench').length / 2 ** 20).toFixed(2));
  rmSync(folder, { recursive: true });
  return { saveMs, loadMs, saveMb, saveHives: hives };
}
