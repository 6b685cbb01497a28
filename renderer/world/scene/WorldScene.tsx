import { Suspense } from 'react';
import { flowersView } from '#shared/contracts/flowers.ts';
import { statusView } from '#shared/contracts/status.ts';
import { worldView } from '#shared/contracts/world.ts';
import { dateOf } from '#shared/domain/calendar.ts';
import { scenerySeason } from '#shared/domain/scenery-season.ts';
import { useView } from '../../client/index.ts';
import { isOpen } from './blooming.ts';
import { Place } from './Place.tsx';

export function WorldScene() {
  const world = useView(worldView);
  const status = useView(statusView);
  const flowers = useView(flowersView);
  const season = status && scenerySeason(dateOf(status.day), status.snowCm);
  return (
    <pixiContainer>
      {world && status && flowers && (
        <Suspense key={`${world.place} ${season} ${isOpen(flowers.inBloom, 'fruitBlossom')}`}>
          <Place world={world} status={status} flowers={flowers} />
        </Suspense>
      )}
    </pixiContainer>
  );
}
