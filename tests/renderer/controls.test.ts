import { globSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DEFAULTS, type Intent, INTENTS, isIntent, PAD_BUTTONS } from '#renderer/input/bindings.ts';
import { deal } from '#renderer/input/dealing.ts';
import { familyOf, type PadState, readPads } from '#renderer/input/pad-state.ts';
import { proposeBinding, resolve } from '#renderer/input/rebinding.ts';
import { areLiveTogether } from '#renderer/input/together.ts';
import { neighbour } from '#renderer/ui/neighbour.ts';
import { erased, moved, textOf, typed } from '#renderer/screens/pad/draft.ts';

describe('rebinding', () => {
  test('unknown intents and controls are ignored, and so is emptying an essential', () => {
    const junk = { fly: ['F2'], constructor: ['F2'], map: ['Banana'], book: ['PadA'], up: [], run: ['WheelUp'] };
    expect(resolve('keys', junk)).toEqual(DEFAULTS.keys);
    expect(resolve('pad', { actions: [], use: ['KeyE'] })).toEqual(DEFAULTS.pad);
    expect(resolve('keys', { map: ['Banana', 'F2'] }).map).toEqual(['F2']);
  });

  test('a clash in the file falls back to the default', () => {
    expect(resolve('keys', { map: ['KeyW'], book: ['F2'] })).toEqual({ ...DEFAULTS.keys, book: ['F2'] });
  });

  test('a key is a conflict only for intents that are heard together, and is swapped', () => {
    expect(proposeBinding('keys', {}, 'map', 'KeyH')).toEqual({ overrides: { map: ['KeyH'] }, conflicts: [] });
    expect(proposeBinding('keys', {}, 'map', 'KeyJ')).toEqual({
      overrides: { map: ['KeyJ'], book: ['KeyM'] },
      conflicts: ['book'],
    });
  });

  test('A and B can change places', () => {
    const { overrides } = proposeBinding('pad', {}, 'use', 'PadB');
    expect(resolve('pad', overrides)).toMatchObject({
      use: ['PadB'],
      advance: ['PadB'],
      lift: ['PadB'],
      back: ['PadA'],
    });
  });

  test('nothing essential is left unbound', () => {
    const refused = { overrides: {}, refusal: 'controls.refusal.essential' };
    expect(proposeBinding('pad', {}, 'map', 'PadLT')).toMatchObject({ ...refused, stranded: 'actions' });
    expect(proposeBinding('keys', {}, 'back', undefined)).toMatchObject({ ...refused, stranded: 'back' });
    expect(proposeBinding('keys', {}, 'map', 'ControlLeft').refusal).toBe('controls.refusal.reserved');
  });

  test.each(['keys', 'pad'] as const)('whatever is accepted for the %s is what comes into force', (device) => {
    const controls =
      device === 'pad' ? PAD_BUTTONS : ['KeyE', 'KeyR', 'KeyF', 'KeyB', 'Space', 'ArrowUp', 'Escape', 'F2'];
    let overrides = {};
    for (let i = 0; i < 150; i++) {
      const [intent, control] = [INTENTS[(i * 31) % INTENTS.length], controls[(i * 7) % controls.length]];
      const proposal = proposeBinding(device, overrides, intent, control);
      overrides = proposal.overrides;
      expect(resolve(device, overrides)).toEqual({ ...DEFAULTS[device], ...overrides });
      expect(!!proposal.refusal || resolve(device, overrides)[intent]!.includes(control)).toBe(true);
    }
  });

  test('intents that one screen names are known to be heard together', () => {
    const screens = Map.groupBy(globSync('renderer/screens/*/**/*.{ts,tsx}'), (file) => file.split(/[/\\]/)[2]);
    const missed = [...screens].flatMap(([screen, files]) => {
      const source = files.map((file) => readFileSync(file, 'utf8')).join('');
      const heard = source.replaceAll(/<KeyCap[^>]*>/g, '').matchAll(/(?:useIntent\('|intent=")(\w+)/g);
      const intents = [...new Set([...heard].map(([, name]) => name))].filter(isIntent);
      return intents.flatMap((one) =>
        intents
          .filter((other) => one < other && !areLiveTogether(one, other))
          .map((other) => `${screen}: ${one}, ${other}`),
      );
    });
    expect(screens.size).toBeGreaterThan(40);
    expect(missed).toEqual([]);
  });

  test('every intent has a name', () => {
    const english = globSync('assets/locales/en/*.json')
      .map((file) => readFileSync(file, 'utf8'))
      .join('');
    expect(INTENTS.filter((intent) => !intent.startsWith('slot') && !english.includes(`"intent.${intent}"`))).toEqual(
      [],
    );
  });
});

describe('the pad', () => {
  const rest: PadState = { held: new Set(), pressed: new Set() };
  const stick = (x: number, y: number, before = rest) => readPads([{ axes: [x, y, 0, 0], buttons: [] }], before);

  test('a drifting stick says nothing, and one near the edge does not chatter', () => {
    expect(stick(0.3, -0.3)).toEqual(rest);
    expect([...stick(0.4, 0, stick(0.6, 0)).held]).toEqual(['StickRight']);
    expect(stick(0.3, 0, stick(0.6, 0))).toEqual(rest);
  });

  test('a stick aslant walks two ways, and presses only the one that led', () => {
    expect(stick(0.6, -0.7, stick(1, 0))).toEqual({
      held: new Set(['StickUp', 'StickRight']),
      pressed: new Set(['StickRight']),
    });
    expect([...stick(0.95, 0.3).held]).toEqual(['StickRight']);
  });

  test('several pads are heard at once', () => {
    const [off, on] = [0, 1].map((value) => ({ value, pressed: value > 0 }));
    const pads = [[on], [off, on]].map((buttons) => ({ axes: [], buttons }));
    expect([...readPads(pads, rest).held]).toEqual(['PadA', 'PadB']);
  });

  test.each([
    ['Xbox Wireless Controller (STANDARD GAMEPAD Vendor: 045e Product: 0b13)', 'xbox'],
    ['Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)', 'playstation'],
    ['8BitDo Pro 2 (STANDARD GAMEPAD)', 'xbox'],
  ])('%s has %s glyphs', (id, family) => expect(familyOf(id)).toBe(family));

  test('only a button that the screen does not use is lent', () => {
    const dealt = (...live: Intent[]) => deal(new Set(live), DEFAULTS.pad);
    expect(dealt('flip', 'remove')).toEqual({ flip: ['PadY'] });
    expect(dealt('flip', 'useThird', 'take')).toEqual({ flip: ['PadRT'] });
  });
});

const boxAt = (left: number, right: number, top: number) =>
  ({ getBoundingClientRect: () => ({ left, right, top, bottom: top + 48 }) }) as HTMLElement;

test('of two buttons side by side under a wide one, each leads to the other', () => {
  const [wide, first, second] = [boxAt(0, 420, 0), boxAt(0, 207, 54), boxAt(213, 420, 54)];
  expect(neighbour(first, [wide, second], 'right')).toBe(second);
  expect(neighbour(second, [wide, first], 'left')).toBe(first);
  expect(neighbour(second, [wide, first], 'up')).toBe(wide);
});

test('the on-screen keyboard replaces a chosen text, and erases and steps by whole letters', () => {
  expect(textOf(typed({ before: '', chosen: 'Eli', after: '' }, 'Z'))).toBe('Z');
  const draft = { before: 'Zoe\u0308🐝', chosen: '', after: '' };
  expect(textOf(erased(draft))).toBe('Zoe\u0308');
  expect(textOf(erased(moved(draft, -1)))).toBe('Zo🐝');
  expect(moved(draft, 1)).toEqual(draft);
});
