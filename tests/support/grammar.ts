import { IntlMessageFormat } from 'intl-messageformat';
import { controlTokens } from '#renderer/text/controls.ts';
import { tokensOf } from '#renderer/text/keeper.ts';

const words = (list: string) => list.trim().split(/\s+/).join('|');

/** Verbs whose past tense is another word, so that after "he" they can only be a slip. */
const PLAIN_VERBS =
  words(`are were have do don’t aren’t weren’t haven’t ask bring buy call care carry catch check come count
  drive eat feed feel find get give go grow hear help hold keep know learn leave lift like listen live look lose love make mean
  mind move need notice open owe pay pick plant run say see seem sell show sit smell sound stand start stay stop take talk
  tell think try turn understand use wait walk want watch wear work worry write`);
const ADVERBS = words('always never just still only also even ever already sometimes often sure \\w+ly');
const HELPERS = words('do does did can could will would shall should may might must');
const GENDERED = words(`sir ma’am mister missy nephew niece lad lass sonny young\\sman young\\swoman young\\slady
  attaboy attagirl my\\sboy my\\sgirl good\\sman`);

const SUBJECT = '⟦[^⟧]+⟧';
const VERB_OF = `${SUBJECT}(?: (?:${ADVERBS}))*`;
const test = (pattern: string) => new RegExp(pattern, 'iu');

const SLIPS = {
  they: [
    test(`${VERB_OF} (?!(?:${ADVERBS})\\b)(?:\\w*[^s\\W]s|isn’t|wasn’t|hasn’t|doesn’t)(?![\\w’])`),
    test(`${SUBJECT}’s`),
    test(`\\b(?:does|has|isn’t|wasn’t|hasn’t|doesn’t|(?<=^|[.?!] )(?:is|was)) ${SUBJECT}`),
    test(`(?:^|[.?!] )⟪[^⟫]+⟫ (?:${PLAIN_VERBS})(?![\\w’])`),
  ],
  singular: [
    test(`(?<!\\b(?:(?:${HELPERS})(?:n’t)?|can’t|won’t|and) )${VERB_OF} (?:${PLAIN_VERBS})(?![\\w’])`),
    test(`${SUBJECT}’(?:re|ve)`),
    test(`${VERB_OF} \\w*(?:[^aeiou]y|ch|sh|x|ss|go)s\\b`),
    test(`(?:^|[.?!] )(?:are|were|do|have|don’t|aren’t) ${SUBJECT}`),
  ],
};

/** Said to the player, or of the player, whoever they are. */
const HARD_CODED = [
  test(`(?:^|(?<!said)[.?!,] )(?:${GENDERED})[.?!,]`),
  test(`\\b(?:Bob’s|you’re my) (?:nephew|niece)\\b`),
  // The player is spoken of by name, and no other person or bee is before the pronoun.
  /(?:^|[.?!] )(?:(?:I|If|When|So|And|But)\b[^A-Z.?!⟪]*)?⟪[^⟫]+⟫(?!,)(?:(?!queen|bee)[^A-Z.?!])*\b(?:he|she|him|his|her|himself|herself)\b/u,
];

const astOf = (text: string) => new IntlMessageFormat(text, 'en-US', undefined, { ignoreTag: true }).getAst();

const everyPart = (ast) =>
  ast.flatMap((part) => [part, ...Object.values<any>(part.options ?? {}).flatMap(({ value }) => everyPart(value))]);

/** The values that a message asks for. */
export const argumentsOf = (text: string): string[] => [
  ...new Set<string>(everyPart(astOf(text)).flatMap(({ type, value }) => (type === 0 || !value ? [] : [value]))),
];

/** The text once for each branch, with the player's name and subject pronoun marked. */
function readings(text: string, pronouns): string[] {
  const tokens = { ...tokensOf({ name: 'Eli', pronouns }), ...controlTokens() };
  const marked = { ...tokens, they: `⟦${tokens.they}⟧`, They: `⟦${tokens.They}⟧`, keeper: '⟪Eli⟫' };
  const read = (ast, branch: number): string =>
    ast
      .map(({ type, value, options }) => {
        if (type === 0) return value;
        if (!options) return marked[value] ?? 'Something';
        const branches = Object.values<any>(options);
        const chosen = value === 'pronouns' ? (options[pronouns] ?? options.other) : branches[branch % branches.length];
        return read(chosen.value, branch);
      })
      .join('');
  const ast = astOf(text);
  const most = Math.max(1, ...everyPart(ast).map(({ options }) => Object.keys(options ?? {}).length));
  return Array.from({ length: most }, (_, branch) => read(ast, branch));
}

const found = (patterns: RegExp[], texts: string[]) =>
  texts.flatMap((text) => patterns.flatMap((pattern) => pattern.exec(text)?.[0] ?? []));

/** Whatever in a message would be wrong for some player, as far as patterns can tell. */
export function slipsIn(text: string): string[] {
  const they = readings(text, 'they');
  return [
    ...found(SLIPS.they, they),
    ...found(
      HARD_CODED,
      they.map((line) => line.replaceAll(/“[^”]*”/g, '“”')),
    ),
    ...found(SLIPS.singular, readings(text, 'he')),
  ];
}
