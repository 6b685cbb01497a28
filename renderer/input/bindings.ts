/**
 * What the player can mean, and the controls that say it. A key is named by its place on the keyboard
 * (`KeyboardEvent.code`), so the four walking keys lie together on any layout. The first control is the one shown.
 */
const KEYS = {
  up: ['KeyW', 'ArrowUp'],
  down: ['KeyS', 'ArrowDown'],
  left: ['KeyA', 'ArrowLeft'],
  right: ['KeyD', 'ArrowRight'],
  run: ['ShiftLeft', 'ShiftRight'],
  use: ['KeyE'],
  useSecond: ['KeyR'],
  useThird: ['KeyQ'],
  confirm: ['Enter', 'NumpadEnter'],
  advance: ['KeyE', 'Space', 'Enter', 'NumpadEnter'],
  back: ['Escape'],
  pause: ['KeyP'],
  inventory: ['Tab', 'KeyI'],
  map: ['KeyM'],
  book: ['KeyJ'],
  journal: ['KeyN'],
  people: ['KeyC'],
  log: ['KeyO'],
  fieldGuide: ['KeyK'],
  pedigree: ['KeyB'],
  watch: ['KeyV'],
  flip: ['KeyF'],
  rotate: ['KeyR'],
  smoke: ['Space'],
  work: ['Space'],
  loupe: ['KeyL', 'KeyZ'],
  lift: ['KeyE'],
  aimUp: ['ArrowUp'],
  aimDown: ['ArrowDown'],
  aimLeft: ['ArrowLeft'],
  aimRight: ['ArrowRight'],
  eat: ['KeyG'],
  wait: ['KeyT'],
  take: ['KeyT'],
  harvest: ['KeyH'],
  batch: ['KeyB'],
  mark: ['KeyM'],
  check: ['KeyC'],
  cutaway: ['KeyV'],
  feed: ['KeyF'],
  fill: ['KeyF'],
  rename: ['KeyN'],
  swap: ['KeyR'],
  split: ['KeyG'],
  unite: ['KeyU'],
  tray: ['KeyB'],
  notes: ['KeyN'],
  remove: ['KeyX', 'Delete', 'Backspace'],
  more: ['Equal', 'NumpadAdd'],
  fewer: ['Minus', 'NumpadSubtract'],
  previous: ['BracketLeft', 'WheelUp'],
  next: ['BracketRight', 'WheelDown'],
  explain: ['F1'],
  actions: [],
  tour: [],
  lookAround: ['KeyY', 'PageDown'],
  developer: ['Backquote'],
  slot1: ['Digit1'],
  slot2: ['Digit2'],
  slot3: ['Digit3'],
  slot4: ['Digit4'],
  slot5: ['Digit5'],
  slot6: ['Digit6'],
  slot7: ['Digit7'],
  slot8: ['Digit8'],
  slot9: ['Digit9'],
  slot10: ['Digit0'],
} as const satisfies Record<string, readonly string[]>;

export type Intent = keyof typeof KEYS;
/** Named as in the settings. The wheel counts as keys. */
export type Device = 'keys' | 'pad';
export type Bindings = Partial<Record<Intent, readonly string[]>>;

/** The pad's fixed controls. Other intents are dealt a spare button, or are chosen from the list of actions. */
const PAD: Bindings = {
  up: ['PadUp', 'StickUp'],
  down: ['PadDown', 'StickDown'],
  left: ['PadLeft', 'StickLeft'],
  right: ['PadRight', 'StickRight'],
  aimUp: ['AimUp'],
  aimDown: ['AimDown'],
  aimLeft: ['AimLeft'],
  aimRight: ['AimRight'],
  use: ['PadA'],
  advance: ['PadA'],
  lift: ['PadA'],
  back: ['PadB'],
  useSecond: ['PadX'],
  useThird: ['PadY'],
  previous: ['PadLB'],
  next: ['PadRB'],
  actions: ['PadLT'],
  run: ['PadRT'],
  work: ['PadRT'],
  smoke: ['PadRT'],
  inventory: ['PadSelect'],
  pause: ['PadStart'],
  tour: ['PadLS'],
  loupe: ['PadRS'],
  watch: ['PadRS'],
};

export const DEFAULTS: Record<Device, Bindings> = { keys: KEYS, pad: PAD };

export const isIntent = (name: string): name is Intent => Object.hasOwn(KEYS, name);
export const INTENTS = Object.keys(KEYS).filter(isIntent);

/** The buttons of the Gamepad API's standard mapping, in its order. */
export const PAD_BUTTONS = 'A B X Y LB RB LT RT Select Start LS RS Up Down Left Right'
  .split(' ')
  .map((name) => `Pad${name}`);
/** The two ends of each of its axes: the left stick's, then the right's. */
export const PAD_AXES = [
  ['StickLeft', 'StickRight'],
  ['StickUp', 'StickDown'],
  ['AimLeft', 'AimRight'],
  ['AimUp', 'AimDown'],
] as const;

const PAD_CONTROLS = new Set([...PAD_BUTTONS, ...PAD_AXES.flat()]);
/** Control, Alt and Command are the system's, and so are F11 and F12. */
const KEY_CONTROL =
  /^(?:Key[A-Z]|Digit\d|F(?:[1-9]|10)|Arrow(?:Up|Down|Left|Right)|Wheel(?:Up|Down)|(?:Shift|Bracket)(?:Left|Right)|Page(?:Up|Down)|Numpad(?:\d|Add|Subtract|Multiply|Divide|Decimal|Enter)|Enter|Space|Escape|Tab|Backspace|Delete|Insert|Home|End|Minus|Equal|Backquote|Backslash|IntlBackslash|Semicolon|Quote|Comma|Period|Slash)$/;

export const isControl = (device: Device, control: string): boolean =>
  device === 'pad' ? PAD_CONTROLS.has(control) : KEY_CONTROL.test(control);

export const SLOT_INTENTS = [
  'slot1',
  'slot2',
  'slot3',
  'slot4',
  'slot5',
  'slot6',
  'slot7',
  'slot8',
  'slot9',
  'slot10',
] as const satisfies readonly Intent[];

/** The keys for a thing's first, second and third offers. */
export const OFFER_INTENTS = ['use', 'useSecond', 'useThird'] as const satisfies readonly Intent[];
