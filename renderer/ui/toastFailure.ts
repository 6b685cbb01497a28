import type { Result } from '#shared/protocol/wire.ts';
import { toast } from './toasts.ts';

/** Waits for something asked of the host, and tells the player why if it fails. True if it worked. */
export async function toastFailure(asked: Promise<Result<unknown> | null>): Promise<boolean> {
  const result = await asked;
  if (result && !result.ok) toast({ tone: 'bad', text: result.reason });
  return result?.ok ?? false;
}
