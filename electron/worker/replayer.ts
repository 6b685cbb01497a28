// The entry of the thread in which `report replay` plays a scene, since a scene may kill or hang whatever plays it.
import { parentPort, workerData } from 'node:worker_threads';
import type { Scene } from '../storage/report-file.ts';
import { blackBoxIn } from './black-box.ts';
import { gameBytes, type PlayedGame } from './played-game.ts';
import { gameAt, giveLine, stackOf } from './scene.ts';

export interface ReplayOrder {
  scene: Scene;
  /** A command to give once the scene has been reached. */
  last: string | null;
  wantsSave: boolean;
  blackBox: SharedArrayBuffer;
}

export interface Reached {
  played: number;
  /** The command at which the replay stopped short. */
  stoppedAt: { command: unknown; because: string } | null;
  stateHash: string;
  save: Uint8Array | null;
}

export interface Attempt {
  outcome: 'accepted' | 'refused' | 'threw' | 'crashed' | 'hung';
  error: string | null;
}

export type FromReplayer = { reached: Reached } | { attempt: Attempt };

const { scene, last, wantsSave, blackBox } = workerData as ReplayOrder;
const box = blackBoxIn(blackBox);
const post = (outgoing: FromReplayer): void => parentPort!.postMessage(outgoing);

function attempt(played: PlayedGame, line: string): Attempt {
  box.beat();
  try {
    const outcome = giveLine(played, line);
    if (outcome.ok) return { outcome: 'accepted', error: null };
    return { outcome: 'refused', error: outcome.refusals.map(({ key }) => key).join(', ') };
  } catch (error) {
    return { outcome: 'threw', error: stackOf(error) };
  }
}

function reach(played: PlayedGame): Pick<Reached, 'played' | 'stoppedAt'> {
  for (const [i, line] of scene.lines.entries()) {
    box.count(i + 1);
    const { outcome, error } = attempt(played, line);
    if (outcome !== 'accepted') {
      return { played: i, stoppedAt: { command: JSON.parse(line), because: `${outcome}: ${error}` } };
    }
  }
  return { played: scene.lines.length, stoppedAt: null };
}

box.beat();
const played = gameAt(
  scene.start,
  [...scene.lines, last].some((line) => line?.startsWith('["developer"')),
);
post({ reached: { ...reach(played), stateHash: played.game.stateHash(), save: wantsSave ? gameBytes(played) : null } });
if (last !== null) post({ attempt: attempt(played, last) });
