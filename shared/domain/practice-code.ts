// A case's share code: six characters of Crockford's base 32, and two of Reed-Solomon check over GF(32). The check catches
// any two wrong characters, finds a single one, and tells a swap from a slip.
import { message, type Message } from '../protocol/message.ts';
import { CASE_KINDS, CASE_SEEDS, type CaseId } from './practice.ts';

const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const LOOK_ALIKES: Readonly<Record<string, string>> = { O: '0', I: '1', L: '1' };
const SEPARATORS = /[\s\p{Pd}\p{Cf}\u2212]/gu;
const CODE_LENGTH = 8;
const KIND_ROOM = 64;
/** Room for a code and whatever white space was pasted with it. */
const LONGEST_TYPED_CODE = 64;

/** Times x, modulo x^5 + x^2 + 1. */
const doubled = (symbol: number): number => (symbol << 1) ^ (symbol & 16 ? 0b100101 : 0);
const sumOf = (symbols: readonly number[]): number => symbols.reduce((sum, symbol) => sum ^ symbol, 0);
const weightOf = (symbols: readonly number[]): number => symbols.reduce((sum, symbol) => doubled(sum) ^ symbol, 0);

/** Its own inverse for a given key, which makes codes of one kind look nothing alike. */
const veiled = (place: number, seed: number): number => place ^ (Math.imul(seed + 1, 0x9e3779b1) >>> 26);

export function codeOf({ kind, seed }: CaseId): string {
  if (!Number.isInteger(seed) || seed < 0 || seed >= CASE_SEEDS)
    throw new RangeError(`A case's seed is a whole number below ${CASE_SEEDS}, not ${seed}`);
  const packed = seed * KIND_ROOM + veiled(CASE_KINDS.indexOf(kind), seed);
  const data = [25, 20, 15, 10, 5, 0].map((shift) => (packed >> shift) & 31);
  const symbols = Array.from(ALPHABET, (_, check) => [...data, check, check ^ sumOf(data)]).find(
    (word) => weightOf(word) === 0,
  )!;
  const code = symbols.map((symbol) => ALPHABET[symbol]).join('');
  return `${code.slice(0, 4)}-${code.slice(4)}`;
}

/** A slip adds to the sum, and to the weight by an amount that depends on its place. A swap leaves the sum alone. */
function slipIn(symbols: readonly number[]): Message | null {
  const [sum, weight] = [sumOf(symbols), weightOf(symbols)];
  if (sum === 0) return weight === 0 ? null : message('case.code.swapped');
  const at = symbols.findIndex((symbol, place) => weightOf(symbols.with(place, symbol ^ sum)) === 0);
  return at < 0 ? message('case.code.mistyped') : message('case.code.slip', { place: at + 1 });
}

export function readCode(typed: string): CaseId | { refusal: Message } {
  const refuse = (key: string, values?: Message['values']) => ({ refusal: message(`case.code.${key}`, values) });
  if (typed.length > LONGEST_TYPED_CODE) return refuse('tooLong');
  const characters = Array.from(typed.normalize('NFKC').replaceAll(SEPARATORS, '').toUpperCase());
  if (characters.length === 0) return refuse('empty');
  const symbols = characters.map((character) => ALPHABET.indexOf(LOOK_ALIKES[character] ?? character));
  if (symbols.includes(-1)) return refuse('character', { character: characters[symbols.indexOf(-1)]! });
  if (symbols.length !== CODE_LENGTH) return refuse('length', { count: symbols.length });
  const refusal = slipIn(symbols);
  if (refusal) return { refusal };
  const packed = symbols.slice(0, -2).reduce((number, symbol) => number * 32 + symbol, 0);
  const seed = Math.floor(packed / KIND_ROOM);
  const kind = CASE_KINDS[veiled(packed % KIND_ROOM, seed)];
  return kind ? { kind, seed } : refuse('unknown');
}
