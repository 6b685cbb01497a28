import { IntlMessageFormat } from 'intl-messageformat';
import englishShell from '#assets/locales/en/shell.json' with { type: 'json' };
import spanishSaves from '#assets/locales/es/saves.json' with { type: 'json' };
import spanishShell from '#assets/locales/es/shell.json' with { type: 'json' };
import type { Settings } from '#shared/domain/settings.ts';
import type { Message } from '#shared/protocol/message.ts';
import { inEnglish } from '../storage/failure.ts';

export type Language = Settings['language'];

type Texts = Record<string, string>;

const ENGLISH: Texts = englishShell;
const SPANISH: Texts = { ...spanishSaves, ...spanishShell };

/** The text of a native menu or dialog. */
export function inLanguage(language: Language, message: Message): string {
  const spanish = language === 'es' ? SPANISH[message.key] : undefined;
  const text = spanish ?? ENGLISH[message.key];
  return text
    ? (new IntlMessageFormat(text, spanish ? 'es' : 'en').format(message.values) as string)
    : inEnglish(message);
}
