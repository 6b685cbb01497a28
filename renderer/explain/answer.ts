import type { EntryId } from '#shared/domain/knowledge.ts';
import { focused, type Intent, liveIntents, nameOf } from '../input/index.ts';
import { t } from '../text/index.ts';
import { explainers, type Explanation } from './registry.ts';

export interface Answer extends Explanation {
  title: string;
  /** What the screen is listening for. Given when there was nothing in particular to explain. */
  keys: { intent: Intent; label: string }[];
}

type Pointer = { x: number; y: number };

const CONTROL =
  'button, input, textarea, label, [role=tab], [role=slider], [role=progressbar], [role=img], [role=status]';
const SUBJECT = `${CONTROL}, [data-explained], [data-about], [data-item], p, li, h2, h3`;
const SCREEN = '[role=dialog], [role=alertdialog], [role=region], section[aria-label]';
/** A name longer than this is a sentence, and is no title. */
const TITLE_LENGTH = 32;

const ITEM_ENTRIES: [item: RegExp, entry: EntryId][] = [
  [/smoker/, 'smoker'],
  [/excluder/, 'excluder'],
  [/syrup|feeder|patty/, 'feeding'],
  [/super/, 'supers'],
  [/hive-tool|deep/, 'hive-parts'],
  [/veil|gloves|suit/, 'stings'],
  [/package/, 'installing'],
  [/extractor/, 'extracting'],
  [/refractometer|honey-bucket/, 'moisture'],
  [/honey-jar/, 'bottling'],
  [/sticky-board/, 'sticky-board'],
  [/graft/, 'grafting'],
  [/swarm-trap/, 'bait-hives'],
  [/wrap|mouse-guard/, 'wintering'],
  [/candle/, 'wick-and-wax'],
];

const shown = (selector: string): HTMLElement[] =>
  [...document.querySelectorAll<HTMLElement>(selector)].filter(
    (one) => !one.closest('[inert]') && one.checkVisibility(),
  );

function about(target: Element, pointer?: Pointer): Explanation | undefined {
  const subject = target.closest<HTMLElement>(CONTROL) ?? target.closest<HTMLElement>(SUBJECT);
  if (!subject) return undefined;
  const own = explainers.get(target.closest<HTMLElement>('[data-explained]')?.dataset.explained ?? '')?.(pointer);
  if (!own && subject.matches('[data-explained-first]')) return undefined;
  const icon = subject.closest<HTMLElement>('[data-item]') ?? subject.querySelector<HTMLElement>('[data-item]');
  const item = icon?.dataset.item;
  const described = subject.ariaDescribedByElements?.filter(({ role }) => role !== 'tooltip') ?? [];
  const note = target.closest<HTMLElement>('[data-about]')?.dataset.about;
  const name = own?.title ?? (nameOf(subject) || (item ? t(`item.${item}`) : ''));
  const lines = [
    name.length > TITLE_LENGTH && name,
    ...(own?.lines.filter((line) => line !== name) ?? []),
    !own && note && t(note),
    subject.ariaDescription,
    !own && subject.ariaValueText,
    ...described.map(({ textContent }) => textContent),
  ].filter(Boolean);
  if (!name && lines.length === 0) return undefined;
  const entry = own?.entry ?? ITEM_ENTRIES.find(([pattern]) => pattern.test(item ?? ''))?.[1];
  return { title: name.length > TITLE_LENGTH ? undefined : name, lines, entry };
}

/** Explains what is under the pointer, or else what has the focus or is being faced or aimed at, or else the screen. */
export function answer(pointer?: Pointer): Answer {
  const under = pointer && document.elementFromPoint(pointer.x, pointer.y);
  const found =
    (under && about(under, pointer)) ||
    [focused(), ...shown('[data-explained-first]').toReversed()].map((one) => one && about(one)).find(Boolean);
  if (found?.lines.length) return { ...found, title: found.title || t('explain.title'), keys: [] };
  const screen = shown(SCREEN).at(-1);
  const screenName = screen && !shown('.world').length ? nameOf(screen) : '';
  const where = screenName.length > TITLE_LENGTH ? '' : screenName;
  return {
    title: found?.title || where || t('explain.title'),
    lines: found
      ? []
      : [t('explain.nothing'), ...shown('[aria-description]').map(({ ariaDescription }) => ariaDescription)],
    entry: found?.entry,
    keys: liveIntents(),
  };
}
