import type { Thing, ThingLook } from '#shared/contracts/world.ts';
import type { EntryId } from '#shared/domain/knowledge.ts';
import type { Explanation } from '../../explain/registry.ts';
import { formatList, t } from '../../text/index.ts';

const ENTRIES: Partial<Record<ThingLook['kind'], EntryId>> = {
  hive: 'hive-parts',
  swarm: 'swarm',
  trap: 'bait-hives',
  tree: 'forage-trees',
};

/** What sort of thing it is, and what can be done with it from here. */
export function explainThing({ name, look, offers }: Thing): Explanation {
  const kind = look.kind === 'hive' && look.parts.length === 0 ? 'stand' : look.kind;
  const open = offers.flatMap(({ label, refusals }) => (refusals.length > 0 ? [] : [t(label)]));
  const doings = [
    ...(open.length > 0 ? [t('explain.offered', { actions: formatList(open) })] : []),
    ...offers.flatMap(({ label, refusals: [reason] }) =>
      reason ? [t('explain.refused', { action: t(label), reason: t(reason) })] : [],
    ),
  ];
  return {
    title: t(name),
    lines: [t('explain.thing', { kind }), ...(doings.length > 0 ? doings : [t('explain.nearer')])],
    entry: ENTRIES[look.kind],
  };
}
