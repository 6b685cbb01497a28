import type { ScenerySeason } from '#shared/domain/scenery-season.ts';
import { SEASON_MATERIALS } from '#shared/domain/seasons.ts';
import { loadCellSheet, type CellSheet, type WindowSize } from '../../../comb/index.ts';
import { useSettings } from '../../../settings/index.ts';
import { loadAtlas, type Atlas } from '../../../stage/index.ts';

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

async function read(size: WindowSize, season: ScenerySeason): Promise<Art> {
  const [cells, wood, bees, loupeBees, props, box, lawn] = await Promise.all([
    loadCellSheet(),
    loadAtlas('frames'),
    loadAtlas(`comb-bees-${size}`),
    loadAtlas('comb-bees-loupe'),
    loadAtlas('inspection'),
    loadAtlas('open-box'),
    loadAtlas('lawn', SEASON_MATERIALS[season]),
  ]);
  for (const atlas of [bees, loupeBees, props, box]) atlas.source.scaleMode = 'linear';
  return { size, cells, wood, bees, loupeBees, props, box, lawn };
}

const loaded = new Map<string, Promise<Art>>();

/** Always the same promise for the same size, season and comb, as React's `use` needs. */
export function loadArt(size: WindowSize, season: ScenerySeason): Promise<Art> {
  const key = `${size} ${season} ${useSettings.getState().softComb}`;
  const art = loaded.get(key) ?? read(size, season);
  loaded.set(key, art);
  return art;
}
