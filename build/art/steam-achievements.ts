import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { ACHIEVEMENT_IDS, SECRET_ACHIEVEMENTS, steamNameOf } from '#shared/domain/achievements.ts';
import { coloursOf } from '#shared/domain/materials.ts';
import { entriesOf } from '../catalogue.ts';
import { encoded } from './png.ts';

const SPRITES = join(import.meta.dirname, '../../assets/sprites/achievements');
const STEAM_PX = 256;

/** The badge enlarged on cloth, so that the icon is an opaque square. */
export function onCloth(sprite: string, cloth: number): Buffer {
  const badge = PNG.sync.read(readFileSync(join(SPRITES, `${sprite}.png`)));
  const icon = new PNG({ width: STEAM_PX, height: STEAM_PX });
  const shrunk = (at: number): number => Math.floor((at * badge.width) / STEAM_PX);
  for (let i = 0; i < STEAM_PX * STEAM_PX; i++) {
    const rgba = badge.data.readUInt32BE((shrunk(Math.floor(i / STEAM_PX)) * badge.width + shrunk(i % STEAM_PX)) * 4);
    icon.data.writeUInt32BE(rgba & 255 ? rgba : cloth * 256 + 255, i * 4);
  }
  return encoded(icon);
}

/** One tab-separated row for each achievement, in the order of Steamworks' own form. */
export function achievementTable(language: string): string {
  const entries = entriesOf(language);
  const text = (wanted: string): string => {
    const entry = entries.find(({ key }) => key === wanted);
    if (!entry) throw new Error(`assets/locales/${language} has no message "${wanted}"`);
    return entry.text;
  };
  const rows = ACHIEVEMENT_IDS.map((id) => [
    steamNameOf(id),
    text(`achievement.${id}`),
    text(`achievement.${id}.about`),
    SECRET_ACHIEVEMENTS.includes(id) ? 'yes' : 'no',
    `${steamNameOf(id)}.png`,
    `${steamNameOf(id)}_locked.png`,
  ]);
  const head = ['API name', 'Display name', 'Description', 'Hidden', 'Achieved icon', 'Unachieved icon'];
  return [head, ...rows].map((row) => `${row.join('\t')}\n`).join('');
}

export function writeSteamAchievements(dir: string): void {
  rmSync(dir, { recursive: true, force: true });
  mkdirSync(dir, { recursive: true });
  for (const id of ACHIEVEMENT_IDS) {
    writeFileSync(join(dir, `${steamNameOf(id)}.png`), onCloth(id, coloursOf('leaf')[1]!));
    writeFileSync(join(dir, `${steamNameOf(id)}_locked.png`), onCloth(`${id}-locked`, coloursOf('stone')[0]!));
  }
  for (const language of ['en', 'es'])
    writeFileSync(join(dir, `achievements-${language}.tsv`), achievementTable(language));
}
