// Bakes the recipes in assets/sound to Ogg files: all of them, or those that are named.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { RATE } from '../assets/music/synth/filter.ts';
import { RECIPES } from '../assets/sound/index.ts';
import { cook } from '../assets/sound/recipe.ts';
import { encodeOgg } from './audio/ogg.ts';

const FOLDER = join(import.meta.dirname, '../assets/sound/baked');
const QUALITY = 4;

const named = process.argv.slice(2);
const unknown = named.filter((name) => !Object.hasOwn(RECIPES, name));
if (unknown.length > 0) {
  console.error(`No sound is called ${unknown.join(' or ')}. There are: ${Object.keys(RECIPES).join(', ')}.`);
  process.exit(1);
}

mkdirSync(FOLDER, { recursive: true });
const list = { shots: {} as Record<string, number>, loops: {} as Record<string, number> };
for (const [name, recipe] of Object.entries(RECIPES)) {
  if (recipe.kind === 'shot') list.shots[name] = recipe.takes;
  else list.loops[name] = recipe.seconds;
  if (named.length > 0 && !named.includes(name)) continue;
  writeFileSync(join(FOLDER, `${name}.ogg`), await encodeOgg([cook(name, recipe)], RATE, QUALITY));
}
writeFileSync(join(FOLDER, 'list.json'), `${JSON.stringify(list, null, 2)}\n`);
for (const file of readdirSync(FOLDER)) {
  if (file.endsWith('.ogg') && !Object.hasOwn(RECIPES, file.slice(0, -4))) rmSync(join(FOLDER, file));
}
