import type { DialogueView } from '#shared/contracts/people.ts';
import type { Talker } from '#shared/domain/people.ts';
import { playEffect } from './effects.ts';
import { between } from './shots.ts';

const PITCHES: Readonly<Record<Talker | 'keeper', number>> = {
  bob: 0.62,
  lloyd: 0.56,
  walt: 0.68,
  frank: 0.75,
  silas: 0.82,
  pell: 0.9,
  harwick: 0.97,
  keeper: 1.04,
  tanner: 1.12,
  agnes: 1.2,
  darlene: 1.3,
  june: 1.42,
  kacey: 1.55,
};

/** One syllable of someone's talk. Narration is silent. */
export function blip(speaker: DialogueView['pages'][number]['speaker']): void {
  if (speaker !== 'narrator') playEffect('blip', { rate: PITCHES[speaker] * between(0.94, 1.08) });
}
