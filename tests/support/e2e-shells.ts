import { join } from 'node:path';
import { _electron, chromium, type Browser, type Page } from '@playwright/test';
import { ELECTRON_FLAGS, findElectron } from '#electron/host/find-electron.ts';
import { launchArguments, type Launch } from '#electron/host/launch.ts';
import { findBrowser } from './e2e-browser.ts';
import { builtBin, builtGame } from './e2e-build.ts';
import { serve } from './e2e-process.ts';

/** A running shell, whose page is not loaded until `load` is called. */
export interface Shell {
  page: Page;
  load: () => Promise<unknown>;
  /** Does whatever exports a save, and has it written to `file`. */
  catchExport: (file: string, act: () => Promise<unknown>) => Promise<void>;
  /** Settles when the game has quit. */
  exited: Promise<unknown>;
  stderr: () => string;
  /** Ends everything at once, without saving. */
  kill: () => Promise<unknown>;
}

const UNWANTED_FEATURES = [
  // Each context has a window, whose toolbar and address bar would load web pages of their own.
  'InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup',
  'SpareRendererForSitePerProcess',
  // Chromium reads only the last list, so Playwright's own is repeated.
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable',
  'LensOverlay,MediaRouter,PaintHolding,SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning',
  'AvoidCorsURLLoaderRestartOnRedirect,TcpPortRandomizationWin,OptimizationHints,NetworkTimeServiceQuerying',
  'AimEnabled,PreconnectToSearch,msForceBrowserSignIn,msEdgeUpdateLaunchServicesPreferredVersion',
];

const launchBrowser = () =>
  chromium.launch({
    executablePath: findBrowser(),
    // A player sees scroll bars, and they take room.
    ignoreDefaultArgs: ['--hide-scrollbars'],
    args: ['--disable-gpu', '--disable-quic', `--disable-features=${UNWANTED_FEATURES.join(',')}`],
  });

let shared: { browser?: Promise<Browser> } | undefined;

/** Every game opened meanwhile has a fresh context in one browser, which saves starting a browser for each. */
export async function sharingABrowser(work: () => Promise<void>) {
  shared = {};
  await work();
  await (await shared.browser)?.close();
  shared = undefined;
}

async function browserShell({ dataDir, file, seed }: Launch): Promise<Shell> {
  const args = ['play', ...(file ? [file] : []), '--browser', '--no-open', '--data-dir', dataDir, '--seed', `${seed}`];
  const served = await serve(process.execPath, [builtBin(), ...args]);
  const browser = await (shared ? (shared.browser ??= launchBrowser()) : launchBrowser());
  const page = await (await browser.newContext()).newPage();
  return {
    page,
    load: () => page.goto(served.address),
    async catchExport(target, act) {
      const [download] = await Promise.all([page.waitForEvent('download'), act()]);
      await download.saveAs(target);
    },
    exited: served.exited,
    stderr: served.stderr,
    kill: () => Promise.all([served.kill(), (shared ? page.context() : browser).close()]),
  };
}

async function electronShell(binary: string, launch: Launch): Promise<Shell> {
  const args = [join(builtGame(), 'main/index.js'), ...ELECTRON_FLAGS, ...launchArguments(launch)];
  const app = await _electron.launch({ executablePath: binary, args });
  const exited = new Promise((resolve) => app.once('close', resolve));
  let stderr = '';
  app.on('console', (line) => line.type() === 'error' && (stderr += line.text()));
  const page = await app.firstWindow();
  await page.waitForLoadState();
  return {
    page,
    load: () => page.reload(),
    async catchExport(target, act) {
      const written = app.evaluate(
        ({ session }, path) =>
          new Promise<void>((resolve) =>
            session.defaultSession.once('will-download', (_event, item) => {
              item.setSavePath(path);
              item.once('done', () => resolve());
            }),
          ),
        target,
      );
      await Promise.all([written, act()]);
    },
    exited,
    stderr: () => stderr,
    async kill() {
      await app.evaluate((electron) => electron.app.exit()).catch(() => {});
      await exited;
    },
  };
}

/** Electron's binary, or nothing for the browser shell. SMOKE_AND_HONEY_SHELL insists on `electron` or `browser`. */
export function chooseShell(): string | null {
  const wanted = process.env.SMOKE_AND_HONEY_SHELL;
  if (wanted === 'browser') return null;
  const found = findElectron();
  if ('missing' in found && wanted === 'electron') throw new Error(`${found.missing}.`);
  process.env.SMOKE_AND_HONEY_SHELL = 'binary' in found ? 'electron' : 'browser';
  return 'binary' in found ? found.binary : null;
}

export function startShell(launch: Launch): Promise<Shell> {
  const binary = chooseShell();
  return binary ? electronShell(binary, launch) : browserShell(launch);
}
