// Repaints assets/sprites from the painters. With names, as in `npm run art -- icons comb`, it repaints only those.
import { globSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import type { Img } from '#assets/art/paint/img.ts';
import type { Sheet } from '#assets/art/paint/sheet.ts';
import { bothWays } from '#assets/art/paint/soft.ts';
import type { AtlasIndex } from '#shared/domain/atlas.ts';
import { writeInstallerIcons } from './installer-icons.ts';
import { pack } from './pack.ts';
import { colourInk, writePng } from './png.ts';

const ASSETS = join(import.meta.dirname, '../../assets');

function write(name: string, sheet: Sheet, pictures: Record<string, Img>): void {
  const target = join(ASSETS, 'sprites', name);
  if (sheet.output === 'files') {
    for (const old of globSync('**/*.png', { cwd: target })) {
      if (!Object.hasOwn(pictures, old.slice(0, -4).replaceAll('\\', '/'))) rmSync(join(target, old));
    }
    for (const [id, img] of Object.entries(pictures))
      writePng(join(target, `${id}.png`), img, colourInk(sheet.materials), sheet.opacity);
    return;
  }
  const { img, sprites } = pack(name, pictures);
  const index: AtlasIndex = { sprites };
  if (sheet.output === 'indexed') {
    const materials = [...new Set(img.ramp)].filter((material) => material !== null).toSorted();
    index.materials = materials;
    writePng(`${target}.png`, img, (material, step) => (materials.indexOf(material) << 16) | (Math.max(0, step) << 8));
  } else {
    writePng(`${target}.png`, img, colourInk(sheet.materials));
  }
  writeFileSync(`${target}.json`, `${JSON.stringify(index)}\n`);
}

/** `soft/` holds soft comb's twins: each file that differs, and the whole of any atlas that does. */
function bake(name: string, sheet: Sheet): void {
  const { usual, softened = {} } = bothWays(() => sheet.paint());
  write(name, sheet, usual);
  for (const ending of ['', '.png', '.json'])
    rmSync(join(ASSETS, 'sprites/soft', name + ending), { recursive: true, force: true });
  const changed = Object.entries(softened).filter(([id, img]) => !isDeepStrictEqual(img, usual[id]));
  if (changed.length > 0)
    write(`soft/${name}`, sheet, sheet.output === 'files' ? Object.fromEntries(changed) : softened);
}

const files = new Map(
  globSync('art/**/*.sheet.ts', { cwd: ASSETS }).map((file) => [basename(file, '.sheet.ts'), file]),
);
const names = process.argv.length > 2 ? process.argv.slice(2) : [...files.keys()];
for (const name of names) {
  const file = files.get(name);
  if (!file) {
    console.error(`There is no sheet called "${name}". The sheets are: ${[...files.keys()].join(', ')}`);
    process.exit(1);
  }
  const { sheet } = (await import(pathToFileURL(join(ASSETS, file)).href)) as { sheet: Sheet };
  bake(name, sheet);
  if (name === 'launcher') await writeInstallerIcons();
  console.error(`Painted ${name}`);
}
