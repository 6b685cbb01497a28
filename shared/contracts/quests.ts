import { z } from 'zod';
import type { Deed } from '../domain/deeds.ts';
import type { HoneyGrade, ItemId } from '../domain/items.ts';
import type { PersonId } from '../domain/people.ts';
import type { Source } from '../domain/plants.ts';
import type { PlaceId } from '../maps/place.ts';
import { defineCommand, defineEvent, defineView } from '../protocol/contract.ts';
import type { Message } from '../protocol/message.ts';
import type { Offer } from '../protocol/offer.ts';

export const QUEST_TYPES = ['daily', 'seasonal', 'person', 'errand', 'challenge', 'mastery'] as const;
export type QuestType = (typeof QUEST_TYPES)[number];

const aQuest = z.object({ quest: z.string() });
const aStep = aQuest.extend({ step: z.string() });

export const openJournal = defineCommand('journal.open', z.object({}));
export const pinQuest = defineCommand('journal.pin', z.object({ quest: z.string().nullable() }));
/** Takes on one of the season's goals. */
export const acceptGoal = defineCommand('quests.accept', aQuest);
/** Makes a choice that is put by nobody, and so is made in the journal. */
export const decide = defineCommand('quests.decide', aStep.extend({ branch: z.string() }));
/** Does a step that has its own offer on a thing in the world. */
export const doStep = defineCommand('quests.doStep', aStep.extend({ thing: z.string() }));

export interface HoneyWanted {
  /** This grade or better. Without it, anything that has not fermented. */
  grade?: Exclude<HoneyGrade, 'fermented'>;
  varietal?: Source | 'any';
  /** From 0 (water white) to 4 (nearly black), as on the label. Both ends are allowed. */
  colour?: readonly [from: number, to: number];
}

/** Something to be handed over. `pounds` of honey may come out of buckets as well as jars. */
export type Goods =
  | { item: ItemId; count: number }
  | { anyOf: readonly ItemId[]; count: number }
  | ({ jars: number } & HoneyWanted)
  | ({ pounds: number } & HoneyWanted)
  | { waxGrams: number }
  | { cents: number };

/** What a step asks for, in a form that a program can act on. `ready` means that talking would move it on. */
export type Want =
  | { kind: 'deed'; deeds: Deed[]; hive: string | null }
  | { kind: 'state' }
  | { kind: 'wait'; day: number }
  | { kind: 'talk' | 'choose'; person: PersonId; ready: boolean }
  | { kind: 'ask'; person: PersonId; ready: boolean; looked: boolean }
  | { kind: 'hand'; person: PersonId; goods: Goods; ready: boolean }
  | { kind: 'decide'; offers: Offer[] }
  | { kind: 'use'; place: PlaceId; things: string[] };

export interface StepView {
  id: string;
  text: Message;
  state: 'done' | 'open' | 'later';
  /** Null for a step that is simply done or not. What is `weighed` is counted in pounds. */
  progress: { have: number; need: number; weighed?: true } | null;
  /** Null unless it is open. */
  want: Want | null;
}

export interface RewardView {
  xp: number;
  cents: number;
  standing: number;
  friendship: { person: PersonId; points: number }[];
  items: { item: ItemId; count: number }[];
}

export interface QuestView {
  id: string;
  type: QuestType;
  title: Message;
  about: Message;
  giver: PersonId | null;
  /** As far as the first choice that is still to be made. */
  steps: StepView[];
  dueDay: number | null;
  reward: RewardView;
  /** The Standing that failing costs. */
  forfeit: number;
}

export interface QuestsView {
  open: QuestView[];
  /** The one that the tracker shows. */
  pinned: string | null;
  /** The season's goals, while none has been taken on. */
  goals: { quest: QuestView; accept: Offer }[];
  /** Who has something to ask, or is waiting for what the player now has. */
  marks: { person: PersonId; kind: 'offer' | 'ready' }[];
}

export const questsView = defineView<QuestsView>('quests');

export interface ClosedView extends QuestView {
  outcome: 'done' | 'failed';
  day: number;
  /** The keeper's own last word on it. */
  ending: Message | null;
}

export interface JournalView {
  /** The latest first. */
  closed: ClosedView[];
  tasksDone: number;
  /** Where everyone is now. `place` is null while they are nowhere that the player can go. */
  whereabouts: { person: PersonId; place: Message | null }[];
  /** Rewards for which the bag has had no room. */
  kept: { item: ItemId; count: number }[];
}

/** Null outside the `journal` activity. */
export const journalView = defineView<JournalView | null>('journal');

export const questFinished = defineEvent<{ quest: string; type: QuestType; title: Message } & RewardView>(
  'quests.finished',
);
