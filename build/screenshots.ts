// Plays to each screen and writes PNGs. With names, as in `npm run screenshots -- yard`, it runs only those files.
import { globSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';

const ROOT = join(import.meta.dirname, '..');

const { values, positionals } = parseArgs({ options: { out: { type: 'string' } }, allowPositionals: true });
const folder = resolve(values.out ?? join(ROOT, 'out/screenshots'));
const known = globSync('tests/screenshots/*.ts', { cwd: ROOT }).map((file) => basename(file, '.ts'));

for (const name of positionals.length > 0 ? positionals : known.toSorted()) {
  if (!known.includes(name)) {
    console.error(`There are no screenshots called "${name}". There are: ${known.join(', ')}`);
    process.exit(1);
  }
  const { shoot } = (await import(pathToFileURL(join(ROOT, 'tests/screenshots', `${name}.ts`)).href)) as {
    shoot: (fileFor: (picture: string) => string) => Promise<void>;
  };
  await shoot((picture) => {
    const file = join(folder, `${picture}.png`);
    console.log(file);
    return file;
  });
}
