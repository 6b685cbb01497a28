import { Suspense } from 'react';
import { statusView } from '#shared/contracts/status.ts';
import { worldView } from '#shared/contracts/world.ts';
import { dateOf } from '#shared/domain/calendar.ts';
import { scenerySeason } from '#shared/domain/scenery-season.ts';
import { useView } from '../../client/index.ts';
import { Place } from './Place.tsx';

export function WorldScene() {
  const world = useView(worldView);
  const status = useView(statusView);
  const season = status && scenerySeason(dateOf(status.day));
  return (
    <pixiContainer>
      {world && status && (
        <Suspense key={`${world.place} ${season}`}>
          <Place world={world} status={status} />
        </Suspense>
      )}
    </pixiContainer>
  );
}
