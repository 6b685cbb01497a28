import type { Cause } from '#shared/domain/postmortem.ts';
import { isOverrun } from '../brood-disease/sicken.ts';
import { workersIn, type Colony } from '../colony/colony.ts';
import { spendSugar, sugarInCrop } from '../colony/crop.ts';
import { FALLOW } from '../comb/cells.ts';
import { broodCells } from '../comb/frame.ts';
import { remainsOf } from '../remains/leave.ts';
import { causeShownBy, dwindledInWarmth } from '../remains/reading.ts';
import { loseDrones, loseWorkers } from './adults.ts';
import { loseAllBrood } from './brood-loss.ts';
import type { Day } from './day.ts';

/** Fewer than this cannot guard a door or warm a patch of brood. */
const FEWEST_WORKERS = 400;

/** What the neighbors call it. */
const IN_A_WORD: Readonly<Record<Cause, Colony['diedOf']>> = {
  starvation: 'starvation',
  isolation: 'starvation',
  robbing: 'starvation',
  mites: 'mites',
  queenFailure: 'queenless',
  foulbrood: 'foulbrood',
  cold: 'cold',
  nosema: 'dwindling',
  trachealMites: 'dwindling',
  poisoning: 'dwindling',
};

export function collapseIfTooFew(day: Day): void {
  const { colony, combs, random } = day;
  // All but a handful desert a nest that European foulbrood has overrun.
  if (isOverrun(day)) loseWorkers(colony, Math.max(0, 1 - FEWEST_WORKERS / 2 / workersIn(colony)), 'collapse', random);
  if (workersIn(colony) >= FEWEST_WORKERS) return;
  colony.remains = remainsOf(day);
  colony.diedOf = dwindledInWarmth(colony.remains) ? 'dwindling' : IN_A_WORD[causeShownBy(colony.remains)];
  loseWorkers(colony, 1, 'collapse', random);
  loseDrones(colony, 1, 'collapse', random);
  for (const comb of combs) {
    const { frame } = comb;
    if (broodCells(frame) + frame.counts[FALLOW]! + frame.queenCells.length > 0) loseAllBrood(colony, comb, 'chilled');
  }
  colony.ledger.sugarLostMg += spendSugar(colony, sugarInCrop(colony));
  colony.queen = null;
  colony.flew = 0;
  colony.hopelessDays = 0;
  colony.treatments = [];
}
