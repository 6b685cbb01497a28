import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { journalOf, lineOf, record } from '#electron/storage/journal.ts';
import { listSlots, readSlot, writeSlot } from '#electron/storage/slots.ts';
import { createFeed } from '#electron/worker/feed.ts';
import { loadGame } from '#electron/worker/played-game.ts';
import { save as saveSitting, type Sitting } from '#electron/worker/sitting.ts';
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
import { Player } from '../support/player.ts';
import { withCappedSuper } from '../support/situations.ts';

const HIVES = 20;
const SECONDS_PLAYED = 5 * 15 * 3600;
const RUNS = 5;
const SLOTS = 30;
const LAPSE_DAYS = 12 * 7;
const YEARS_PLAYED = 4;
/** Short of two years by enough that the nights between the saves do not push out the first. */
const RECORDED_DAYS = 2 * BEE_DAYS_A_YEAR - 15;

/**
 * Gives every hive all the history that it could have: a record of nearly two years, and twelve weeks of time-lapse for
 * each frame. Both are those of one cared-for hive, and each hive has its own copy of the bytes.
 */
function withHistory(save: SaveData): SaveData {
  const slices = restoreBytes(save.slices, save.blobs) as any;
  const { clock, hives, chronicle, frameChanges } = slices;
  const nights: [number, Uint8Array][][] = [];
  let dusk = hiveOf('overwintered', { supers: 2 });
  const { record } = recordLife({ id: 'bench', seed: 2, site: 'home' }, dusk, RECORDED_DAYS, (found) => {
    if (beginsANight(found.colony.today)) {
      nights.push([]);
      eachPatch(dusk, found, (place, patch) => nights.at(-1)!.push([place, patch.slice()]));
      dusk = found;
    }
    return cared(found);
  });
  if (record.diedOn !== null) throw new Error('The colony died, so this was not a full history');
  // A night adds only to a record that ends where it begins. Any other is put away, and soon forgotten.
  const later = chronicle.kept[0].record.until + YEARS_PLAYED * BEE_DAYS_A_YEAR - record.until;
  const upToToday = {
    ...record,
    from: record.from + later,
    until: record.until + later,
    chapters: record.chapters.map((chapter) => ({ ...chapter, from: chapter.from + later })),
  };
  chronicle.kept = hives.all.map(({ id }) => ({
    hive: id,
    name: { key: 'hive.name', values: { number: 1 } },
    record: { ...structuredClone(upToToday), id },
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
  clock.day += YEARS_PLAYED * DAYS_A_YEAR;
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

/** `before` is not timed. */
function medianMs(runs: number, work: () => unknown, before = (): unknown => null): number {
  const times = Array.from({ length: runs }, () => {
    before();
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return Math.round(times.toSorted((a, b) => a - b)[runs >> 1]);
}

export function measure({ runs = RUNS, slots = SLOTS } = {}) {
  const game = fullYard();
  const sitting: Sitting = {
    game,
    journal: longJournal(),
    slot: 'bench',
    unsaved: true,
    autosaveDue: false,
    latestMs: 0,
  };
  const folder = mkdtempSync(join(tmpdir(), 'smoke-and-honey-'));
  const feed = createFeed(() => {});
  const save = () => saveSitting(sitting, feed, folder);
  const player = new Player(game);
  save();
  const saveMs = medianMs(runs, save, () => player.rest('tomorrow'));
  const loadMs = medianMs(runs, () => loadGame(readSlot(folder, 'bench')));
  const bytes = readSlot(folder, 'bench');
  for (let copy = 1; copy < slots; copy++) writeSlot(folder, `copy-${copy}`, bytes);
  const { kept } = game.snapshot().slices.chronicle as any;
  const saveHives = kept.filter(({ record }) => record.until - record.from > RECORDED_DAYS).length;
  const listSavesMs = medianMs(runs, () => listSlots(folder));
  rmSync(folder, { recursive: true });
  return { saveMs, loadMs, saveMb: Number((bytes.length / 2 ** 20).toFixed(2)), listSavesMs, saveHives };
}
