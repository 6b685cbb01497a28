import type { Season } from '#shared/domain/calendar.ts';
import { canvas } from '../land/canvas.ts';
import { dotOver } from '../land/crown.ts';
import type { Species } from '../land/species.ts';
import { broadleaf } from '../land/trees.ts';
import { key, type Img } from '../paint/img.ts';
import { rng } from '../paint/noise.ts';

const TREFOIL = '.aa.. .ab.. aacaa abcab .c.c.';

/** A drift of white clover, thickest at its middle. */
export function clover(season: Exclude<Season, 'winter'>, seed: number): Img {
  const r = rng(seed + 3);
  const s = canvas(132, 64, 20);
  const spot = (): [number, number] => [64 + (r() + r() - 1) * 62, 30 + (r() + r() - 1) * 28];
  const leaves = season === 'fall' ? key({ straw: '.cba' }) : key({ grass: '.cba' });
  for (let i = 0; i < 190; i++) s.grid(...spot(), TREFOIL, leaves);
  const heads = { ...key({ white: '...cba', bloom: '....p' }), d: leaves.c! };
  for (let i = 0; i < { spring: 10, summer: 46, fall: 7 }[season]; i++)
    s.grid(...spot(), '.aa. aaab abbc .pc. .dd.', heads);
  return s;
}

const CHERRY: Species = {
  masses: [
    [-17, -50, 22, 17],
    [18, -54, 22, 18],
    [0, -72, 26, 20],
  ],
  leaf: 'redbud',
  lobe: 9,
  bark: 'wood',
  girth: 4,
  fork: 26,
  crook: 1,
};

/** A tart cherry: white all over in spring, hung with red in summer. */
export function cherry(season: Season, seed: number, gust?: number): Img {
  const species = { ...CHERRY, leaf: season === 'spring' ? 'apple' : season === 'fall' ? 'oak' : 'maple' };
  const s = broadleaf(species, season, seed, gust);
  if (season === 'fall' || season === 'winter') return s;
  const still = broadleaf(species, season, seed);
  const petals = key({ white: '..dcba', bloom: '....p' });
  dotOver(still, species.leaf, season === 'spring' ? 3 : 9, rng(seed), (x, y) => {
    if (season === 'summer')
      s.grid(x - 2, y - 2, '...g... ..g.g.. .ab.ab. abbcbbc .cc.cc.', key({ barn: '..c.ba', leaf: '.g' }));
    else s.grid(x - 2, y - 2, still.stepAt(x, y) > 3 ? '.aaa. aapab aaabb .bbc.' : '.bb. bbbc bccd .cd.', petals);
  });
  return s;
}
