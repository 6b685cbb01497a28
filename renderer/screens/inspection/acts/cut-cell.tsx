import { cutQueenCell } from '#shared/contracts/swarms.ts';
import { send } from '../../../client/index.ts';
import type { Tool } from '../tools.ts';

export const tool: Tool = { hint: 'swarm.cut.aim', onCell: (cell) => void send(cutQueenCell({ cell })) };
