import { type Device, type Intent, INTENTS, SLOT_INTENTS } from './bindings.ts';

/** Intents that are heard in only some parts of the game. Any other may be heard anywhere. */
const HEARD_IN = {
  world: ['inventory', 'map', 'book', 'journal', 'log', 'fieldGuide', 'watch', 'eat', 'wait', 'pause'],
  books: [
    'book',
    'journal',
    'log',
    'fieldGuide',
    'watch',
    'people',
    'pedigree',
    'check',
    'notes',
    'rename',
    'flip',
    'fill',
    'loupe',
    'more',
    'fewer',
  ],
  bag: ['inventory', 'eat', 'remove'],
  keyboard: ['flip', 'tray', 'remove', 'pause'],
  map: ['map', 'flip'],
  hive: [
    'aimUp',
    'aimDown',
    'aimLeft',
    'aimRight',
    'smoke',
    'work',
    'loupe',
    'lift',
    'flip',
    'take',
    'harvest',
    'mark',
    'check',
    'cutaway',
    'swap',
    'tray',
    'notes',
    'remove',
    'watch',
    'pause',
    'batch',
    'feed',
  ],
  stand: ['take', 'check', 'cutaway', 'rotate', 'split', 'rename', 'remove', 'feed', 'batch', 'mark', 'unite'],
  work: [
    'work',
    'batch',
    'take',
    'fill',
    'flip',
    'remove',
    'more',
    'fewer',
    'loupe',
    'notes',
    'rotate',
    'swap',
    'eat',
    'aimUp',
    'aimDown',
    'aimLeft',
    'aimRight',
  ],
} satisfies Record<string, Intent[]>;

const PARTS: Intent[][] = Object.values(HEARD_IN);
const partsOf = (intent: Intent): Intent[][] => PARTS.filter((part) => part.includes(intent));

/** Whether one screen may listen for both. */
export function areLiveTogether(one: Intent, other: Intent): boolean {
  const [mine, theirs] = [partsOf(one), partsOf(other)];
  return mine.length === 0 || theirs.length === 0 || mine.some((part) => theirs.includes(part));
}

const GROUPS = {
  moving: ['up', 'down', 'left', 'right', 'run'],
  acting: [
    'use',
    'useSecond',
    'useThird',
    'confirm',
    'advance',
    'back',
    'pause',
    'explain',
    'actions',
    'tour',
    'previous',
    'next',
  ],
  opening: ['inventory', 'map', 'book', 'journal', 'people', 'log', 'fieldGuide', 'pedigree', 'wait'],
  hive: [
    'lift',
    'flip',
    'smoke',
    'loupe',
    'aimUp',
    'aimDown',
    'aimLeft',
    'aimRight',
    'tray',
    'notes',
    'mark',
    'swap',
    'harvest',
  ],
  slots: [...SLOT_INTENTS],
} satisfies Record<string, Intent[]>;

const PAD_ONLY = new Set<Intent>(['actions', 'tour']);

/** The intents that the player may rebind, under the keys of their headings. */
export function rebindable(device: Device): { title: string; intents: Intent[] }[] {
  const { slots, ...first } = GROUPS;
  const grouped = new Set<Intent>([...Object.values(GROUPS).flat(), 'developer']);
  return Object.entries({ ...first, work: INTENTS.filter((intent) => !grouped.has(intent)), slots }).map(
    ([group, intents]) => ({
      title: `controls.group.${group}`,
      intents: intents.filter((intent) => device === 'pad' || !PAD_ONLY.has(intent)),
    }),
  );
}
