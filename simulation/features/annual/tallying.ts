import { beeDayOf, dateOf, MONTHS } from '#shared/domain/calendar.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { on } from '../../kernel/index.ts';
import { today } from '../clock/index.ts';
import { deedDone } from '../deeds/index.ts';
import { hiveOf, type YardStep } from '../hives/index.ts';
import { COUNTED, tallies } from './state.ts';

export const countingDeeds = on(deedDone, (game, { deeds, count }) => {
  const deed = COUNTED.find((one) => one === deeds[0]);
  if (deed) game.edit(tallies).deeds[deed] = (game.read(tallies).deeds[deed] ?? 0) + count;
});

/** Shares out the sugar that a yard has gathered in a night among the plants in flower, as its foragers were shared. */
export const countingForage: YardStep = (yard, { game, beeDay, inputs }) => {
  if (beeDay + 1 !== beeDayOf(today(game) + 1)) return yard;
  const gatheredMg = sumOf(yard, ({ id, colony }) =>
    Math.max(0, colony.ledger.sugarGatheredMg - (hiveOf(game, id)?.colony?.ledger.sugarGatheredMg ?? Infinity)),
  );
  const plants = inputs[0]?.forage.filter(({ nectar }) => nectar > 0) ?? [];
  if (gatheredMg === 0 || plants.length === 0) return yard;
  const onOffer = sumOf(plants, ({ nectar, sugarPercent }) => nectar * sugarPercent);
  const month = MONTHS.indexOf(dateOf(today(game)).month);
  const gathered = { ...game.read(tallies).gatheredGrams };
  for (const { source, nectar, sugarPercent } of plants) {
    const months = gathered[source] ?? MONTHS.map(() => 0);
    const grams = Math.round((gatheredMg * nectar * sugarPercent) / onOffer / 1000);
    gathered[source] = months.with(month, months[month]! + grams);
  }
  game.edit(tallies).gatheredGrams = gathered;
  return yard;
};
