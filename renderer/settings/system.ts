import type { SystemSettings } from '#shared/protocol/requests.ts';

const SPOKEN = ['en', 'es'] as const;

/** The defaults that follow the system. `languages` are tags such as `es-MX`, with the most wanted first. */
export function systemSettings(system: { languages: readonly string[]; reducedMotion: boolean }): SystemSettings {
  const spoken = system.languages.flatMap((tag) => SPOKEN.filter((one) => one === tag.split('-')[0]!.toLowerCase()));
  return { language: spoken[0] ?? 'en', reducedMotion: system.reducedMotion };
}
