// What a good beekeeper would make of the sides seen, and of nothing else.
import type { Question } from '#shared/contracts/calls.ts';
import { CellLook, COLUMNS, QueenCellStage, ROWS, WAX_DRONE_SIZED } from '#shared/domain/comb.ts';
import { sum, sumOf } from '#shared/domain/numbers.ts';
import { SIGN_OF_LOOK, type SignId } from '#shared/domain/signs.ts';
import { GRAMS_A_POUND } from '#shared/domain/units.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { broodSidesIn, cellsOf, isBrood, looking, search } from './sample.ts';
import type { CellTest, Evidence, Finding, Sample } from './sample.ts';

/** So many sides of brood are a fair look at the nest. */
const ENOUGH_BROOD_SIDES = 3;
const EDGE_ROWS = 7;
/** Fewer cells than this are strays, and make no pattern. */
const PATTERN_CELLS = 20;
const TELLING_SICK_CELLS = 5;

const finding = (why: string, fair: Finding['fair'], evidence: Evidence, values: Message['values'] = {}): Finding => ({
  fair,
  evidence,
  why: message(`call.why.${why}`, { count: evidence.total, ...values }),
});

const queenCells =
  (...stages: number[]): CellTest =>
  ({ looks, details }, cell) =>
    looks[cell] === CellLook.queenCell && stages.includes(details[cell]!);

const isOccupied = queenCells(QueenCellStage.charged, QueenCellStage.capped);
const onTheEdge: CellTest = (face, cell) => isOccupied(face, cell) && cell >= (ROWS[face.depth] - EDGE_ROWS) * COLUMNS;
const onTheFace: CellTest = (face, cell) => isOccupied(face, cell) && !onTheEdge(face, cell);
const isMisplacedDrone: CellTest = ({ looks, wax }, cell) =>
  looks[cell] === CellLook.cappedDrone && !(wax[cell]! & WAX_DRONE_SIZED);

function queen(sample: Sample): Finding {
  const drones = search(sample, isMisplacedDrone);
  if (drones.total >= Math.max(PATTERN_CELLS, search(sample, looking(CellLook.cappedBrood)).total / 2))
    return finding('queen.drones', ['no'], drones);
  const eggs = search(sample, looking(CellLook.egg));
  if (eggs.total >= PATTERN_CELLS) return finding('queen.eggs', ['yes'], eggs);
  if (sample.queenFound) return finding('queen.found', ['yes', 'unsure'], eggs);
  if (eggs.total > 0) return finding('queen.fewEggs', ['yes', 'unsure'], eggs);
  const cells = search(sample, onTheFace);
  if (cells.total > 0) return finding('queen.emergency', ['no'], cells);
  const brood = search(sample, isBrood);
  if (!sample.layingSeason) return finding('queen.resting', ['unsure'], brood);
  return broodSidesIn(sample) >= ENOUGH_BROOD_SIDES
    ? finding('queen.noEggs', ['no', 'unsure'], brood)
    : finding('queen.unseen', ['unsure'], brood);
}

const isFood = looking(CellLook.nectar, CellLook.curing, CellLook.cappedHoney, CellLook.ripeHoney);
const GRAMS_A_CELL = 0.4;
/** A frame speaks for itself and its two neighbours, and for no more than its box holds. */
const FRAMES_SPOKEN_FOR = 3;
/** Under this share of the hive's frames spoken for, bare comb proves nothing. */
const FAIR_SHARE = 0.4;

function stores(sample: Sample): Finding {
  const { sides, boxes, wantedGrams } = sample;
  let [grams, spokenFor] = [0, 0];
  boxes.forEach((hanging, index) => {
    const seen = sides.filter(({ box }) => box === index);
    if (seen.length === 0) return;
    const frames = Math.min(hanging, FRAMES_SPOKEN_FOR * new Set(seen.map(({ frame }) => frame)).size);
    const cells = sumOf(seen, ({ face }) => cellsOf(face, isFood).length);
    grams += (2 * frames * cells * GRAMS_A_CELL) / seen.length;
    spokenFor += frames;
  });
  const share = spokenFor / sum(boxes);
  const food = search(sample, isFood);
  const values = { wantedGrams, foundGrams: Math.round(grams / GRAMS_A_POUND) * GRAMS_A_POUND };
  if (grams >= 1.25 * wantedGrams) return finding('stores.plenty', ['yes'], food, values);
  if (share < FAIR_SHARE) return finding('stores.unseen', ['unsure'], food, values);
  const all = grams / share;
  // Honey is kept over the brood, so a bare box says nothing of one above it.
  const highest = Math.max(...sides.map(({ box }) => box ?? 0));
  if (all < wantedGrams && boxes.slice(highest + 1).some((frames) => frames > 0))
    return finding('stores.overhead', ['unsure'], food, values);
  if (all < 0.6 * wantedGrams) return finding('stores.short', ['no'], food, values);
  return all < wantedGrams
    ? finding('stores.light', ['no', 'unsure'], food, values)
    : finding('stores.likely', ['yes', 'unsure'], food, values);
}

function swarm(sample: Sample): Finding {
  const [edge, face] = [search(sample, onTheEdge), search(sample, onTheFace)];
  if (edge.total > face.total) return finding('swarm.cells', ['yes'], edge);
  if (face.total > 0) return finding('swarm.replacing', ['no'], face);
  if (!sample.swarmSeason) return finding('swarm.late', ['no'], edge);
  const cups = search(sample, queenCells(QueenCellStage.cup));
  if (cups.total > 0) return finding('swarm.cups', ['no', 'unsure'], cups);
  return broodSidesIn(sample) >= ENOUGH_BROOD_SIDES
    ? finding('swarm.none', ['no'], search(sample, isBrood))
    : finding('swarm.unseen', ['unsure', 'no'], edge);
}

/** Every hive has some mites, so their traces count only as a share of the brood. */
const MITE_LOOKS: readonly number[] = [CellLook.mite, CellLook.frass, CellLook.chewedCap];
const MITE_SHARES = { slight: 0.002, telling: 0.005 };
const OTHER_LOOKS = [...SIGN_OF_LOOK.keys()].filter((look) => !MITE_LOOKS.includes(look));
/** A sound colony may show a beetle, or a bee with a mite on her. */
const GRAVE_SIGNS: readonly SignId[] = ['shrivelled', 'kWinged', 'swollen', 'streaks'];

function health(sample: Sample): Finding {
  const [sick, mites] = [search(sample, looking(...OTHER_LOOKS)), search(sample, looking(...MITE_LOOKS))];
  const miteShare = mites.total < TELLING_SICK_CELLS ? 0 : mites.total / (search(sample, isBrood).total + mites.total);
  const remark = (sign: SignId): Message['values'] => ({ sign: message(`sign.remark.${sign}`) });
  const onComb = (why: string, fair: Finding['fair'], found: Evidence): Finding =>
    finding(why, fair, found, remark(SIGN_OF_LOOK.get(sample.sides[found.side]!.face.looks[found.cells[0]!]!)!));
  const grave = sample.signs.find((sign) => GRAVE_SIGNS.includes(sign));
  if (sick.total >= TELLING_SICK_CELLS) return onComb('health.comb', ['no'], sick);
  if (miteShare >= MITE_SHARES.telling) return onComb('health.comb', ['no'], mites);
  if (grave) return finding('health.bees', ['no', 'unsure'], mites, remark(grave));
  if (sick.total > 0 || miteShare >= MITE_SHARES.slight)
    return onComb('health.slight', ['unsure', 'no', 'yes'], sick.total > 0 ? sick : mites);
  if (mites.total > 0 && broodSidesIn(sample) >= ENOUGH_BROOD_SIDES - 1)
    return onComb('health.trace', ['yes', 'unsure'], mites);
  return broodSidesIn(sample) >= ENOUGH_BROOD_SIDES - 1
    ? finding('health.sound', ['yes'], search(sample, looking(CellLook.larva, CellLook.cappedBrood)))
    : finding('health.unseen', ['unsure'], sick);
}

export const FINDINGS: Readonly<Record<Question, (sample: Sample) => Finding>> = { queen, stores, swarm, health };
