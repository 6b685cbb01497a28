import type { Topic } from '#shared/contracts/practice.ts';
import { CASE_KINDS, CASE_SEEDS, DIAGNOSIS_GROUPS, type CaseId, type CaseKind } from '#shared/domain/practice.ts';
import { stream, type Writer } from '../../kernel/index.ts';
import { slice } from './state.ts';

/** Each topic has a sound hive among its troubles, so that "nothing is wrong" can always be the answer. */
const KINDS: Readonly<Record<Topic, readonly CaseKind[]>> = {
  any: CASE_KINDS,
  queens: [...DIAGNOSIS_GROUPS.queen, 'fallBreak'],
  swarming: ['swarmCells', 'swarmed', 'supersedure', 'emergencyCells', 'springBuildUp'],
  brood: [...DIAGNOSIS_GROUPS.brood, 'mites', 'summerFlow'],
  stores: ['honeyBound', 'starving', 'summerFlow', 'fallBreak'],
  pests: [...DIAGNOSIS_GROUPS.pests, 'summerFlow'],
};

export function seedFor(game: Writer, kind: CaseKind): CaseId {
  const seed = stream(game.seed, 'practice', 'seed', game.read(slice).drawn.length).int(0, CASE_SEEDS - 1);
  game.edit(slice).drawn.push(kind);
  return { kind, seed };
}

/** Recent kinds sit out, but only half of a topic's, so that the next cannot be told by elimination. */
export function drawFrom(game: Writer, topic: Topic): CaseId {
  const { drawn } = game.read(slice);
  const recent = drawn.slice(-(KINDS[topic].length >> 1));
  const fresh = KINDS[topic].filter((kind) => !recent.includes(kind));
  return seedFor(game, stream(game.seed, 'practice', 'kind', drawn.length).pick(fresh));
}
