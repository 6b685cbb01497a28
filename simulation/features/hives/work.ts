import type { Command } from '#shared/protocol/contract.ts';
import { boxHandlers } from './boxes.ts';
import { feeding } from './feeding.ts';
import { fittingHandlers } from './fittings.ts';

/** Work on one hive that can also be a step in the work of a whole yard. */
export const workHandlers = [...boxHandlers, ...fittingHandlers, feeding];

export const handlerOfWork = ({ id }: Command) => workHandlers.find(({ contract }) => contract.id === id)!;
