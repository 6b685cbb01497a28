import { FRAMES_A_BOX } from '#shared/domain/comb.ts';
import type { CaseRemedy } from '#shared/domain/practice.ts';
import type { Random } from '../../kernel/random.ts';
import { destroy, giveAntibiotic } from '../brood-disease/keeper.ts';
import { withoutQueen, type Colony, type Hive } from '../colony/colony.ts';
import { broodCells, hasBrood, honeyCells, newFrame, type Frame } from '../comb/frame.ts';
import { mapFrames, type Nest } from '../comb/nest.ts';
import { feed, treat } from '../keeper/care.ts';
import { divide } from '../keeper/dividing.ts';
import { moveFrames } from '../keeper/moving.ts';
import { daylightHours, daysAreLengthening } from '../outdoors/year.ts';
import { dose } from '../pests/keeper.ts';
import { spoilOf } from '../pests/spoil.ts';
import { hangCage, shakeOut } from '../queens/cage.ts';
import { boughtQueen } from '../queens/descent.ts';
import { newBox } from '../scenario/yard.ts';
import { startColony } from '../start/start-colony.ts';
import { deepsOf, framesIn, withSuper, withoutCells } from './apiary.ts';

const SYRUP_SUGAR_GRAMS = 2300;
const PATTY_GRAMS = 450;
const FRAMES_OPENED = 4;
const SHARE_SPLIT_OFF = 0.45;
const VIRGIN_FOUND = 0.5;

const rehung = ({ colony, nest }: Hive, after: Nest): Hive => ({
  colony: moveFrames(colony, nest, after),
  nest: after,
});
const dosed = ({ colony, nest }: Hive, give: (colony: Colony) => Colony): Hive => ({ colony: give(colony), nest });
const supersOff = (hive: Hive): Hive => rehung(hive, { ...hive.nest, boxes: deepsOf(hive.nest), excluderAbove: null });
const deepFrames = (nest: Nest): Frame[] => framesIn(nest).filter(({ depth }) => depth === 'deep');
const bestFirst = (frames: readonly Frame[], worth: (frame: Frame) => number): Frame[] =>
  frames.toSorted((a, b) => worth(b) - worth(a));
const emptyComb = ({ id }: Frame): Frame => newFrame(`new-${id}`, 'deep', 'drawn');

/** One deep, with the first of these frames in its middle and the last at its walls. */
const singleDeep = (frames: readonly Frame[]): Nest => ({
  boxes: [{ depth: 'deep', frames: [8, 6, 4, 2, 0, 1, 3, 5, 7, 9].map((rank) => frames[rank]!) }],
  excluderAbove: null,
});

function openNest(hive: Hive): Hive {
  const broodless = deepFrames(hive.nest).filter((frame) => !hasBrood(frame));
  const heaviest = bestFirst(broodless, honeyCells).slice(0, FRAMES_OPENED);
  return rehung(
    hive,
    mapFrames(hive.nest, (frame) => (heaviest.includes(frame) ? emptyComb(frame) : frame)),
  );
}

function reduceSpace(hive: Hive): Hive {
  const worth = (frame: Frame): number =>
    10 * broodCells(frame) + honeyCells(frame) - 50_000 * (spoilOf(frame).slime + spoilOf(frame).webbing);
  const { colony, nest } = rehung(hive, { ...singleDeep(bestFirst(deepFrames(hive.nest), worth)), reduced: true });
  return { colony: { ...colony, heart: { slot: 4.5, height: 25 } }, nest };
}

/** A frame of eggs and larvae from a sound hive takes the place of the broodless comb nearest the nest. */
function openBrood(hive: Hive, random: Random): Hive {
  const { today, stock, heart } = hive.colony;
  const box = { boxes: [newBox('given', 'deep', 'drawn')], excluderAbove: null };
  const donor = startColony('overwintered', box, { beeDay: today, grade: 'B', stock, mites: 0 }, random);
  const [given] = bestFirst(framesIn(donor.nest), ({ eggs, larvae }) => eggs + larvae);
  const frames = deepFrames(hive.nest);
  const [taken] = bestFirst(
    frames,
    (frame) =>
      -(frame.eggs + frame.larvae + frame.capped) -
      10_000 * frame.queenCells.length -
      Math.abs((frames.indexOf(frame) % FRAMES_A_BOX) - heart.slot),
  );
  return rehung(
    hive,
    mapFrames(hive.nest, (frame) => (frame === taken ? given! : frame)),
  );
}

/** A virgin is easily missed, and the bees accept no stranger while she lives. */
function requeen(hive: Hive, random: Random): Hive {
  const { today, stock, queen } = hive.colony;
  const missed = queen?.state === 'virgin' && !random.chance(VIRGIN_FOUND);
  const bought = boughtQueen({ grade: 'B', stock, bornOn: today - 30 }, random);
  return dosed(withoutCells(missed ? hive : withoutQueen(hive)), (colony) => hangCage(colony, bought, random));
}

/** The queen goes to a new box with three frames of brood and two of honey, and the queen cells stay behind. */
export function split(hive: Hive, random: Random): [parent: Hive, split: Hive] {
  const frames = deepFrames(hive.nest);
  const brood = bestFirst(frames, (frame) => broodCells(frame) - 10_000 * frame.queenCells.length).slice(0, 3);
  const honey = bestFirst(
    frames.filter((frame) => !brood.includes(frame)),
    (frame) => honeyCells(frame) - 10_000 * frame.queenCells.length,
  ).slice(0, 2);
  const taken = [...brood, ...honey];
  const colonies = divide(hive.colony, SHARE_SPLIT_OFF, true, random);
  const left = mapFrames(hive.nest, (frame) => (taken.includes(frame) ? emptyComb(frame) : frame));
  const spare = framesIn({ boxes: [newBox('split', 'deep', 'drawn')], excluderAbove: null });
  const nuc = singleDeep([...brood, ...spare.slice(0, 5), ...honey]);
  return [
    rehung({ colony: colonies.parent, nest: hive.nest }, left),
    withoutCells(rehung({ colony: colonies.split, nest: { boxes: [], excluderAbove: null } }, nuc)),
  ];
}

/** In the order in which a keeper would do them. Feeding and splitting belong to the month. */
const AT_THE_VISIT: Partial<Record<CaseRemedy, (hive: Hive, random: Random) => Hive>> = {
  cutCells: withoutCells,
  shakeOut: ({ colony, nest }, random) => shakeOut(colony, nest, random),
  openNest,
  reduceSpace,
  addSuper: (hive) => rehung(hive, withSuper(hive.nest)),
  openBrood,
  requeen,
  oxalic: (hive) => dosed(hive, (colony) => treat(colony, 'oxalic', colony.today)),
  formic: (hive) => dosed(hive, (colony) => treat(colony, 'formic', colony.today)),
  synthetic: (hive) => dosed(supersOff(hive), (colony) => treat(colony, 'synthetic', colony.today)),
  antibiotic: (hive) => dosed(supersOff(hive), (colony) => giveAntibiotic(colony, colony.today)),
  beetleTrap: (hive) => dosed(hive, (colony) => dose(colony, 'trap', colony.today)),
};

export function applyRemedies(hive: Hive, remedies: readonly CaseRemedy[], dice: (remedy: string) => Random): Hive {
  if (remedies.includes('burn'))
    return rehung(
      dosed(hive, (colony) => destroy(colony, dice('burn'))),
      { boxes: [newBox('after', 'deep', 'foundation')], excluderAbove: null },
    );
  return Object.entries(AT_THE_VISIT)
    .filter(([remedy]) => remedies.includes(remedy as CaseRemedy))
    .reduce((before, [remedy, apply]) => apply(before, dice(remedy)), hive);
}

/** The weekly call of a keeper who is feeding: thin syrup in the growing season, and thick in the fall. */
export function topUp(hive: Hive, remedies: readonly CaseRemedy[]): Hive {
  let { colony } = hive;
  if (colony.diedOf) return hive;
  const fall = !daysAreLengthening(colony.today) && daylightHours(colony.today) < 13;
  if (remedies.includes('syrup'))
    colony = feed(colony, fall ? 'thickSyrup' : 'thinSyrup', SYRUP_SUGAR_GRAMS - colony.feeder.syrupSugarMg / 1000);
  if (remedies.includes('patty')) colony = feed(colony, 'pollenPatty', PATTY_GRAMS - colony.feeder.pattyMg / 1000);
  return { colony, nest: hive.nest };
}
