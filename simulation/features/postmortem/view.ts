import {
  liftDeadFrame,
  lowerDeadFrame,
  nameCause,
  noteClue,
  seeWhatHappened,
  type BoardView,
  type ClueSpot,
  type DeadBoxView,
  type DeadFaceView,
  type NotedClue,
  type PostmortemView,
  type VerdictView,
} from '#shared/contracts/postmortem.ts';
import { COLUMNS, FRAMES_A_BOX, ROWS } from '#shared/domain/comb.ts';
import { ramp, sum } from '#shared/domain/numbers.ts';
import { CAUSES, CLUE_PLACES, type ClueId } from '#shared/domain/postmortem.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import type { Offer } from '#shared/protocol/offer.ts';
import { bearingOf, isHoney, spotsOn, weightOf, type DeadFace } from '../../biology/remains/index.ts';
import type { Reader } from '../../kernel/index.ts';
import { boxName } from '../hives/index.ts';
import { isBobs, nameOf, opened, wordsOn, type Opened } from './deadouts.ts';
import { othersThan } from './offers.ts';
import { isAt, slice } from './state.ts';

const HONEY_GRAMS_A_CELL = 0.4;
const BOARD_SPOT = 0.07;
const BEARINGS = ['tells', 'rulesOut', 'nothing'];

/** Across from the middle of the heap, and from the back of the board. */
const ON_THE_BOARD: Partial<Record<ClueId, readonly [across: number, y: number]>> = {
  deadPile: [0, 0.42],
  fewDead: [0, 0.42],
  crumpledWings: [-0.19, 0.58],
  splayedWings: [0.19, 0.56],
  deadDrones: [-0.18, 0.28],
  manyMites: [0.19, 0.28],
  fewMites: [0.19, 0.28],
  waxFlakes: [0, 0.16],
  tonguesOut: [0, 0.76],
  streaks: [0.16, 0.92],
};

/** As a person would count them, to two figures. */
const roughly = (count: number): number => Number(count.toPrecision(2));

const noteOf = (id: ClueId, { remains: { floor, cluster, honey }, scene }: Opened): NotedClue => ({
  id,
  name: message(`clue.${id}`),
  seen: message(`clue.${id}.seen`, {
    frosted: String(scene.frosted),
    floor: roughly(floor.bees),
    crumpled: roughly(floor.crumpled),
    mites: roughly(floor.mites),
    cluster: roughly(cluster.bees),
    headsDown: roughly(cluster.headsDown),
    honeyGrams: roughly(Math.round(honey.all * HONEY_GRAMS_A_CELL)),
  }),
});

const spotOf = (game: Reader, { work }: Opened, id: ClueId, x: number, y: number, radius: number): ClueSpot => ({
  id,
  x,
  y,
  radius,
  name: message(`clue.${id}`),
  noted: work.noted.includes(id),
  note: game.offer(noteClue({ clue: id }), message('postmortem.note')),
});

const streaksIn = ({ scene, remains }: Opened): number =>
  scene.clues.includes('streaks') ? 0.3 + 0.7 * ramp(remains.soiling, 1500, 9000) : 0;

function boardOf(game: Reader, open: Opened): BoardView {
  const { remains, scene } = open;
  const { floor } = remains;
  const heap = { x: 0.3 + (0.4 * remains.cluster.slot) / (FRAMES_A_BOX - 1), y: 0.42 };
  // Too few to catch the eye are not shown either, so that whatever is seen can be noted.
  const ifFound = (clue: ClueId, amount: number): number => (scene.clues.includes(clue) ? amount : 0);
  return {
    deadBees: floor.bees,
    crumpled: ifFound('crumpledWings', floor.crumpled),
    splayed: ifFound('splayedWings', floor.splayed),
    tonguesOut: ifFound('tonguesOut', floor.tonguesOut),
    drones: ifFound('deadDrones', floor.drones),
    mites: floor.mites,
    streaks: streaksIn(open),
    waxFlakes: ifFound('waxFlakes', 0.3 + 0.7 * ramp(remains.cells.torn, 1500, 12_000)),
    mold: scene.mold,
    heap,
    clues: scene.clues.flatMap((id) => {
      const at = ON_THE_BOARD[id];
      return at ? [spotOf(game, open, id, heap.x + at[0], at[1], BOARD_SPOT)] : [];
    }),
  };
}

function boxesOf(game: Reader, { combs, paints, scene, work }: Opened): DeadBoxView[] {
  const boxes = combs.boxes.map(({ depth }, box) => ({ id: String(box), depth }));
  return boxes.map(({ depth }, box) => ({
    depth,
    paint: paints[box] ?? 'white',
    name: boxName({ boxes }, boxes[box]!),
    frames: combs.boxes[box]!.frames.map((kept, frame) => {
      const sides = scene.faces.filter((side) => side.box === box && side.frame === frame);
      const seen = (side: 0 | 1): boolean => work.seen.some((place) => isAt(place, { box, frame, side }));
      return {
        present: kept !== null,
        bees: sum(sides.map(({ cluster }) => cluster?.bees ?? 0)),
        honey: sum(sides.map(({ face }) => face.looks.filter(isHoney).length)) / (2 * COLUMNS * ROWS[depth]),
        seen: [seen(0), seen(1)],
        lift: game.offer(liftDeadFrame({ box, frame, side: 0 }), message('postmortem.lift', { number: frame + 1 })),
      };
    }),
  }));
}

function liftedOf(game: Reader, open: Opened, held: DeadFace): DeadFaceView {
  const { box, frame, side, face, cluster, mold, shows } = held;
  const rows = ROWS[face.depth];
  const [queen] = shows.queen ?? [];
  const beside = (way: number, label: string): Offer => {
    const others = open.scene.faces.filter((other) => other.box === box && (other.frame - frame) * way > 0);
    const offer = game.offer(
      liftDeadFrame({ box, frame: others.at(way > 0 ? 0 : -1)?.frame ?? frame, side }),
      message(label),
    );
    return others.length > 0 ? offer : { ...offer, refusals: [message('postmortem.noFrame')] };
  };
  return {
    box,
    frame,
    side,
    face,
    cluster,
    queen: queen === undefined ? null : { column: queen % COLUMNS, row: Math.floor(queen / COLUMNS) },
    headsDown: shows.headsDown ?? [],
    manyEggs: shows.manyEggs ?? [],
    ragged: shows.raggedComb ?? [],
    mold,
    streaks: streaksIn(open) * ramp(Math.abs(frame - open.remains.cluster.slot), 5, 1),
    clues: spotsOn(held).map(({ id, column, row, radius }) =>
      spotOf(game, open, id, (column + 0.5) / COLUMNS, (row + 0.5) / rows, radius / COLUMNS),
    ),
    flip: game.offer(liftDeadFrame({ box, frame, side: side ? 0 : 1 }), message('postmortem.flip')),
    lower: game.offer(lowerDeadFrame({}), message('postmortem.lower')),
    previous: beside(-1, 'postmortem.previous'),
    next: beside(1, 'postmortem.next'),
  };
}

function hintOf({ scene, work }: Opened, boxes: DeadBoxView[], held: DeadFace | undefined): Message | null {
  const left = scene.clues.filter((clue) => !work.noted.includes(clue));
  if (left.length === 0) return null;
  const toFind = ({ shows }: DeadFace): number => left.filter((clue) => shows[clue]).length;
  if (held && toFind(held) > 0) return message('postmortem.hint.here');
  if (left.some((clue) => CLUE_PLACES[clue] === 'board')) return message('postmortem.hint.board');
  const { box, frame, side } = scene.faces.reduce((best, face) => (toFind(face) > toFind(best) ? face : best));
  return message('postmortem.hint.frame', { box: boxes[box]!.name, number: frame + 1, side: String(side) });
}

function verdictOf(game: Reader, open: Opened): VerdictView | null {
  const { id, work, cause, scene, remains, record } = open;
  if (!work.named) return null;
  const right = work.named.cause === cause;
  const rank = (clue: ClueId): number =>
    100 * BEARINGS.indexOf(bearingOf(clue, cause)) - Math.max(0, weightOf(clue, cause));
  return {
    named: work.named.cause,
    cause,
    right,
    headline: message(right ? 'postmortem.right' : 'postmortem.wrong'),
    about: wordsOn(remains, 'about'),
    lesson: wordsOn(remains, 'lesson'),
    clues: scene.clues
      .toSorted((a, b) => rank(a) - rank(b))
      .map((clue) => ({
        ...noteOf(clue, open),
        bearing: bearingOf(clue, cause),
        means: message(`clue.${clue}.means`),
        noted: work.noted.includes(clue),
      })),
    xp: work.named.xp,
    bob: isBobs(id) ? message(`postmortem.${id}.bob`) : null,
    hindsight: record === null ? null : game.offer(seeWhatHappened({}), message('postmortem.hindsight')),
  };
}

export function viewOf(game: Reader): PostmortemView {
  const open = opened(game);
  const { id, story, combs, scene, work } = open;
  const { lifted } = game.read(slice);
  const held = scene.faces.find((face) => lifted && isAt(face, lifted));
  const boxes = boxesOf(game, open);
  return {
    id,
    name: nameOf(game, id)!,
    story,
    boxes,
    excluderAbove: combs.excluderAbove,
    board: boardOf(game, open),
    lifted: held ? liftedOf(game, open, held) : null,
    notes: work.noted.map((clue) => noteOf(clue, open)),
    clueCount: scene.clues.length,
    hint: hintOf(open, boxes, held),
    causes: CAUSES.map((cause) => ({
      id: cause,
      name: message(`cause.${cause}`),
      signs: message(`cause.${cause}.signs`),
      choose: game.offer(nameCause({ cause }), message(`cause.${cause}`)),
    })),
    verdict: verdictOf(game, open),
    others: othersThan(game, id),
  };
}
