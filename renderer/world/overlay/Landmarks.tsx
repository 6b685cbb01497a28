import type { KeyboardEvent } from 'react';
import type { WorldView } from '#shared/contracts/world.ts';
import { PLACES } from '#shared/maps/index.ts';
import { isSteering } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { Button, toast } from '../../ui/index.ts';
import { walkToExit, walkToThing } from '../walking/errands.ts';

function orSayWhyNot(underWay: boolean): void {
  if (!underWay) toast({ tone: 'info', text: t('world.noWay') });
}

function putAwayOnceSteering({ target }: KeyboardEvent): void {
  if (isSteering() && target instanceof HTMLElement) target.blur();
}

/** The place in words, for those who do not see the picture. A button shows itself only while it has the focus. */
export function Landmarks({ world }: { world: WorldView }) {
  const inReach = world.things.filter(({ offers }) => offers.length > 0).map(({ name }) => t(name));
  return (
    <section
      aria-label={t(`world.place.${world.place}`)}
      className="world-landmarks"
      onKeyDownCapture={putAwayOnceSteering}
    >
      <p role="status" aria-label={t('world.reach')}>
        {inReach.length > 0 ? t('world.inReach', { things: inReach.join(', ') }) : t('world.nothingInReach')}
      </p>
      <ul>
        {world.things.map((thing) => (
          <li key={thing.id}>
            <Button onPress={() => orSayWhyNot(walkToThing(world, thing, false))}>
              {t('world.walkTo', { thing: thing.name })}
            </Button>
          </li>
        ))}
        {PLACES[world.place].exits.map((exit, i) => (
          <li key={i}>
            <Button onPress={() => orSayWhyNot(walkToExit(world, exit))}>{t(`world.exit.${exit.to}`)}</Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
