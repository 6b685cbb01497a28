// The crop is the colony's purse: all sugar passes through it on its way into or out of the comb.
import { sum } from '#shared/domain/numbers.ts';
import { SOURCE_CODES } from '#shared/domain/plants.ts';
import type { Colony } from './colony.ts';

/** What one bee's honey stomach holds, as sugar. */
export const CROP_SUGAR_MG = 40;

export const sugarInCrop = ({ crop }: Colony): number => sum(crop.sugarMg);

/** Takes up to `wantedMg` of sugar with its share of water, feed before nectar, and gives how much there was. */
export function spendSugar(colony: Colony, wantedMg: number): number {
  const { crop } = colony;
  const held = sugarInCrop(colony);
  const spent = Math.min(held, wantedMg);
  if (spent === 0) return 0;
  loseWater(colony, Math.floor(crop.waterMg * (spent / held)));
  const syrup = Math.min(spent, crop.sugarMg[SOURCE_CODES.syrup]!);
  crop.sugarMg[SOURCE_CODES.syrup]! -= syrup;
  let owed = spent - syrup;
  let rest = held - syrup;
  for (let source = 0; owed > 0; source++) {
    const sugar = crop.sugarMg[source]!;
    const part = Math.min(sugar, owed, Math.ceil(owed * (sugar / rest)));
    crop.sugarMg[source]! -= part;
    owed -= part;
    rest -= sugar;
  }
  return spent;
}

export function loseWater({ crop, ledger }: Colony, waterMg: number): void {
  crop.waterMg -= waterMg;
  ledger.waterOutMg += waterMg;
}

export function takeIn({ crop, ledger }: Colony, source: number, sugarMg: number, waterMg: number): void {
  crop.sugarMg[source]! += sugarMg;
  crop.waterMg += waterMg;
  ledger.waterInMg += waterMg;
}

export function takeFeed(colony: Colony, sugarMg: number, waterMg: number): void {
  takeIn(colony, SOURCE_CODES.syrup, sugarMg, waterMg);
  colony.ledger.sugarFedMg += sugarMg;
}
