import { defineView } from '../protocol/contract.ts';

export interface TruthView {
  /** Each colony's real figures, by name. */
  colonies: { hive: string; figures: Record<string, number | string> }[];
}

/** Hidden facts, for the developer panel. Null in any other game. */
export const truthView = defineView<TruthView | null>('developer.truth');
