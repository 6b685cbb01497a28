import { useState, type ReactNode } from 'react';
import { CELL, COMB_WIDTH, combHeight } from '#shared/domain/combArt.ts';
import type { CallView, Marking } from '#shared/contracts/calls.ts';
import { COLUMNS } from '#shared/domain/comb.ts';
import { clamp } from '#shared/domain/numbers.ts';
import {
  cellAt,
  cellPlace,
  centreOf,
  describeCell,
  FaceLoupe,
  FacePicture,
  useDescription,
  useNamedLooks,
  type Point,
} from '../../comb/index.ts';
import { useControls, useIntent } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { at, Button, KeyCap, Sign } from '../../ui/index.ts';

/** How far a key moves the glass. */
const STRIDE = 2 * CELL.width;

type Side = CallView['sides'][number];

interface SideProps {
  side: Side;
  telling?: number[];
  children: ReactNode;
}

function SidePage({ side: { name, face }, telling, children }: SideProps) {
  const [aim, setAim] = useState<Point>();
  const first = telling?.[telling.length >> 1] ?? (face.looks.length + COLUMNS) >> 1;
  const nudge = (across: number, down: number) => (): void => {
    const { x, y } = aim ?? centreOf(first);
    setAim({ x: clamp(x + across * STRIDE, 0, COMB_WIDTH), y: clamp(y + down * STRIDE, 0, combHeight(face.depth)) });
  };
  // The arrow keys move among the answers until they are handed to the glass. A pad has a stick for each.
  const [inHand, setInHand] = useState(false);
  const byPad = useControls(({ lastUsed }) => lastUsed === 'pad');
  const aims = { repeat: true, enabled: byPad || inHand };
  const named = useNamedLooks();
  const description = useDescription(face);
  const aimed = aims.enabled && aim ? cellAt(face, aim) : null;
  useIntent('aimLeft', nudge(-1, 0), aims);
  useIntent('aimRight', nudge(1, 0), aims);
  useIntent('aimUp', nudge(0, -1), aims);
  useIntent('aimDown', nudge(0, 1), aims);
  return (
    <>
      <p className="call-side ui-small" style={at(378, 56, 256, 14)}>
        {t(name)}
      </p>
      <FacePicture face={face} telling={telling} onAim={setAim} aria-label={t(name)} style={at(378, 72, 256)} />
      <p className="app-unseen" aria-live="polite">
        {aimed === null
          ? description
          : t('describe.aimed', { what: describeCell(face, aimed, named), place: cellPlace(aimed) })}
      </p>
      <FaceLoupe face={face} at={aim ?? centreOf(first)} style={at(382, 246, 84, 84)} />
      <Button
        tone="bare"
        intent="loupe"
        aria-label={t('call.glass')}
        tip={t('call.glass')}
        aria-pressed={inHand}
        excludeFromTabOrder
        preventFocusOnPress
        style={at(378, 318)}
        onPress={() => setInHand(!inHand)}
      >
        <KeyCap intent={byPad ? 'aimRight' : 'loupe'} />
      </Button>
      <p className="call-why ui-small" style={at(478, 240, 158, 96)} aria-live="polite">
        {children}
      </p>
    </>
  );
}

export function SeenSides({ sides }: Pick<CallView, 'sides'>) {
  const [index, setIndex] = useState(0);
  const turn = (by: number) => () => setIndex((index + by + sides.length) % sides.length);
  return (
    <>
      <SidePage key={index} side={sides[index]!}>
        {t('call.hint')}
      </SidePage>
      <div className="book-year call-turn" style={at(378, 54, 256, 16)}>
        <Button tone="bare" intent="useThird" aria-label={t('call.previous')} onPress={turn(-1)}>
          <KeyCap intent="useThird" />
          <Sign name="left" />
        </Button>
        <Button tone="bare" intent="useSecond" aria-label={t('call.next')} onPress={turn(1)}>
          <Sign name="right" />
          <KeyCap intent="useSecond" />
        </Button>
      </div>
    </>
  );
}

export const TellingSide = ({ sides, marking }: Pick<CallView, 'sides'> & { marking: Marking }) => (
  <SidePage key={marking.why.key} side={sides[marking.side]!} telling={marking.cells}>
    {t(marking.why)}
  </SidePage>
);
