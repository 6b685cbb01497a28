// Makes the press kit from the game. With names, as in `npm run press -- logo trailer`, it makes only those parts.
import { mkdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Argument, program } from 'commander';
import { makeCapsules, makeLogos } from './press/art.ts';
import { makeFacts } from './press/facts.ts';
import { ffmpeg } from './press/ffmpeg.ts';
import { makeLoops } from './press/loops.ts';
import { openStudio } from './press/takes.ts';
import { makeTrailer } from './press/trailer.ts';

const OUT = join(import.meta.dirname, '../out');
const TAKES = join(OUT, 'press-takes');

const PARTS: Record<string, (out: string, takes: string) => string[] | Promise<string[]>> = {
  facts: makeFacts,
  logo: makeLogos,
  capsules: makeCapsules,
  screenshots: async (out) => (await openStudio()).photograph(join(out, 'screenshots')),
  loops: makeLoops,
  trailer: makeTrailer,
};
const FILMED = ['loops', 'trailer'];

program
  .name('npm run press --')
  .addArgument(
    new Argument('[parts...]', 'what to make').choices(Object.keys(PARTS)).default(Object.keys(PARTS), 'all'),
  )
  .option('--out <dir>', 'where to put it', join(OUT, 'press'))
  .option('--reuse', 'keep the film of earlier runs, and shoot only what is missing')
  .action(async (parts: string[], { out, reuse }: { out: string; reuse?: true }) => {
    if (parts.some((part) => FILMED.includes(part))) {
      ffmpeg('-version');
      if (!reuse) rmSync(TAKES, { recursive: true, force: true });
    }
    mkdirSync(out, { recursive: true });
    for (const part of parts) console.log((await PARTS[part]!(resolve(out), TAKES)).join('\n'));
  });

await program.parseAsync().catch((error: Error) => program.error(`error: ${error.message}`));
