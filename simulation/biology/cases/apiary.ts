import { stream, type Random } from '../../kernel/random.ts';
import type { Hive } from '../colony/colony.ts';
import { framesOf } from '../comb/census.ts';
import type { Frame } from '../comb/frame.ts';
import type { Nest } from '../comb/nest.ts';
import { liveDay } from '../live-day.ts';
import { inputsFor } from '../outdoors/inputs.ts';
import { newBox } from '../scenario/yard.ts';
import { cutCells } from '../swarms/cells.ts';

export const framesIn = (nest: Nest): Frame[] => framesOf(nest).map(({ frame }) => frame);

export const deepsOf = ({ boxes }: Nest): Nest['boxes'] => boxes.filter(({ depth }) => depth === 'deep');

export const withSuper = (nest: Nest): Nest => ({
  ...nest,
  boxes: [...nest.boxes, newBox(`super${nest.boxes.length - deepsOf(nest).length + 1}`, 'super', 'drawn')],
  excluderAbove: deepsOf(nest).length - 1,
});

export const withoutCells = (hive: Hive): Hive =>
  framesIn(hive.nest)
    .filter(({ queenCells }) => queenCells.length > 0)
    .reduce(
      (cut, { id, queenCells }) =>
        cutCells(
          cut,
          id,
          queenCells.map(({ cell }) => cell),
        ),
      hive,
    );

export const diceFor = (worldSeed: number, { colony }: Hive, ...purpose: (string | number)[]): Random =>
  stream(worldSeed, 'case', colony.today, ...purpose);

/** A day at the home site. The weather and flowers are the world's, and `luck` names the colony's own dice. */
export function liveOn(hive: Hive, worldSeed: number, luck: string): Hive {
  const { colony, nest } = hive;
  const [inputs] = inputsFor(worldSeed, 'home', colony.today, [colony]);
  return liveDay(colony, nest, inputs!, diceFor(worldSeed, hive, luck));
}
