import { useTick } from '@pixi/react';
import type { Container, Graphics } from 'pixi.js';
import { useMemo, useRef, useState } from 'react';
import { CellLook, type CombFace, type Side } from '#shared/domain/comb.ts';
import { COMB_WIDTH } from '#shared/domain/combArt.ts';
import { arc, glide } from '../../closeup/timing.ts';
import { Comb } from '../../comb/index.ts';
import { type Bench, shownAt } from './bench.ts';
import { COMB, cutAt } from './paintUncapping.ts';

const opened = (face: CombFace): CombFace => ({
  ...face,
  looks: face.looks.map((look) =>
    look === CellLook.cappedHoney || look === CellLook.ripeHoney ? CellLook.curing : look,
  ),
});

const faceUnderKnife = (bench: Bench, side: Side): CombFace | undefined =>
  shownAt(bench, 'uncap').from.capped[0]?.faces[side];

const paintMask = (mask: Graphics): void => void mask.clear().rect(0, 0, 1, COMB.height).fill();

/** The real frame, with its opened cells wiped across the capped ones as far as the knife has gone. */
export function FrameOnRest({ bench, scale }: { bench: Bench; scale: number }) {
  const holder = useRef<Container>(null);
  const [mask, setMask] = useState<Graphics | null>(null);
  const [face, setFace] = useState(() => faceUnderKnife(bench, 0));
  const wet = useMemo(() => face && opened(face), [face]);

  useTick(() => {
    const { finish, arrival } = shownAt(bench, 'uncap');
    const { side, open, turned } = cutAt(bench.progress.uncap);
    const showing = faceUnderKnife(bench, side);
    if (showing !== face) setFace(showing);
    mask?.scale.set(open * COMB.width, 1);
    const slid = glide(finish, 0, 1) - 1 + glide(arrival, 0, 1);
    holder.current?.position.set(
      COMB.x + COMB.width / 2 + slid * 520 - Math.round(bench.pan),
      COMB.y - arc(turned) * 14 - Math.sqrt(Math.abs(slid)) * 30,
    );
    holder.current?.scale.set(Math.abs(Math.cos(turned * Math.PI)), 1);
    if (holder.current) holder.current.alpha = Math.min(1, (1 - Math.abs(slid)) * 12);
  });

  const fine = (scale * COMB.width) / COMB_WIDTH;
  return (
    <pixiContainer ref={holder} pivot={{ x: COMB.width / 2, y: 0 }}>
      <pixiGraphics ref={setMask} draw={paintMask} />
      <pixiContainer scale={1 / scale}>{face && <Comb face={face} scale={fine} />}</pixiContainer>
      <pixiContainer scale={1 / scale} mask={mask}>
        {wet && <Comb face={wet} scale={fine} />}
      </pixiContainer>
    </pixiContainer>
  );
}
