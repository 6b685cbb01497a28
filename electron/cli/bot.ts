import { Argument, type Command } from 'commander';
import { BOT_NAMES, botYears, type BotName, type Game } from '#simulation/index.ts';
import { writeSaveBytes } from '../storage/disk.ts';
import { beginGame, gameBytes, give } from '../worker/played-game.ts';
import { wholeNumber } from './arguments.ts';
import { printJson } from './output.ts';

const MOST_YEARS = 20;

function playBot(name: BotName, { seed, years, save }: { seed: number; years: number; save?: string }): void {
  const played = beginGame(seed);
  const journalled: Game = { ...played.game, run: (command, sender) => give(played, command, sender) };
  const reports = botYears(journalled, name, seed);
  const taken = Array.from({ length: years }, () => reports.next().value);
  if (save !== undefined) writeSaveBytes(save, gameBytes(played));
  printJson({ stateHash: played.game.stateHash(), years: taken });
}

export function addBotCommand(program: Command): void {
  program
    .command('bot')
    .description('have a bot play the game, and report on each year')
    .addArgument(new Argument('<player>').choices(BOT_NAMES))
    .option('--seed <n>', 'the game’s seed', wholeNumber(0, 2 ** 31 - 1), 1)
    .option('--years <n>', 'how many years to play', wholeNumber(1, MOST_YEARS), 1)
    .option('--save <file>', 'write the finished game to this file')
    .action(playBot);
}
