import { truncateSync, writeFileSync } from 'node:fs';
import { writeBackup } from '#electron/storage/backups.ts';
import { slotFile } from '#electron/storage/data-folder.ts';
import { decodeSave, encodeSave } from '#electron/storage/save-file.ts';
import { writeSlot } from '#electron/storage/slots.ts';
import { beginGame, gameBytes } from '#electron/worker/played-game.ts';
import { DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import type { Looks } from '#shared/domain/keeper.ts';
import { LANDMARKS, type Postcard } from '#shared/domain/postcard.ts';
import { PAINTS } from '#shared/domain/woodenware.ts';

const hives = (count: number, supers: number): Postcard['hives'] =>
  Array.from({ length: count }, (_, hive) => ({
    alive: true,
    boxes: Array.from({ length: 2 + ((hive * 5) % (supers + 1)) }, (_box, box) => [
      box < 2 ? 'deep' : 'super',
      PAINTS[(hive * 2 + box * hive) % PAINTS.length]!,
    ]),
  }));

const GAMES: [player: string, day: number, hour: number, Partial<Looks>, Partial<Postcard>][] = [
  [
    'Marisol',
    4 * DAYS_A_YEAR + 80,
    13,
    { skin: 'bronze', hairStyle: 'braid', hairColour: 'black' },
    { season: 'summer', built: [...LANDMARKS], hives: hives(12, 3) },
  ],
  [
    'Wren',
    DAYS_A_YEAR + 150,
    17.5,
    { hairStyle: 'bob', hairColour: 'copper' },
    { season: 'fall', built: ['honey-house'], hives: hives(5, 1) },
  ],
  [
    'Theo',
    DAYS_A_YEAR + 190,
    11,
    { skin: 'deep', hairStyle: 'fade' },
    { season: 'winter', sky: 'cold', falling: 'snow', built: ['honey-house', 'workshop', 'fence'], hives: hives(4, 0) },
  ],
  ['June', 70, 23, { hairStyle: 'waves', hairColour: 'silver' }, { season: 'summer', hives: hives(3, 2) }],
  ['Ash', 20, 9, { hairStyle: 'locs' }, { sky: 'rainy', falling: 'rain' }],
];

/** Adds slots whose labels show other yards in other seasons. The last is cut short, and one more is no save at all. */
export function fillAlbum(dataDir: string): void {
  const save = decodeSave(gameBytes(beginGame(1)));
  for (const [i, [player, day, hour, looks, yard]] of GAMES.entries()) {
    const postcard = { ...save.postcard, sky: 'sunny' as const, ...yard };
    const count = postcard.hives.length;
    const header = { player, day, minute: hour * 60, cents: 91_350 * count, level: count, hives: count };
    const savedAt = save.savedAt - (i + 1) * 3_600_000;
    const bytes = encodeSave({
      ...save,
      savedAt,
      postcard,
      header: { ...header, looks: { ...save.header.looks, ...looks } },
    });
    writeSlot(dataDir, player, bytes);
    writeBackup(dataDir, player, day, bytes);
  }
  truncateSync(slotFile(dataDir, 'Ash'), 9000);
  writeFileSync(slotFile(dataDir, 'shopping list'), 'Buy sugar.');
}
