import { useTick } from '@pixi/react';
import type { Container } from 'pixi.js';
import { use, useEffect, useLayoutEffect, useRef } from 'react';
import { inspectionView, queenSpotted, stung } from '#shared/contracts/inspection.ts';
import { statusView } from '#shared/contracts/status.ts';
import { worldView } from '#shared/contracts/world.ts';
import { dateOf } from '#shared/domain/calendar.ts';
import { COMB_ZOOMS } from '#shared/domain/combArt.ts';
import { scenerySeason } from '#shared/domain/scenery-season.ts';
import { onEvent, useView } from '../../client/index.ts';
import { sizeFor, useCellSheet } from '../../comb/index.ts';
import { sceneryArrives } from '../../motion/transitions.ts';
import { useCoverWorld, useStageSize } from '../../stage/index.ts';
import { fitBoard } from './layout.ts';
import { loadArt } from './scene/art.ts';
import { inspection, type Inspection } from './scene/inspection.ts';
import { useHandling } from './store.ts';

export function Scene() {
  const view = useView(inspectionView);
  const { day, snowCm } = useView(statusView) ?? { day: 0, snowCm: 0 };
  const suited = useView(worldView)?.suited ?? false;
  const fit = fitBoard(useStageSize());
  const art = use(loadArt(sizeFor(fit.scale), scenerySeason(dateOf(day), snowCm)));
  const cells = useCellSheet();
  const board = useRef<Container>(null);
  const scene = useRef<Inspection>(null);
  const covering = useHandling(({ atBox }) => atBox);

  useLayoutEffect(() => {
    const built = inspection({ ...art, cells }, COMB_ZOOMS[art.size], suited);
    sceneryArrives();
    scene.current = built;
    board.current?.addChild(built.view);
    return () => built.view.destroy({ children: true });
  }, [art, cells, suited]);

  useCoverWorld(covering);
  useEffect(() => onEvent(stung, () => scene.current?.sting()), []);
  useEffect(() => onEvent(queenSpotted, () => scene.current?.celebrate()), []);
  useTick(({ elapsedMS }) => {
    if (!view || !scene.current || scene.current.view.destroyed) return;
    const handling = useHandling.getState();
    scene.current.update(elapsedMS / 1000, view, handling);
    const bees = scene.current.bees();
    const atBox = scene.current.atBox();
    if (bees !== handling.bees || atBox !== handling.atBox) useHandling.setState({ bees, atBox });
  });

  return <pixiContainer ref={board} {...fit} />;
}
