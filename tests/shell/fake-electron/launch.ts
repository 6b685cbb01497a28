import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { builtGame } from '../../support/e2e-build.ts';
import { tempFolder } from '../../support/temp-folder.ts';
import { testWindow } from '../../support/window.ts';
import { fakeElectron } from './index.ts';

type Options = Parameters<typeof fakeElectron>[0] & { dataDir?: string; args?: string[] };

export const hasQuit = (state: { hasQuit: boolean }) =>
  vi.waitUntil(() => state.hasQuit, { timeout: 50_000, interval: 10 });

/** Runs the built main bundle up to the moment before Electron would be ready. */
export async function load({ dataDir = join(tempFolder(), 'data'), args = [], ...machine }: Options = {}) {
  const { api, state } = fakeElectron(machine);
  vi.resetModules();
  vi.doMock('electron', () => api);
  vi.spyOn(process, 'argv', 'get').mockReturnValue(['game', '--some-switch', `--data-dir=${dataDir}`, ...args]);
  await import(join(builtGame(), 'main/index.js'));
  return { ...api, state, dataDir };
}

export async function attach(window: ReturnType<typeof fakeElectron>['state']['windows'][number]) {
  const { hostBridge } = window.page.world;
  const page = testWindow((outgoing) => hostBridge.send(outgoing));
  hostBridge.listen((incoming, ...leaked: unknown[]) => {
    expect(leaked).toEqual([]);
    page.hear(incoming);
  });
  page.show();
  await page.until(() => page.session);
  return page;
}

export async function open(loaded?: Awaited<ReturnType<typeof load>>) {
  const electron = loaded ?? (await load());
  electron.state.becomeReady();
  const window = await vi.waitUntil(() => electron.state.windows[0]);
  onTestFinished(async () => {
    electron.app.quit();
    await hasQuit(electron.state);
  });
  return { ...electron, window, page: await attach(window) };
}
