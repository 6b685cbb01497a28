import { useRef, useState } from 'react';
import type { WorldView } from '#shared/contracts/world.ts';
import { plotAt } from '#shared/domain/garden.ts';
import { PLACES } from '#shared/maps/index.ts';
import type { Exit } from '#shared/maps/place.ts';
import { useExplained } from '../../explain/registry.ts';
import { t } from '../../text/index.ts';
import { Panel, toast } from '../../ui/index.ts';
import { useAttention } from '../attention.ts';
import { toWorld } from '../camera.ts';
import { setTile } from '../garden/state.ts';
import { beginStroke, dragTo, dropStroke, liftPen } from '../garden/stroke.ts';
import { type Box, boxOf, FEET_PX, overlaps, type Point, sameTile, tileAt } from '../geometry.ts';
import { outlineOf, thingAt } from '../things.ts';
import { walkToExit, walkToPoint, walkToThing } from '../walking/errands.ts';
import { exitLabel } from './exitLabel.ts';
import { explainThing } from './explainThing.ts';
import { useAfterCamera, usePin } from './pins.ts';

/** A door is clicked on its face, which stands above the tile that leads through it. */
const DOOR_PX = 32;
/** A button held for longer than this is steering, and not clicking. */
const HOLD_MS = 300;

interface Target {
  id: string;
  name: string;
  box: Box;
  go(): boolean;
}

function doorway({ area }: Exit): Box {
  const box = boxOf(area);
  return { ...box, y: box.y - DOOR_PX, h: box.h + DOOR_PX };
}

const isInPlot = ({ place }: WorldView, point: Point): boolean => place === 'home' && !!plotAt(tileAt(point));

function targetAt(world: WorldView, point: Point): Target | undefined {
  if (isInPlot(world, point)) return undefined;
  const thing = thingAt(world.things, point);
  if (thing)
    return { id: thing.id, name: t(thing.name), box: outlineOf(thing), go: () => walkToThing(world, thing, true) };
  const exit = PLACES[world.place].exits.find((one) => overlaps(doorway(one), { ...point, w: 1, h: 1 }));
  return exit && { id: exit.to, name: exitLabel(world, exit), box: doorway(exit), go: () => walkToExit(world, exit) };
}

function NameTag({ target: { name, box } }: { target: Target }) {
  const pin = usePin(() => ({ x: box.x + box.w / 2, y: box.y }));
  return (
    <Panel ref={pin} kind="plaque" className="world-above world-name">
      {name}
    </Panel>
  );
}

/** The whole window, as something to point at. The camera moves under a still mouse, so it is checked each frame. */
export function Ground({ world }: { world: WorldView }) {
  const [target, setTarget] = useState<Target>();
  const faced = useAttention((attention) => attention.faced);
  const mouse = useRef<Point>(null);
  const held = useRef<{ since: number; aim: Point }>(null);

  const walkTo = (point: Point): boolean => walkToPoint(world, { x: point.x, y: point.y - FEET_PX / 2 });

  const explained = useExplained((pointer) => {
    const under = pointer && targetAt(world, toWorld(pointer));
    const thing = world.things.find(({ id }) => id === (pointer ? under?.id : faced));
    return thing ? explainThing(thing) : under && { title: under.name, lines: [t('explain.exit')] };
  });

  useAfterCamera(() => {
    const point = mouse.current && toWorld(mouse.current);
    const under = point && !held.current ? targetAt(world, point) : undefined;
    if (under?.id !== target?.id) setTarget(under);
    setTile('pointed', point && !held.current && isInPlot(world, point) ? tileAt(point) : null);
    if (!point || !held.current || performance.now() - held.current.since < HOLD_MS) return;
    if (!sameTile(tileAt(point), tileAt(held.current.aim))) walkTo(point);
    held.current.aim = point;
  });

  return (
    <div aria-hidden>
      <div
        className={target ? 'world-ground world-ground-over' : 'world-ground'}
        data-explained={explained}
        data-explained-first
        onPointerMove={({ clientX, clientY }) => {
          mouse.current = { x: clientX, y: clientY };
          dragTo(toWorld(mouse.current));
        }}
        onPointerLeave={() => (mouse.current = null)}
        onLostPointerCapture={() => {
          held.current = null;
          liftPen();
        }}
        onContextMenu={(event) => event.preventDefault()}
        onPointerDown={({ button, clientX, clientY, currentTarget, pointerId }) => {
          const aim = toWorld({ x: clientX, y: clientY });
          if (isInPlot(world, aim)) {
            currentTarget.setPointerCapture(pointerId);
            // Any other button goes to a plant without working it.
            return beginStroke(aim, button === 0);
          }
          if (button !== 0) return;
          dropStroke();
          const clicked = targetAt(world, aim);
          if (!(clicked ? clicked.go() : walkTo(aim))) return toast({ tone: 'info', text: t('world.noWay') });
          if (clicked) return;
          currentTarget.setPointerCapture(pointerId);
          held.current = { since: performance.now(), aim };
        }}
      />
      {target && target.id !== faced && <NameTag target={target} />}
    </div>
  );
}
