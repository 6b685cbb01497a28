// Prints the English that a language lacks, file by file, as JSON to translate and paste.
import { parseArgs } from 'node:util';
import { entriesOf, missingFrom } from './catalogue.ts';

const { positionals, values } = parseArgs({ allowPositionals: true, options: { stories: { type: 'boolean' } } });
const [language] = positionals;

if (language && /^[a-z]{2,3}(-\w+)*$/.test(language)) {
  const { needed, stories } = missingFrom(language);
  const listed = values.stories ? stories : needed;
  for (const file of new Set(listed.map((entry) => entry.file))) {
    const texts = listed.filter((entry) => entry.file === file).map(({ key, text }) => [key, text]);
    console.log(`assets/locales/${language}/${file}\n${JSON.stringify(Object.fromEntries(texts), null, 2)}\n`);
  }
  const translated = entriesOf(language).length;
  console.log(`${translated} translated. Missing: ${needed.length} needed to play, ${stories.length} of stories.`);
  if (needed.length > 0) process.exitCode = 1;
} else {
  console.error('Usage: npm run untranslated -- <language, such as es> [--stories]');
  process.exitCode = 2;
}
