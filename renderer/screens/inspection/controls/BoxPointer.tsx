import { useState, type MouseEvent } from 'react';
import type { InspectionView } from '#shared/contracts/inspection.ts';
import { OPEN_BOX } from '#shared/domain/combArt.ts';
import { send } from '../../../client/index.ts';
import { t } from '../../../text/index.ts';
import { barX, BOX_ORIGIN, SLOTS } from '../layout.ts';
import { hangAt, useHandling } from '../store.ts';
import { pointerFrom } from './board.ts';

function slotUnder(event: MouseEvent): number | undefined {
  const { x, y } = pointerFrom(BOX_ORIGIN, event);
  return y < 0 || y > OPEN_BOX.length
    ? undefined
    : SLOTS.find((slot) => Math.abs(barX(slot) - x) <= OPEN_BOX.pitch / 2);
}

/** Pointing at a top bar chooses its frame, and a click lifts it. A click on a gap fills it. */
export function BoxPointer({ view }: { view: InspectionView }) {
  const [overBar, setOverBar] = useState(false);
  const atBox = useHandling((handling) => handling.atBox);
  return (
    <div
      role="img"
      aria-label={t('comb.picture.box')}
      aria-busy={!atBox}
      className="comb-surface"
      data-cursor={overBar ? 'glove' : undefined}
      onPointerMove={(event) => {
        const chosen = slotUnder(event);
        setOverBar(chosen !== undefined);
        if (chosen !== undefined) useHandling.setState({ chosen });
      }}
      onClick={(event) => {
        const slot = slotUnder(event);
        if (slot === undefined) return;
        if (view.frames[slot]!.present) void send(view.frames[slot]!.lift.command);
        else hangAt(slot);
      }}
    />
  );
}
