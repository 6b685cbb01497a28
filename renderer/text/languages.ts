import type { Settings } from '#shared/domain/settings.ts';

export type Language = Settings['language'];

/** The locale whose plurals, numbers and dates each language follows. */
export const LOCALES: Record<Language, string> = { en: 'en-US', es: 'es-419', pseudo: 'en-XA' };

type File = Record<string, string>;
export type Texts = ReadonlyMap<string, string>;

const gathered = (files: File[]): Texts => new Map(files.flatMap((file) => Object.entries(file)));

export const ENGLISH = gathered(
  Object.values(import.meta.glob<File>('../../assets/locales/en/*.json', { eager: true, import: 'default' })),
);

const TRANSLATED = import.meta.glob<File>(['../../assets/locales/*/*.json', '!../../assets/locales/en/*.json'], {
  import: 'default',
});

/** What has been translated into a language, which is nothing for English and for the pseudo-locale. */
export async function loadTexts(language: Language): Promise<Texts> {
  const files = Object.entries(TRANSLATED).filter(([path]) => path.includes(`/locales/${language}/`));
  return gathered(await Promise.all(files.map(([, load]) => load())));
}
