import { IntlMessageFormat } from 'intl-messageformat';
import { dateOf } from '#shared/domain/calendar.ts';
import { GRAMS_A_POUND } from '#shared/domain/units.ts';
import type { Message } from '#shared/protocol/message.ts';
import { controlTokens } from './controls.ts';
import { keeperTokens } from './keeper.ts';
import { ENGLISH, LOCALES } from './languages.ts';
import { pseudo } from './pseudo.ts';
import { parse, workedValues } from './syntax.ts';
import { useWording, type Wording } from './wording.ts';

interface Compiled {
  format: IntlMessageFormat;
  worked: Set<string>;
}

function prepare(wording: Wording) {
  const locale = LOCALES[wording.language];
  return {
    ...wording,
    locale,
    compiled: new Map<string, Compiled>(),
    dollars: new Intl.NumberFormat(locale, {
      style: 'currency',
      currency: 'USD',
      currencyDisplay: 'narrowSymbol',
      trailingZeroDisplay: 'stripIfInteger',
    }),
    tenths: new Intl.NumberFormat(locale, { maximumFractionDigits: 1 }),
    list: new Intl.ListFormat(locale, { style: 'narrow' }),
    bare: new Intl.NumberFormat(locale, { useGrouping: false }),
  };
}

let now = prepare(useWording.getState());
useWording.subscribe((wording) => {
  now = prepare(wording);
});

export const currentLocale = (): string => now.locale;

export const formatMoney = (cents: number): string => now.dollars.format(cents / 100);

export const formatList = (items: string[]): string => now.list.format(items);

/** The grams in the player's unit of weight, for a chart that wants round numbers. */
export const gramsAUnit = (): number => (now.weights === 'kilograms' ? 1000 : GRAMS_A_POUND);

export function formatWeight(grams: number): string {
  const { tenths, weights } = now;
  if (weights === 'kilograms') {
    return grams > 0 && grams < 995
      ? t('unit.grams', { amount: tenths.format(grams < 10 ? grams : Math.round(grams)) })
      : t('unit.kilograms', { amount: tenths.format(grams / 1000) });
  }
  const pounds = grams / GRAMS_A_POUND;
  return pounds > 0 && pounds < 0.95
    ? t('unit.ounces', { amount: tenths.format(pounds * 16) })
    : t('unit.pounds', { amount: tenths.format(pounds) });
}

const formatTemperature = (celsius: number): string =>
  // Adding zero turns -0 into 0.
  t(`unit.${now.temperatures}`, {
    degrees: Math.round(now.temperatures === 'celsius' ? celsius : celsius * 1.8 + 32) + 0,
  });

export function formatDay(day: number): string {
  const { weekday, month, dayOfMonth } = dateOf(day);
  return t('unit.date', { weekday: t(`weekday.short.${weekday}`), month: t(`month.${month}`), date: dayOfMonth });
}

export function formatMinute(minute: number): string {
  const hour = Math.floor(minute / 60) % 24;
  const minutes = String(minute % 60).padStart(2, '0');
  return t('unit.time', { hour: hour % 12 || 12, hour24: hour, minutes, half: hour < 12 ? 'am' : 'pm' });
}

const UNITS = [
  [/^poundCents$/, (cents: number) => formatMoney(Math.round((cents * gramsAUnit()) / GRAMS_A_POUND))],
  [/(^p|P)ounds$/, (pounds: number) => formatWeight(pounds * GRAMS_A_POUND)],
  [/(^c|C)ents$/, formatMoney],
  [/(^g|G)rams$/, formatWeight],
  [/(^c|C)elsius$/, formatTemperature],
  [/(^d|D)ay$/, formatDay],
  [/(^m|M)inute$/, formatMinute],
] as const;

function show(name: string, value: string | number | Message, worked: boolean): string | number {
  if (typeof value === 'object') return t(value);
  if (typeof value !== 'number') return value;
  return UNITS.find(([ending]) => ending.test(name))?.[1](value) ?? (worked ? value : now.bare.format(value));
}

/** A message that is not translated is English, and so counts by English rules. */
function compile(key: string): Compiled | undefined {
  const translated = now.texts.get(key);
  const text = translated ?? ENGLISH.get(key);
  if (text === undefined) return undefined;
  const parts = now.language === 'pseudo' ? pseudo(parse(text)) : parse(text);
  const format = new IntlMessageFormat(parts, translated === undefined ? LOCALES.en : now.locale);
  const compiled = { format, worked: workedValues(parts) };
  now.compiled.set(key, compiled);
  return compiled;
}

/** The finished text of a message. A key with no text is reported, and shown as itself. */
export function t(message: Message | string, extra?: Message['values']): string {
  const { key, values } = typeof message === 'string' ? { key: message, values: undefined } : message;
  const compiled = now.compiled.get(key) ?? compile(key);
  if (!compiled) {
    console.error(`There is no text for the message key "${key}"`);
    return key;
  }
  const shown = Object.entries({ ...values, ...extra }).map(
    ([name, value]) => [name, show(name, value, compiled.worked.has(name))] as const,
  );
  const { weights, temperatures } = now;
  return String(
    compiled.format.format({
      ...keeperTokens(),
      ...controlTokens(),
      weights,
      temperatures,
      ...Object.fromEntries(shown),
    }),
  );
}
