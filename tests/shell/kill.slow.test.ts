import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { holdSlot } from '#shared/contracts/inventory.ts';
import { servedGame, socketWindow } from '../support/socket-window.ts';
import { tempFolder } from '../support/temp-folder.ts';

const KILLS = 15;
const SAVES_QUEUED = 200;

test('a game killed while it saves leaves its slot whole and its folder unlocked', async () => {
  const dataDir = tempFolder();
  for (let kills = 0; kills <= KILLS; kills++) {
    const { address, kill } = await servedGame(dataDir);
    const window = await socketWindow(address);
    const slots = await window.get({ do: 'listSaves' });
    expect(slots).toHaveLength(Math.min(kills, 1));
    await window.get(kills === 0 ? { do: 'newGame' } : { do: 'continueSlot', slot: slots[0].id });
    await window.get({ do: 'save' });
    for (let save = 0; save < SAVES_QUEUED; save++) {
      void window.ask({ do: 'command', command: holdSlot({ slot: save % 10 }) });
      void window.ask({ do: 'save' });
    }
    await setTimeout(20 + kills * 7);
    await kill();
  }
});
