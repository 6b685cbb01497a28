import { useMemo } from 'react';
import type { Season } from '#shared/domain/calendar.ts';
import { SEASON_MATERIALS } from '#shared/domain/seasons.ts';
import { sizeFor, useCellSheet, type CellSheet, type WindowSize } from '../../../comb/index.ts';
import { useAtlas, type Atlas } from '../../../stage/index.ts';

export interface Art {
  size: WindowSize;
  cells: CellSheet;
  wood: Atlas;
  bees: Atlas;
  loupeBees: Atlas;
  props: Atlas;
  box: Atlas;
  lawn: Atlas;
}

/** Suspends until everything that the scene draws has loaded, at the size that suits `scale`. */
export function useArt(scale: number, season: Season): Art {
  const size = sizeFor(scale);
  const cells = useCellSheet();
  const wood = useAtlas('frames');
  const bees = useAtlas(`comb-bees-${size}`);
  const loupeBees = useAtlas('comb-bees-loupe');
  const props = useAtlas('inspection');
  const box = useAtlas('open-box');
  const lawn = useAtlas('lawn', SEASON_MATERIALS[season]);
  return useMemo(() => {
    for (const atlas of [bees, loupeBees, props, box]) atlas.source.scaleMode = 'linear';
    return { size, cells, wood, bees, loupeBees, props, box, lawn };
  }, [size, cells, wood, bees, loupeBees, props, box, lawn]);
}
