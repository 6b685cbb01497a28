import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startHost } from '#electron/host/host.ts';
import { holdSlot } from '#shared/contracts/inventory.ts';
import { builtGame } from '../support/e2e-build.ts';
import { tempFolder } from '../support/temp-folder.ts';
import { testWindow } from '../support/window.ts';

async function hostWith(workerSource: string) {
  const dataDir = tempFolder();
  const workerFile = join(dataDir, 'worker.mjs');
  writeFileSync(workerFile, workerSource);
  const log = vi.fn();
  const host = startHost({ dataDir, workerFile, developer: false, log });
  onTestFinished(() => host.abandon());
  const attachment = host.attach((incoming) => window.hear(incoming));
  const window = testWindow((outgoing) => attachment.receive(outgoing));
  window.show();
  await window.until(() => window.session);
  return { host, window, log };
}

test('after the worker crashes the player is told, and continues from the last save', async () => {
  // The real worker, made to die in the middle of an export.
  const { window } = await hostWith(`
    import { parentPort } from 'node:worker_threads';
    import ${JSON.stringify(pathToFileURL(join(builtGame(), 'main/worker.js')))};
    const post = parentPort.postMessage.bind(parentPort);
    parentPort.postMessage = (outgoing) => (outgoing.result?.value?.bytes ? process.exit(1) : post(outgoing));`);
  await window.get({ do: 'newGame' });
  await window.give(holdSlot({ slot: 5 }));
  await window.get({ do: 'save' });

  expect((await window.ask({ do: 'exportSave' })).reason.key).toBe('saves.crashed');
  await window.until(() => window.session?.phase === 'title');
  expect(window.session?.problem?.key).toBe('saves.crashed');

  const [{ id }] = await window.get({ do: 'listSaves' });
  await window.get({ do: 'continueSlot', slot: id });
  expect(window.session).toMatchObject({ phase: 'playing', problem: null });
  expect(window.views.inventory.held).toBe(5);
});

test('a worker that cannot start is logged and not tried for ever, and the game can still be quit', async () => {
  const { host, window, log } = await hostWith('throw new Error("no smoker")');
  expect(window.session).toMatchObject({ phase: 'ended', problem: { key: 'saves.crashedForGood' } });
  expect(log.mock.calls).toEqual([[expect.stringContaining('no smoker')]]);
  expect((await host.quit()).ok).toBe(true);
  await host.ended;
});
