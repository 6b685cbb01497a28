// Writes what Steamworks asks for about each achievement: its two icons, and its name and description in each language.
import { join } from 'node:path';
import { writeSteamAchievements } from './art/steam-achievements.ts';

const dir = join(import.meta.dirname, '../out/steam-achievements');
writeSteamAchievements(dir);
console.error(`Wrote ${dir}`);
