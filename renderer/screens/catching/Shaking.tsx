import { useEffect, useRef } from 'react';
import { dislodge, type CatchingView } from '#shared/contracts/swarms.ts';
import { CLOSEUP } from '#shared/domain/closeup.ts';
import { clamp } from '#shared/domain/numbers.ts';
import { RIGHT_FORCE } from '#shared/domain/swarms.ts';
import { send } from '../../client/index.ts';
import { Pinboard, pinnedAt } from '../../closeup/Pinboard.tsx';
import { secondsNow } from '../../closeup/timing.ts';
import { unmagnified } from '../../fitting/index.ts';
import { useIntent } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { Button, CostTag, KeyCap, Panel } from '../../ui/index.ts';
import { BOX_RANGE, forceAfter, STAGING, swayOf, useHands } from './store.ts';

const NUDGE = 13;

function moveBox(to: number): void {
  if (useHands.getState().heldAt === null) useHands.setState({ boxX: clamp(to, BOX_RANGE.least, BOX_RANGE.most) });
}

function Force({ view: { perch }, heldAt }: { view: CatchingView; heldAt: number }) {
  const needle = useRef<HTMLElement>(null);
  const [least, most] = RIGHT_FORCE[perch];
  useEffect(() => {
    let request = requestAnimationFrame(function swing() {
      needle.current?.style.setProperty('left', `${forceAfter(secondsNow() - heldAt)}%`);
      request = requestAnimationFrame(swing);
    });
    return () => cancelAnimationFrame(request);
  }, [heldAt]);
  return (
    <>
      {t('swarm.force.soft')}
      <span className="catching-force" role="img" aria-label={t('swarm.force')}>
        <b style={{ left: `${least}%`, width: `${most - least}%` }} />
        <i ref={needle} />
      </span>
      {t('swarm.force.hard')}
    </>
  );
}

/** A magnified view follows the box, with the cluster above it. */
function BoxMark({ perch }: Pick<CatchingView, 'perch'>) {
  const boxX = useHands((hands) => hands.boxX);
  const { y, floor } = STAGING[perch];
  return (
    <Pinboard>
      <span data-cursor-mark={boxX} style={pinnedAt(boxX, (y + floor) / 2)} />
    </Pinboard>
  );
}

/** Place the box, take hold, and let go at the right moment. */
export function Shaking({ view }: { view: CatchingView }) {
  const { perch } = view;
  const heldAt = useHands((hands) => hands.heldAt);
  const nudge = (by: number) => () => moveBox(useHands.getState().boxX + by);
  useIntent('left', nudge(-NUDGE), { repeat: true });
  useIntent('right', nudge(NUDGE), { repeat: true });

  function act(): void {
    const now = secondsNow();
    if (heldAt === null) return useHands.setState({ heldAt: now });
    const fellFrom = STAGING[perch].x + swayOf(perch, now);
    useHands.setState({ heldAt: null, droppedAt: now, fellFrom });
    const aim = Math.round(useHands.getState().boxX - fellFrom);
    void send(dislodge({ aim, force: Math.round(forceAfter(now - heldAt)) }));
  }

  return (
    <>
      <div
        role="presentation"
        className="catching-ground"
        onPointerMove={({ clientX }) => {
          const dot = Math.min(innerWidth / CLOSEUP.width, innerHeight / CLOSEUP.height);
          moveBox(CLOSEUP.width / 2 + (unmagnified(clientX, 0).x - innerWidth / 2) / dot);
        }}
        onPointerDown={act}
      />
      <BoxMark perch={perch} />
      <div className="catching-bar">
        <Panel kind="plaque" className="ui-row">
          {heldAt === null ? (
            <>
              <KeyCap intent="left" /> <KeyCap intent="right" /> {t('swarm.moveBox')}
            </>
          ) : (
            <Force view={view} heldAt={heldAt} />
          )}
        </Panel>
        <Button intent="work" tone="honey" onPress={act} preventFocusOnPress>
          {heldAt === null ? t('swarm.takeHold', { perch }) : t(view.dislodge.label)}
          <CostTag cost={view.dislodge.cost} />
        </Button>
      </div>
    </>
  );
}
