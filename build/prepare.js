// Builds after an install from source. This is plain JavaScript because Node 24 may not be there yet.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, realpathSync, renameSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { npm_config_global: isGlobal, npm_package_name: name, _PACOTE_NO_PREPARE_: isInGitClone } = process.env;

const run = (command) => execSync(`${command} --global=false --prefix=.`, { stdio: 'inherit' });

/**
 * `npm install -g GIT_URL` passes its -g on to the install that it runs in its temporary clone. That one fetches no
 * build tools, and sets the half-installed package aside for a link to the clone, which is about to be deleted.
 */
function undoStrayGlobalInstall() {
  const modules = execSync('npm root -g', { encoding: 'utf8' }).trim();
  const link = join(modules, name);
  const setAside = readdirSync(modules).find((entry) => entry.startsWith(`.${name}-`));
  if (setAside && existsSync(link) && realpathSync(link) === realpathSync('.')) {
    unlinkSync(link);
    renameSync(join(modules, setAside), link);
  }
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund');
}

if (isGlobal && isInGitClone) undoStrayGlobalInstall();
run('npm run -s build');
