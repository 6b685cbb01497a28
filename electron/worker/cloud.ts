import { createCloud } from '../storage/cloud.ts';
import { slotEvents } from '../storage/slots.ts';
import { orRefusal } from './refusal.ts';
import { loadGame } from './played-game.ts';

/** The cloud folder, following every change to the slots. It takes in only saves that would load. */
export function followSlots(dataDir: string, log: (error: unknown) => void): ReturnType<typeof createCloud> {
  const cloud = createCloud({
    dataDir,
    log,
    faultOf(bytes) {
      const loaded = orRefusal(() => loadGame(bytes));
      return loaded.ok ? null : loaded.reason;
    },
  });
  slotEvents.on('changed', (folder, slot, bytes) => folder === dataDir && cloud.slotChanged(slot, bytes));
  return cloud;
}
