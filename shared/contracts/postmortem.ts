import { z } from 'zod';
import { FRAMES_A_BOX, type CombFace, type Depth, type Side } from '../domain/comb.ts';
import { CAUSES, CLUES, type Cause, type ClueId } from '../domain/postmortem.ts';
import type { Paint } from '../domain/woodenware.ts';
import { defineCommand, defineEvent, defineView } from '../protocol/contract.ts';
import type { Message } from '../protocol/message.ts';
import type { Offer } from '../protocol/offer.ts';

export const deadSideSchema = z.object({
  box: z.int().min(0),
  frame: z
    .int()
    .min(0)
    .max(FRAMES_A_BOX - 1),
  side: z.literal([0, 1]),
});

export const openPostmortem = defineCommand('postmortem.open', z.object({ id: z.string().max(80) }));
export const liftDeadFrame = defineCommand('postmortem.lift', deadSideSchema);
export const lowerDeadFrame = defineCommand('postmortem.lower', z.object({}));
export const noteClue = defineCommand('postmortem.note', z.object({ clue: z.enum(CLUES) }));
export const nameCause = defineCommand('postmortem.name', z.object({ cause: z.enum(CAUSES) }));
export const seeWhatHappened = defineCommand('postmortem.hindsight', z.object({}));

/** Something to be found. `x` and `y` run from 0 to 1 across the face or the board, and `radius` is a share of its width. */
export interface ClueSpot {
  id: ClueId;
  x: number;
  y: number;
  radius: number;
  /** What it looks like, with no word on what it means. */
  name: Message;
  noted: boolean;
  note: Offer;
}

export interface NotedClue {
  id: ClueId;
  name: Message;
  /** What the keeper wrote down. */
  seen: Message;
}

/** Seen from above, with the entrance along the bottom edge (y = 1). The counts are the real ones. */
export interface BoardView {
  deadBees: number;
  /** Of the dead bees, how many are of each kind. */
  crumpled: number;
  splayed: number;
  tonguesOut: number;
  drones: number;
  mites: number;
  /** Each from 0 to 1. */
  streaks: number;
  waxFlakes: number;
  mold: number;
  /** Where the fall is thickest, under the cluster. */
  heap: { x: number; y: number };
  clues: ClueSpot[];
}

export interface DeadFrameSlot {
  present: boolean;
  /** Dead bees hanging on this frame, which show between the top bars. */
  bees: number;
  /** The share of its cells that hold honey, as its weight in the hand tells. */
  honey: number;
  seen: [boolean, boolean];
  /** Lifts it with side A showing. */
  lift: Offer;
}

export interface DeadBoxView {
  depth: Depth;
  paint: Paint;
  name: Message;
  frames: DeadFrameSlot[];
}

/** A round patch of a face, in cells as the keeper faces them. `radius` is in columns. */
export interface Patch {
  column: number;
  row: number;
  radius: number;
}

export interface DeadFaceView {
  box: number;
  frame: number;
  side: Side;
  /** With the dead brood, frass, scale, queen cells and webbing in its cells. */
  face: CombFace;
  /** The dead bees that still hang on this side. */
  cluster: (Patch & { bees: number }) | null;
  queen: { column: number; row: number } | null;
  /** These three list places in the face's planes, to be drawn over the comb. */
  headsDown: number[];
  manyEggs: number[];
  ragged: number[];
  mold: Patch[];
  /** Dysentery on the top bar, 0 to 1. */
  streaks: number;
  clues: ClueSpot[];
  flip: Offer;
  lower: Offer;
  previous: Offer;
  next: Offer;
}

export interface VerdictClue extends NotedClue {
  /** `tells` for the cause, `rulesOut` another, or `nothing` for a red herring. */
  bearing: 'tells' | 'rulesOut' | 'nothing';
  means: Message;
  noted: boolean;
}

export interface VerdictView {
  named: Cause;
  cause: Cause;
  right: boolean;
  headline: Message;
  /** How it kills, and what would have prevented it. */
  about: Message;
  lesson: Message;
  /** Every clue in the hive, the most telling first. */
  clues: VerdictClue[];
  xp: number;
  /** What Bob says of one of his own. */
  bob: Message | null;
  /** "See what happened". Null where no record of the colony's life was kept. */
  hindsight: Offer | null;
}

export interface PostmortemView {
  id: string;
  name: Message;
  /** What is known before the lid comes off, such as when it went quiet. */
  story: Message;
  /** From the bottom up. */
  boxes: DeadBoxView[];
  excluderAbove: number | null;
  board: BoardView;
  lifted: DeadFaceView | null;
  /** In the order found. */
  notes: NotedClue[];
  /** How many clues there are in all. */
  clueCount: number;
  /** A nudge toward a place that still has something to find, or null. */
  hint: Message | null;
  /** Each with what a book says to look for. */
  causes: { id: Cause; name: Message; signs: Message; choose: Offer }[];
  /** Null until a cause has been named. */
  verdict: VerdictView | null;
  /** Opens each of the other dead hives at hand. By the shed, those are Bob's and all that the keeper has lost. */
  others: (Offer & { paint: Paint })[];
}

/** Null outside the `postmortem` activity. */
export const postmortemView = defineView<PostmortemView | null>('postmortem');

export const clueNoted = defineEvent<{ clue: ClueId }>('postmortem.clueNoted');
export const causeNamed = defineEvent<{ id: string; right: boolean }>('postmortem.causeNamed');
