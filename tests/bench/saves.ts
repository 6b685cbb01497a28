import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeBackup } from '#electron/storage/backups.ts';
import { journalOf, lineOf, record } from '#electron/storage/journal.ts';
import { readSlot, writeSlot } from '#electron/storage/slots.ts';
import { gameBytes, loadGame } from '#electron/worker/played-game.ts';
import { tick } from '#shared/contracts/clock.ts';
import { step } from '#shared/contracts/world.ts';
import { DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import { PLACES } from '#shared/maps/index.ts';
import { restoreGame } from '#simulation/index.ts';
import { stream } from '#simulation/kernel/random.ts';
import { withCappedSuper } from '../support/situations.ts';

const HIVES = Math.min(20, PLACES.home.hiveStands.length);
const SECONDS_PLAYED = 5 * 15 * 3600;
const RUNS = 5;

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
  return restoreGame(save);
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
