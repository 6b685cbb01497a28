// Runs each file of tests/bench in a process of its own, so that none warms up or fills the heap for another.
import { execFileSync } from 'node:child_process';
import { globSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Command, Option } from 'commander';

const FOLDER = join(import.meta.dirname, '../tests/bench');
const MEASURE = `
  const { measure } = await import(process.getBuiltinModule('node:url').pathToFileURL(process.argv[1]));
  console.log(JSON.stringify(await measure()));`;

const known = globSync('*.ts', { cwd: FOLDER })
  .map((file) => basename(file, '.ts'))
  .toSorted();

const { json, only } = new Command('npm run bench --')
  .option('--json', 'print one object')
  .addOption(new Option('--only <name>', 'run one benchmark').choices(known))
  .parse()
  .opts<{ json?: boolean; only?: string }>();

const figures: Record<string, number | string> = {};
for (const name of only ? [only] : known) {
  console.error(`Measuring ${name}`);
  const args = ['--expose-gc', '--input-type=module', '--eval', MEASURE, join(FOLDER, `${name}.ts`)];
  const printed = execFileSync(process.execPath, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
  for (const [key, value] of Object.entries(JSON.parse(printed) as typeof figures)) {
    // A key that two benchmarks share, such as draw calls, is reported at its worst.
    const before = figures[key];
    figures[key] = typeof before === 'number' && typeof value === 'number' ? Math.max(before, value) : value;
  }
}

if (json) console.log(JSON.stringify(figures, null, 2));
else for (const [key, value] of Object.entries(figures)) console.log(`${key.padEnd(24)} ${value}`);
