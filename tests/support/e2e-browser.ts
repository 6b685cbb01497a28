import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { ROOT } from './e2e-build.ts';

const ON_PATH = ['google-chrome', 'google-chrome-stable', 'microsoft-edge', 'chromium', 'chromium-browser'];
const ON_WINDOWS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];
const ON_MAC = ['Google Chrome', 'Microsoft Edge', 'Chromium'];

function installedBrowser(): string | undefined {
  const { env } = process;
  const within = (folders: (string | undefined)[], names: string[]) =>
    folders.flatMap((folder) => (folder ? names.map((name) => join(folder, name)) : []));
  return [
    ...within((env.PATH ?? '').split(delimiter), ON_PATH),
    ...within([env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA], ON_WINDOWS),
    ...ON_MAC.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    chromium.executablePath(),
  ].find(existsSync);
}

function installBrowser(): void {
  console.error('No Chrome, Edge or Chromium was found, so one is being installed for the tests.');
  const run = (file: string, ...args: string[]) =>
    execFileSync(file, args, { stdio: ['ignore', 2, 2], env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    run('apt-get', 'update', '-qq');
    run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', 'chromium');
  } else {
    run(process.execPath, join(ROOT, 'node_modules/@playwright/test/cli.js'), 'install', 'chromium');
  }
}

export function findBrowser(): string {
  if (process.env.CHROME_PATH) return process.env.CHROME_PATH;
  if (!installedBrowser()) installBrowser();
  const found = installedBrowser();
  if (!found) throw new Error('The end-to-end tests need Chrome, Edge or Chromium. Name one in CHROME_PATH.');
  return found;
}
