import { Command } from 'commander';
import { contentCounts } from '#simulation/index.ts';
import manifest from '../../package.json' with { type: 'json' };
import { addBotCommand } from './bot.ts';
import { addColonyCommand } from './colony.ts';
import { printJson } from './output.ts';
import { addPlayCommand } from './play.ts';
import { addReportCommands } from './report.ts';
import { addSaveCommands } from './save.ts';

const program = new Command(manifest.name)
  .description(manifest.description)
  .version(manifest.version)
  .showSuggestionAfterError(false);

addPlayCommand(program);
addColonyCommand(program);
addBotCommand(program);
addSaveCommands(program);
addReportCommands(program);
program
  .command('content')
  .description('count what is in the catalogues')
  .action(() => printJson(contentCounts()));

// A reader such as `head` may stop listening early, which is no fault.
process.stdout.on('error', () => process.exit());

try {
  await program.parseAsync();
} catch (error) {
  // The cause may quote a stranger's file, whose control characters must not reach the terminal.
  const cause = (error instanceof Error ? error.message : String(error)).replaceAll(/\p{Cc}+/gu, ' ');
  program.error(`error: ${cause}`);
}
