import { globSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

const LOCALES = join(import.meta.dirname, '../assets/locales');

/** Files that hold nothing but stories, talk, quests or the Knowledge Log. */
const STORY_FILES = /^(talk-.*|quests-.*|log-entries|events|customers|regulars)\.json$/;

/** The same kinds of text, where they share a file with a screen. */
const STORY_KEYS = [
  /^(sight|quest|libraryBook|harwick|trouble)\./,
  /^club\.(welcome|business|report|programme|sequel|adjourn|setUp|chairs|donate|wetJar|late|afterward|walk|invite|pair|talk)\b/,
  /^(fair|craftFair)\.(welcome|says|verdict|wish|found|polite|talk)\./,
  /^gathering\.\w+\.(first|again)\b/,
  /^(annual\.bob|bulletin\.classified|library\.pell|swarm\.words|talk\.again|brood\.fire(Away)?)\./,
  /^freshStart\.\w+\.\d$/,
];

export interface Entry {
  file: string;
  key: string;
  text: string;
}

/** Every message that a language has. */
export const entriesOf = (language: string): Entry[] =>
  globSync(join(LOCALES, language, '*.json'))
    .toSorted()
    .flatMap((path) =>
      Object.entries<string>(JSON.parse(readFileSync(path, 'utf8'))).map(([key, text]) => ({
        file: basename(path),
        key,
        text,
      })),
    );

const isStory = ({ file, key }: Entry): boolean => STORY_FILES.test(file) || STORY_KEYS.some((keys) => keys.test(key));

/** The English messages that a language lacks: those needed to work the game, and the stories. */
export function missingFrom(language: string): { needed: Entry[]; stories: Entry[] } {
  const translated = new Set(entriesOf(language).map(({ key }) => key));
  const missing = entriesOf('en').filter(({ key }) => !translated.has(key));
  return { needed: missing.filter((entry) => !isStory(entry)), stories: missing.filter(isStory) };
}
