import { holdEffect } from '../../audio/effects.ts';
import { type Bench, TURN } from './bench.ts';

/** The knife sounds while it cuts, the extractor follows its basket, and a filling jar rises in pitch. Null stops them. */
export function soundBench(bench: Bench | null): void {
  const turning = bench && bench.progress.uncap >= TURN.start && bench.progress.uncap < TURN.end;
  const speed = bench?.speed ?? 0;
  holdEffect('knife', bench?.station === 'uncap' && bench.busy && !turning ? 1 : 0);
  holdEffect('extractor', Math.sqrt(speed), 0.3 + 0.7 * speed);
  holdEffect('honey', bench?.gate ?? 0, 0.85 + 0.6 * (bench?.progress.bottle ?? 0));
}
