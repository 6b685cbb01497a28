import { join, resolve } from 'node:path';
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

/** A packed game to drive in place of the working tree. */
export const PACKED = process.env.SMOKE_AND_HONEY_EXECUTABLE && resolve(process.env.SMOKE_AND_HONEY_EXECUTABLE);

/** Playwright gives the like of these to a browser, but not to an Electron that is named by its path. */
const AS_IN_A_BROWSER = [
  '--disable-backgrounding-occluded-windows',
  '--disable-renderer-backgrounding',
  '--disable-background-timer-throttling',
  '--enable-unsafe-swiftshader',
  '--force-device-scale-factor=1',
  '--force-color-profile=srgb',
  '--use-mock-keychain',
  '--password-store=basic',
  '--mute-audio',
  '--lang=en-US',
];

async function electronShell(binary: string, { file, ...launch }: Launch): Promise<Shell> {
  const entry = PACKED ? [] : [join(builtGame(), 'main/index.js')];
  const args = [...entry, ...ELECTRON_FLAGS, ...AS_IN_A_BROWSER, ...launchArguments(launch)];
  const app = await _electron.launch({ executablePath: binary, args, locale: 'en-US' });
  const exited = new Promise((settle) => app.once('close', settle));
  let stderr = '';
  app.on('console', (line) => line.type() === 'error' && (stderr += `${line.text()}\n`));
  // Nobody would answer a native dialog, so one fails the test instead of hanging it.
  await app.evaluate(({ dialog }) => {
    const refuse = (...args: unknown[]) => {
      console.error(`Error: a native dialog was opened: ${JSON.stringify(args.at(-1))}`);
      return Promise.resolve({ response: 0, checkboxChecked: false });
    };
    Object.assign(dialog, { showMessageBox: refuse, showErrorBox: refuse });
  });
  const page = await app.firstWindow();
  await page.waitForURL(/^app:/);
  // Windows and macOS servers ask for reduced motion, which the game would take as its default.
  await page.emulateMedia({ reducedMotion: 'no-preference', forcedColors: 'none' });
  return {
    page,
    // The first page has none of the test's scripts. A game given to it would run its clock, and remark on the reload.
    async load() {
      await page.reload();
      if (!file) return;
      await app.evaluate((electron, path) => electron.app.emit('open-file', { preventDefault() {} }, path), file);
      await page.waitForFunction(() => {
        const { phase, problem } = (window as any).useClient.getState().session;
        return phase === 'playing' || problem;
      });
    },
    async catchExport(target, act) {
      // The listener must be there before the download is, or the system's save dialog opens.
      const download = await app.evaluateHandle(
        ({ session }, path) => ({
          state: new Promise<string>((settle) =>
            session.defaultSession.once('will-download', (_event, item) => {
              item.setSavePath(path);
              item.once('done', (_done, state) => settle(state));
            }),
          ),
        }),
        resolve(target),
      );
      await act();
      const state = await download.evaluate((one) => one.state);
      if (state !== 'completed') throw new Error(`The download was ${state}.`);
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
  if (PACKED) return PACKED;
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
