// Plays the bots and prints each balance target beside what was found. It fails if any does not hold.
import { Command } from 'commander';
import { wholeNumber } from '#electron/cli/arguments.ts';
import type { BotName } from '#simulation/index.ts';
import { FIRST_YEAR, LATER_YEARS, NEGLECT, type Target } from '../tests/balance/targets.ts';
import { trial, type Trial } from '../tests/balance/trial.ts';

const { seeds, years } = new Command('npm run balance --')
  .option('--seeds <n>', 'how many seeds, from 1', wholeNumber(1, 100), 10)
  .option('--years <n>', 'how many years', wholeNumber(1, 20), 5)
  .parse()
  .opts<{ seeds: number; years: number }>();

function play(bot: BotName, length: number): Trial[] {
  return Array.from({ length: seeds }, (_, i) => {
    console.error(`Playing the ${bot} bot on seed ${i + 1}`);
    return trial(bot, i + 1, length);
  });
}

function report(targets: Target[], trials: Trial[]): void {
  for (const target of targets) {
    const { found, holds } = target.measure(trials);
    console.log(`| ${target.name} | ${target.wanted} | ${found} | ${holds ? 'yes' : 'no'} |`);
    if (!holds) process.exitCode = 1;
  }
}

const careful = play('careful', years);
const neglectful = years >= 2 ? play('neglectful', 2) : null;
console.log('| Target | Wanted | Found | Holds |\n| --- | --- | --- | --- |');
report([...FIRST_YEAR, ...(years >= 3 ? LATER_YEARS : [])], careful);
if (neglectful) report([NEGLECT], neglectful);
