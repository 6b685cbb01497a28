import { SaveError } from '#simulation/index.ts';
import { createCloud } from '../storage/cloud.ts';
import { Failure } from '../storage/failure.ts';
import { slotEvents } from '../storage/slots.ts';
import { loadGame } from './played-game.ts';

/** The cloud folder, following every change to the slots. It takes in only saves that would load. */
export function followSlots(dataDir: string, log: (error: unknown) => void): ReturnType<typeof createCloud> {
  const cloud = createCloud({
    dataDir,
    log,
    faultOf(bytes) {
      try {
        loadGame(bytes);
        return null;
      } catch (error) {
        if (error instanceof Failure || error instanceof SaveError) return error.reason;
        throw error;
      }
    },
  });
  slotEvents.on('changed', (folder, slot, bytes) => folder === dataDir && cloud.slotChanged(slot, bytes));
  return cloud;
}
