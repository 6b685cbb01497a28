import { type KeyboardEvent, memo, type RefObject, useLayoutEffect, useRef } from 'react';
import type { WorldView } from '#shared/contracts/world.ts';
import { PLACES } from '#shared/maps/index.ts';
import { isSteering } from '../../input/index.ts';
import { formatList, t } from '../../text/index.ts';
import { Button, toast } from '../../ui/index.ts';
import { exitLabel } from './exitLabel.ts';
import { walkToExit, walkToThing } from '../walking/errands.ts';

interface WayProps {
  label: string;
  /** A thing's id, or an exit's position in its map. */
  to: string | number;
  newest: RefObject<WorldView>;
}

/** Every step brings a new view, so the buttons read it through a ref and are not rendered again. */
const Way = memo(function Way({ label, to, newest }: WayProps) {
  const item = useRef<HTMLLIElement>(null);
  const go = (): void => {
    const world = newest.current;
    const underWay =
      typeof to === 'number'
        ? walkToExit(world, PLACES[world.place].exits[to]!)
        : walkToThing(
            world,
            world.things.find(({ id }) => id === to)!,
            false,
          );
    // Once the walk has begun, the keys are the world's again.
    if (underWay) item.current?.querySelector('button')?.blur();
    else toast({ tone: 'info', text: t('world.noWay') });
  };
  return (
    <li ref={item}>
      <Button onPress={go}>{label}</Button>
    </li>
  );
});

function putAwayOnceSteering({ target }: KeyboardEvent): void {
  if (isSteering() && target instanceof HTMLElement) target.blur();
}

/** The place in words, for those who do not see the picture. A button shows itself only while it has the focus. */
export function Landmarks({ world }: { world: WorldView }) {
  const newest = useRef(world);
  useLayoutEffect(() => {
    newest.current = world;
  }, [world]);
  const inReach = world.things.filter(({ offers }) => offers.length > 0).map(({ name }) => t(name));
  return (
    <section
      aria-label={t(`world.place.${world.place}`)}
      className="world-landmarks"
      onKeyDownCapture={putAwayOnceSteering}
    >
      <p role="status" aria-label={t('world.reach')}>
        {inReach.length > 0 ? t('world.inReach', { things: formatList(inReach) }) : t('world.nothingInReach')}
      </p>
      <ul>
        {world.things.map(({ id, name }) => (
          <Way key={id} label={t('world.walkTo', { thing: name })} to={id} newest={newest} />
        ))}
        {PLACES[world.place].exits.map((exit, i) => (
          <Way key={i} label={exitLabel(world, exit)} to={i} newest={newest} />
        ))}
      </ul>
    </section>
  );
}
