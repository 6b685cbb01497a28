import type { Result } from '#shared/protocol/wire.ts';
import { SaveError } from '#simulation/index.ts';
import { Failure } from '../storage/failure.ts';

/** What the work gives, or the reason that storage or the simulation turned it away. Any other error is a fault. */
export function orRefusal<Value>(work: () => Value): Result<Value> {
  try {
    return { ok: true, value: work() };
  } catch (error) {
    if (error instanceof Failure || error instanceof SaveError) return { ok: false, reason: error.reason };
    throw error;
  }
}
