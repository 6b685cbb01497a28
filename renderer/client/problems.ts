import { create } from 'zustand';
import { gameRecovered, MOST_LOGGED_UNITS, windowRecovered, type Recovery } from '#shared/protocol/problems.ts';
import type { Result } from '#shared/protocol/wire.ts';
import { ask, tellLog } from './connection.ts';
import { onEvent } from './events.ts';
import { download } from './files.ts';

/** An error in the ticker comes again with every frame. */
const MS_BETWEEN_ERRORS = 60_000;
const MOST_ERRORS = 20;

/** What the player has yet to be told. It can arrive before anything is drawn. */
export const useComeback = create<{ game: Recovery | null; window: boolean }>(() => ({ game: null, window: false }));

onEvent(gameRecovered, (game) => useComeback.setState({ game }));
onEvent(windowRecovered, () => useComeback.setState({ window: true }));

const lately = new Set<string>();

export function logProblem(problem: unknown): void {
  const text = ((problem instanceof Error && problem.stack) || String(problem)).slice(0, MOST_LOGGED_UNITS);
  if (lately.has(text) || lately.size >= MOST_ERRORS) return;
  lately.add(text);
  setTimeout(() => lately.delete(text), MS_BETWEEN_ERRORS);
  tellLog(text);
}

addEventListener('error', ({ error, message }) => logProblem(error ?? message));
addEventListener('unhandledrejection', ({ reason }) => logProblem(reason));

/** The value is the file's name. */
export async function reportProblem(note: string): Promise<Result<string>> {
  const result = await ask({ do: 'makeReport', note });
  if (!result.ok) return result;
  download(result.value);
  return { ok: true, value: result.value.name };
}
