import type { Command } from 'commander';
import { dateOf, DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import { restoreGame, type Game } from '#simulation/index.ts';
import { readSaveBytes } from '../storage/disk.ts';
import { decodeSave, type Save } from '../storage/save-file.ts';
import { replay } from '../worker/replay.ts';
import { printJson } from './output.ts';

export function loadSaveFile(file: string): Save & { game: Game } {
  try {
    const save = decodeSave(readSaveBytes(file));
    return { ...save, game: restoreGame(save.data) };
  } catch (error) {
    throw new Error(`${file}: ${(error as Error).message}`, { cause: error });
  }
}

function check(file: string): void {
  const { data, game } = loadSaveFile(file);
  const { player, day, hives } = game.header();
  printJson({
    formatVersion: data.formatVersion,
    player,
    year: dateOf(day).year,
    day: (day % DAYS_A_YEAR) + 1,
    hives,
    stateHash: game.stateHash(),
  });
}

function checkReplay(file: string): void {
  const { data, journal, game } = loadSaveFile(file);
  const replayed = replay(data.seed, journal);
  const stateHash = replayed.game.stateHash();
  if (stateHash !== game.stateHash()) throw new Error(`${file}: Its journal does not lead to the game that it holds.`);
  printJson({ seed: data.seed, commands: replayed.commands, stateHash });
}

export function addSaveCommands(program: Command): void {
  const save = program.command('save').description('look at a save file, without changing it');
  save.command('check').description('load it fully, and describe it').argument('<file>').action(check);
  save.command('replay').description('play its journal again from its seed').argument('<file>').action(checkReplay);
  save.allowExcessArguments().action(() => save.error('error: save takes "check FILE" or "replay FILE"'));
}
