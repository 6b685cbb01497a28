// What was done to a colony between two bee days, in a form that can be done to a different colony too.
import { z } from 'zod';
import { sum } from '#shared/domain/numbers.ts';
import { colonySchema, type Colony } from '../colony/colony.ts';

/** One value that changed. `at` is its path, such as `feeder.pattyMg`. */
export const colonyEditSchema = z.object({
  at: z.string().max(120),
  was: z.unknown().optional(),
  is: z.unknown().optional(),
});
export type ColonyEdit = z.infer<typeof colonyEditSchema>;

type Tree = Record<string, unknown>;
const isTree = (value: unknown): value is Tree => typeof value === 'object' && value !== null && !Array.isArray(value);
const isNumbers = (value: unknown): value is number[] =>
  Array.isArray(value) && value.every((each) => typeof each === 'number');

export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((each, i) => isSame(each, b[i]));
  return isTree(a) && isTree(b) && Object.keys({ ...a, ...b }).every((key) => isSame(a[key], b[key]));
}

function editsUnder(at: string, was: unknown, is: unknown): ColonyEdit[] {
  if (was === is) return [];
  // A different queen is one edit, and a mark on the same queen is another.
  if (!isTree(was) || !isTree(is) || was.id !== is.id) return isSame(was, is) ? [] : [{ at, was, is }];
  return Object.keys({ ...was, ...is })
    .filter((key) => was[key] !== is[key])
    .toSorted()
    .flatMap((key) => editsUnder(at ? `${at}.${key}` : key, was[key], is[key]));
}

export const colonyEdits = (before: Colony, after: Colony): ColonyEdit[] => editsUnder('', before, after);

/** Heads, of which a loss is a share of however many there are. */
const COUNTED = /^(sound\.|infected\.|drones|mitesRiding|flew|upkeepMg|crop\.)/;
/** Totals, to which the same is added whatever they stand at. */
const SUMMED = /^(ledger\.|feeder\.|pests\.mitesFallen|pests\.beetles|swarms)/;

function recounted(now: number[], was: number[], is: number[]): number[] {
  const kept = sum(is) / sum(was);
  return now.map((count, i) => (kept < 1 ? Math.round(count * kept) : Math.max(0, count + is[i]! - was[i]!)));
}

const treatmentsSchema = colonySchema.shape.treatments.catch([]);

/** The treatments that an edit begins. */
export function begunBy({ was, is }: ColonyEdit): Colony['treatments'] {
  const earlier = treatmentsSchema.parse(was);
  return treatmentsSchema.parse(is).filter((treatment) => !earlier.some((each) => isSame(each, treatment)));
}

/** What a value becomes. Where it is just as it was in history, it becomes just what it did. */
function rebased(now: unknown, edit: ColonyEdit): unknown {
  const { at, was, is } = edit;
  if (isSame(now, was)) return is;
  if (at === 'treatments') {
    const begun = begunBy(edit);
    return [...treatmentsSchema.parse(now).filter((old) => begun.every((each) => each.with !== old.with)), ...begun];
  }
  if (isNumbers(now) && isNumbers(was) && isNumbers(is) && COUNTED.test(at)) return recounted(now, was, is);
  if (typeof now === 'number' && typeof was === 'number' && typeof is === 'number') {
    if (COUNTED.test(at)) return recounted([now], [was], [is])[0];
    if (at.startsWith('ledger.movedIn')) return now + is - was;
    if (SUMMED.test(at)) return is === 0 ? 0 : Math.max(0, now + is - was);
    if (at === 'hopelessDays') return Math.min(now, is);
  }
  // A disease that arrives where it is already makes no difference.
  return was === undefined ? now : is;
}

function edited(tree: unknown, [key, ...rest]: string[], edit: ColonyEdit): unknown {
  if (key === undefined) return rebased(tree, edit);
  if (!isTree(tree)) return tree;
  const { [key]: now, ...others } = tree;
  const value = edited(now, rest, edit);
  return value === undefined ? others : { ...tree, [key]: value };
}

/** Throws if the edits do not leave a colony, as those of a damaged save may not. */
export const withColonyEdits = (colony: Colony, edits: readonly ColonyEdit[]): Colony =>
  edits.length === 0
    ? colony
    : colonySchema.parse(edits.reduce<unknown>((tree, edit) => edited(tree, edit.at.split('.'), edit), colony));
