import { type Container, type Graphics, Sprite } from 'pixi.js';
import { useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { DeadFaceView, PostmortemView } from '#shared/contracts/postmortem.ts';
import { COMB_WIDTH, COMB_ZOOMS, combHeight, LENS_RADIUS } from '#shared/domain/combArt.ts';
import { PALETTE } from '#shared/domain/palette.ts';
import { BOTTOM_BOARD } from '#shared/domain/remainsArt.ts';
import { Comb, combTexture, layOut, useCellSheet, type PlacedCell, type Point, woodSprites } from '../../comb/index.ts';
import { useAtlas } from '../../stage/index.ts';
import { EYE, GLASS, onBench, surfaceOf } from './layout.ts';
import { Remains } from './Remains.tsx';
import { useLooking } from './store.ts';
import { type Lying, strewBoard, strewComb } from './strew.ts';

/** How far from its middle any of the remains reaches. */
const REACH = 100;

const seedOf = ({ box, frame, side }: DeadFaceView): number => box * 20 + frame * 2 + side;

const disc = (graphics: Graphics): void =>
  void graphics
    .clear()
    .circle(0, 0, GLASS + 1)
    .fill(PALETTE.soil[0]);

/** Only the part of the comb that is under the glass, painted at the glass's size. */
function FineComb({ lifted, cells, aim }: { lifted: DeadFaceView; cells: readonly PlacedCell[]; aim: Point }) {
  const sheet = useCellSheet();
  const wood = useAtlas('frames');
  const holder = useRef<Container>(null);
  const { depth } = lifted.face;
  useLayoutEffect(() => {
    const zoom = COMB_ZOOMS.loupe;
    const [x, y] = [aim.x, aim.y].map((at) => Math.max(0, Math.round(at - GLASS - 2)) * zoom) as [number, number];
    const across = (GLASS + 2) * 2 * zoom;
    const [width, height] = [Math.min(across, COMB_WIDTH * zoom - x), Math.min(across, combHeight(depth) * zoom - y)];
    const texture = combTexture(sheet, cells, 'loupe', { x, y, width, height });
    const bars = woodSprites(wood, 'large', depth);
    for (const bar of bars) bar.scale.set(1 / COMB_ZOOMS.large);
    const sprites = [new Sprite({ texture, x: x / zoom, y: y / zoom, scale: 1 / zoom }), ...bars];
    holder.current?.addChild(...sprites);
    return () => {
      for (const sprite of sprites) sprite.destroy();
      texture.destroy(true);
    };
  }, [sheet, wood, cells, depth, aim]);
  return <pixiContainer ref={holder} />;
}

/** The lifted frame, or else the bottom board, with the glass over it. `scale` is device pixels to a painted one. */
export function UnderGlass({ view, scale, shown }: { view: PostmortemView; scale: number; shown: boolean }) {
  const [remains, floor, props] = [useAtlas('remains'), useAtlas('bottom-board'), useAtlas('inspection')];
  useCellSheet();
  useAtlas('frames');
  useLayoutEffect(() => {
    for (const { source } of [remains, props]) source.scaleMode = 'linear';
    floor.source.minFilter = 'linear';
  }, [remains, floor, props]);
  const aim = useLooking((looking) => looking.aim);
  const [edge, setEdge] = useState<Graphics | null>(null);
  const { lifted, board } = view;
  const seed = lifted ? seedOf(lifted) : 0;
  const cells = useMemo(() => (lifted ? layOut(lifted.face, seed) : []), [lifted, seed]);
  const things = useMemo(
    () => (lifted ? strewComb(lifted, cells, seed) : strewBoard(board)),
    [lifted, cells, seed, board],
  );
  if (!shown) return null;
  const surface = surfaceOf(view);
  const inGlass = (at: Point) => (thing: Lying) => Math.hypot(thing.x - at.x, thing.y - at.y) < GLASS + REACH;
  return (
    <>
      <pixiContainer {...surface.origin} scale={EYE}>
        <pixiContainer x={14} y={20} tint={PALETTE.shadow[0]} alpha={0.5}>
          <pixiSprite texture={floor('board')} scale={{ x: 1, y: surface.height / BOTTOM_BOARD.height }} />
        </pixiContainer>
        {lifted ? (
          <pixiContainer scale={1 / (EYE * scale)}>
            <Comb face={lifted.face} scale={EYE * scale} seed={seed} />
          </pixiContainer>
        ) : (
          <pixiSprite texture={floor('board')} />
        )}
        <Remains atlas={remains} things={things} size="eye" />
      </pixiContainer>
      {aim && (
        <pixiContainer {...onBench(aim, surface)}>
          <pixiSprite
            texture={props('loupe')}
            x={3}
            y={5}
            scale={GLASS / LENS_RADIUS}
            tint={PALETTE.shadow[0]}
            alpha={0.5}
          />
          <pixiGraphics draw={disc} />
          <pixiGraphics draw={disc} ref={setEdge} />
          <pixiContainer mask={edge} x={-Math.round(aim.x)} y={-Math.round(aim.y)}>
            {lifted ? <FineComb lifted={lifted} cells={cells} aim={aim} /> : <pixiSprite texture={floor('board')} />}
            <Remains atlas={remains} things={things.filter(inGlass(aim))} size="glass" />
          </pixiContainer>
          <pixiSprite texture={props('loupe')} scale={GLASS / LENS_RADIUS} />
        </pixiContainer>
      )}
    </>
  );
}
