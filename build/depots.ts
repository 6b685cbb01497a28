import { join } from 'node:path';
import { Command } from 'commander';
import { writeDepots } from './steam/depots.ts';

const command = new Command('npm run depots --')
  .description('Writes the scripts that steamcmd uploads from.')
  .option('--demo', 'for the demo', false)
  .option('--branch <name>', 'a beta branch to set the build live on')
  .parse();

try {
  const script = writeDepots(join(import.meta.dirname, '..'), command.opts<{ demo: boolean; branch?: string }>());
  console.log(`To upload: steamcmd +login ACCOUNT +run_app_build "${script}" +quit`);
} catch (error) {
  command.error((error as Error).message);
}
