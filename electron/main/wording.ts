import { IntlMessageFormat } from 'intl-messageformat';
import spanish from '#assets/locales/es/saves.json' with { type: 'json' };
import type { Settings } from '#shared/domain/settings.ts';
import type { Message } from '#shared/protocol/message.ts';
import { inEnglish } from '../storage/failure.ts';

export type Language = Settings['language'];

const TRANSLATED: Partial<Record<Language, Record<string, string>>> = { es: spanish };

/** The text of a native dialog, all of which are about saves. */
export function inLanguage(language: Language, message: Message): string {
  const text = TRANSLATED[language]?.[message.key];
  return text ? (new IntlMessageFormat(text, language).format(message.values) as string) : inEnglish(message);
}
