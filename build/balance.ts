// Plays the bots and prints each balance target beside what was found. It fails if any does not hold.
import { availableParallelism } from 'node:os';
import { Command } from 'commander';
import Tinypool from 'tinypool';
import { wholeNumber } from '#electron/cli/arguments.ts';
import type { BotName } from '#simulation/index.ts';
import { FIRST_YEAR, FIVE_YEARS, LATER_YEARS, NEGLECT, type Target } from '../tests/balance/targets.ts';
import type { Trial } from '../tests/balance/trial.ts';

const { seeds, years, threads } = new Command('npm run balance --')
  .option('--seeds <n>', 'how many seeds, from 1', wholeNumber(1, 100), 10)
  .option('--years <n>', 'how many years', wholeNumber(1, 20), 5)
  .option('--threads <n>', 'how many games to play at once', wholeNumber(1, 100), availableParallelism())
  .parse()
  .opts<{ seeds: number; years: number; threads: number }>();

const pool = new Tinypool({
  filename: new URL('../tests/balance/worker.ts', import.meta.url).href,
  maxThreads: threads,
});

const play = (bot: BotName): Promise<Trial[]> =>
  Promise.all(
    Array.from({ length: seeds }, async (_, i) => {
      const played = (await pool.run([bot, i + 1, years])) as Trial;
      for (const year of played.years) console.error(`${bot}, seed ${i + 1}: ${JSON.stringify(year)}`);
      if (bot === 'careful')
        console.error(
          `${bot}, seed ${i + 1}, levels on days ${played.levelDays.join(' ')}, has not done: ${played.favorsLeft.join(' ') || '-'}`,
        );
      return played;
    }),
  );

function report(targets: Target[], trials: Trial[]): void {
  for (const target of targets) {
    const { found, holds } = target.measure(trials);
    console.log(`| ${target.name} | ${target.wanted} | ${found} | ${holds ? 'yes' : 'no'} |`);
    if (!holds) process.exitCode = 1;
  }
}

const [careful, neglectful] = await Promise.all([play('careful'), years >= 3 ? play('neglectful') : null]);
await pool.destroy();
console.log('| Target | Wanted | Found | Holds |\n| --- | --- | --- | --- |');
report([...FIRST_YEAR, ...(years >= 3 ? LATER_YEARS : []), ...(years >= 5 ? FIVE_YEARS : [])], careful);
if (neglectful) report(NEGLECT, neglectful);
