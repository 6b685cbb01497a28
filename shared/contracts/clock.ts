import { z } from 'zod';
import { defineCommand, defineEvent } from '../protocol/contract.ts';

/** One game minute. The host gives it once a real second, and it is refused while the player is in an activity. */
export const tick = defineCommand('clock.tick', z.object({}), 'host');

/** Asks the host for an autosave. */
export const saveWanted = defineEvent<null>('clock.saveWanted');
