import { afterEach, expect, test } from 'vitest';
import {
  formatDay,
  formatList,
  formatMoney,
  formatWeight,
  speakOf,
  t,
  useWording,
  wordAs,
} from '#renderer/text/index.ts';
import { LOCALES } from '#renderer/text/languages.ts';
import { ELI } from '#shared/domain/keeper.ts';
import { DEFAULT_SETTINGS, type Settings } from '#shared/domain/settings.ts';
import { inLanguage } from '#electron/main/wording.ts';

const choose = (change: Partial<Settings>) => wordAs({ ...DEFAULT_SETTINGS, ...change });

afterEach(async () => {
  LOCALES.es = 'es-419';
  speakOf(ELI);
  await choose({});
});

test('Spanish has its own plurals, dates and lists, and English stands in for a story', async () => {
  const story = t('talk.bob.light.2');
  await choose({ language: 'es' });
  expect([1, 2].map((hives) => t('title.save.hives', { hives }))).toEqual(['1 colmena', '2 colmenas']);
  expect(formatDay(0)).toBe('lun 1 de Despertar');
  expect(formatList(['cera', 'miel', 'hidromiel'])).toBe('cera, miel e hidromiel');
  expect(formatMoney(123_450)).toBe('$1,234.50');
  expect(t('talk.bob.light.2')).toBe(story);
});

test('a translation counts by its own locale, and English that stands in counts as English', async () => {
  // French takes 0 as singular, and writes a decimal comma.
  LOCALES.es = 'fr';
  await choose({ language: 'es' });
  useWording.setState({ texts: new Map([['title.save.hives', '{hives, plural, one {# ruche} other {# ruches}}']]) });
  expect(t('title.save.hives', { hives: 0 })).toBe('0 ruche');
  expect(t('pause.standing.points', { points: 0 })).toBe('0 points');
  expect(t('ui.times', { times: 1.5 })).toBe('×1,5');
  expect(formatWeight(680)).toBe('1,5 lb');
});

test.each([
  ['pounds', ['8 oz', '60 lb', '3 lb of honey', '$5 a pound', 'Holds a pound of honey.']],
  ['kilograms', ['227 g', '27.2 kg', '1.4 kg of honey', '$11.02 a kilo', 'Holds 454 g of honey.']],
] as const)('weights and prices by weight are in %s', async (weights, shown) => {
  await choose({ weights });
  expect([
    formatWeight(226.8),
    formatWeight(27_216),
    t('blending.want.pounds', { pounds: 3 }),
    t('grange.price', { poundCents: 500 }),
    t('item.empty-jar.about'),
  ]).toEqual(shown);
});

test.each([
  ['fahrenheit', ['95°F', '32°F'], /85\s°F/],
  ['celsius', ['35°C', '0°C'], /29\s°C/],
] as const)('temperatures are in %s', async (temperatures, shown, limit) => {
  await choose({ temperatures });
  expect([35, -0.2].map((celsius) => t('hud.high', { celsius }))).toEqual(shown);
  expect(t('case.remedy.formic.about')).toMatch(limit);
});

test('people speak in the units chosen', async () => {
  const said = () => ['talk.bob.light.2', 'talk.bob.coldFifty.1'].map((key) => t(key).split(',')[0]);
  expect(said()).toEqual(['Sixty pounds', 'Under fifty degrees']);
  await choose({ weights: 'kilograms', temperatures: 'celsius' });
  expect(said()).toEqual(['Twenty-seven kilos', 'Under ten degrees']);
});

test('the pseudo-locale brackets a text, and leaves names and numbers alone', async () => {
  await choose({ language: 'pseudo' });
  speakOf({ ...ELI, name: 'Eli Ocean' });
  expect(t('square.nameplate')).toBe('[Eli Ocean’s hööñééý]');
  expect(t('title.save.hives', { hives: 12 })).toBe('[12 hîîvéés]');
});

test('the last language chosen wins, though an earlier one loads later', async () => {
  await Promise.all([choose({ language: 'es' }), choose({ language: 'pseudo' })]);
  expect(useWording.getState().language).toBe('pseudo');
});

test('native dialogs follow the language', () => {
  const question = { key: 'saves.quitUnsaved.question' };
  expect(inLanguage('es', question)).toBe('¿Salir sin guardar?');
  expect(inLanguage('en', question)).toBe('Quit without saving?');
});
