// Keeps three saves of today's format, with what they hold and the format's schemas, for every later version to open.
import { copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { loadSaveFile } from '#electron/cli/save.ts';
import { FORMAT_VERSION } from '#simulation/index.ts';
import { factsOf, folderOf, sliceSchemas, STAGES } from './record.ts';

const program = new Command('npm run freeze --').arguments(STAGES.map((stage) => `<${stage}>`).join(' ')).parse();
const folder = folderOf(FORMAT_VERSION);
if (existsSync(folder)) program.error(`error: format ${FORMAT_VERSION} is already frozen`);

function factsIn(file: string) {
  try {
    const { data, game } = loadSaveFile(file);
    if (data.formatVersion === FORMAT_VERSION) return factsOf(game);
    throw new Error(`${file} is in format ${data.formatVersion}. Open it and save it again.`);
  } catch (error) {
    return program.error(`error: ${(error as Error).message}`);
  }
}

const facts = Object.fromEntries(STAGES.map((stage, i) => [stage, factsIn(program.args[i])]));
mkdirSync(folder);
STAGES.forEach((stage, i) => copyFileSync(program.args[i], join(folder, `${stage}.smokehoney`)));
writeFileSync(join(folder, 'facts.json'), `${JSON.stringify(facts, null, 2)}\n`);
writeFileSync(join(folder, 'schemas.json'), `${JSON.stringify(sliceSchemas())}\n`);
console.log(folder);
