import { useTick } from '@pixi/react';
import type { Container } from 'pixi.js';
import { useLayoutEffect, useRef, useState } from 'react';
import { inspectionView, queenSpotted, stung } from '#shared/contracts/inspection.ts';
import { statusView } from '#shared/contracts/status.ts';
import { dateOf } from '#shared/domain/calendar.ts';
import { COMB_ZOOMS } from '#shared/domain/combArt.ts';
import { useGameEvent, useView } from '../../client/index.ts';
import { useCoverWorld, useStageSize } from '../../stage/index.ts';
import { fitBoard } from './layout.ts';
import { useArt } from './scene/art.ts';
import { inspection, type Inspection } from './scene/inspection.ts';
import { useHandling } from './store.ts';

export function Scene() {
  const view = useView(inspectionView);
  const day = useView(statusView)?.day ?? 0;
  const fit = fitBoard(useStageSize());
  const art = useArt(fit.scale, dateOf(day).season);
  const board = useRef<Container>(null);
  const scene = useRef<Inspection>(null);
  const [covering, setCovering] = useState(false);

  useLayoutEffect(() => {
    const built = inspection(art, COMB_ZOOMS[art.size]);
    scene.current = built;
    board.current?.addChild(built.view);
    return () => built.view.destroy({ children: true });
  }, [art]);

  useCoverWorld(covering);
  useGameEvent(stung, () => scene.current?.sting());
  useGameEvent(queenSpotted, () => scene.current?.celebrate());
  useTick(({ elapsedMS }) => {
    if (!view || !scene.current || scene.current.view.destroyed) return;
    const handling = useHandling.getState();
    scene.current.update(elapsedMS / 1000, view, handling);
    const bees = scene.current.bees();
    if (bees !== handling.bees) useHandling.setState({ bees });
    if (scene.current.coversYard() !== covering) setCovering(!covering);
  });

  return <pixiContainer ref={board} {...fit} />;
}
