import type { TreeLook } from '#shared/contracts/trees.ts';
import type { Thing } from '#shared/contracts/world.ts';
import { t } from '../../text/index.ts';
import { Meter } from '../../ui/index.ts';
import { GrowerTag } from '../overlay/GrowerTag.tsx';
import { usePin } from '../overlay/pins.ts';
import { footOf } from '../things.ts';

/** Clear of the tallest crown, so that the work can be seen. */
const ABOVE_PX = 108;
const FILLS = { thriving: 'green', fair: 'honey', poor: 'red', failing: 'red' } as const;

/** How the tree that the keeper faces is doing. */
export function TreeTag({ thing, tag }: { thing: Thing; tag: NonNullable<TreeLook['tag']> }) {
  const { icon, condition, health, about } = tag;
  const { x, y } = footOf(thing);
  const pin = usePin(() => ({ x, y: y - ABOVE_PX }));
  return (
    <GrowerTag ref={pin} aria-label={t('trees.tag')} item={icon} about={about}>
      {t('trees.health', { health, condition })}
      <Meter label={t('trees.condition')} value={condition} max={100} fill={FILLS[health]} />
    </GrowerTag>
  );
}
