import { type PointerEvent, useRef } from 'react';
import { CLOSEUP } from '#shared/domain/closeup.ts';
import { ramp } from '#shared/domain/numbers.ts';
import { useIntent } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { Confirm } from '../../ui/index.ts';
import { COMB } from './paintUncapping.ts';
import type { Station } from './table.ts';
import { answer, dragKnife, letGo, takeHold, turnCrank, useWork } from './work.ts';

/** Shorter moves than this, in painted pixels, are too jittery to have a direction. */
const STRIDE = 4;

/** Turns the pointer and the use key into work at the station in view. */
export function Hands({ station }: { station: Station }) {
  const asking = useWork((state) => state.asking);
  const last = useRef({ x: 0, y: 0, heading: 0 });
  useIntent('use', () => takeHold('key'));
  useIntent('work', () => takeHold('key'));

  const move = ({ currentTarget, clientX, clientY, buttons }: PointerEvent): void => {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const [x, y] = [((clientX - left) / width) * CLOSEUP.width, ((clientY - top) / width) * CLOSEUP.width];
    const [dx, dy] = [x - last.current.x, y - last.current.y];
    if (Math.hypot(dx, dy) < STRIDE) return;
    const heading = Math.atan2(dy, dx);
    // A circle anywhere turns the crank: what counts is how far the pointer's path has bent.
    const bend = Math.acos(Math.cos(heading - last.current.heading));
    last.current = { x, y, heading };
    if (buttons === 0) return;
    if (station === 'spin') turnCrank(Math.min(1, bend));
    if (station === 'uncap' && dx > 0) dragKnife(ramp(x, COMB.x, COMB.x + COMB.width - STRIDE * 2));
  };

  return (
    <>
      <div
        className="harvest-hands"
        onPointerDown={({ button, currentTarget, pointerId }) => {
          if (button !== 0) return;
          currentTarget.setPointerCapture(pointerId);
          takeHold('pointer');
        }}
        onPointerMove={move}
        onLostPointerCapture={letGo}
      />
      {asking && (
        <Confirm
          warnings={asking.warnings.map((warning) => t(warning))}
          action={t(asking.label)}
          onConfirm={() => answer(true)}
          onCancel={() => answer(false)}
        />
      )}
    </>
  );
}
