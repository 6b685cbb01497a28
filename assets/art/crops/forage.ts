// These are sown broadcast. Each fills its tile evenly and has no outline, so that a field of it is one mass.
import * as blossom from './blossoms.ts';
import * as fruit from './fruits.ts';
import { broadcast, spots, type PlantPainter } from './habits.ts';
import type { LeafForm } from './pen.ts';

interface Stand {
  height: number;
  leaf: LeafForm;
  /** The bearings of the leaves at each node. */
  whorl: readonly number[];
  stem: readonly [ramp: string, tone: number];
  heads: readonly string[];
  /** The flowers on one plant in full bloom, and how far apart they stand. They are lit as a clump. */
  truss: number;
  spacing: number;
}

const stand =
  ({ height, leaf, whorl, stem, heads, truss, spacing }: Stand): PlantPainter =>
  (p, growth) => {
    for (const [x, y] of broadcast(p, growth === 'young' ? 4 : 5, growth === 'young' ? 0.95 : 0.84)) {
      const top = height * p.r(0.6, 0.85);
      p.rod(...stem, 0.6, x, y, x + p.r(-1, 1), y - top);
      for (const [share, tone] of [
        [0.35, 1],
        [0.68, 2],
        [1, 3],
      ] as const) {
        const light = tone + Number(growth === 'young' || p.r() < 0.12);
        for (const bearing of whorl) p.leaf(x, y - top * share, bearing + p.r(-22, 22), light, leaf);
      }
      p.wisp(...stem, x, y, x, y - 3);
    }
    if (growth === 'young') return;
    // The flowers reach past the leaves, or the next tile's leaves would cut a seam through them.
    for (const [x, y] of broadcast(p, 3, 1.06)) {
      const top = y - height * p.r(0.92, 1.04);
      const count = growth === 'ripe' ? Math.round(truss * p.r(0.7, 1.25)) : Math.ceil(truss * p.r(0.08, 0.3));
      const reach = Math.sqrt(count) * spacing;
      p.img.shade(p.oval(x + 1, top + reach * 0.6 + 3, reach + 2, 3));
      p.wisp(...stem, x, top + reach + 4, x, top);
      for (const [u, v] of spots(p, 0, 0, reach, reach * 0.82, count).toReversed())
        p.head(x + u, top + v, p.r.pick(heads), count > 2 && v + u * 0.4 > reach * 0.3 ? -1 : 0);
    }
  };

const PAIR = [80, -80];
const TREFOIL = [95, -95, 0];

export const buckwheat = stand({
  height: 18,
  leaf: { length: 6.5, width: 5, belly: 0.25 },
  whorl: [115, -115],
  stem: ['barn', 3],
  heads: blossom.BUCKWHEAT,
  truss: 8,
  spacing: 2.1,
});

export const borage = stand({
  height: 17,
  leaf: { length: 8.5, width: 5, rib: 1 },
  whorl: PAIR,
  stem: ['waxy', 4],
  heads: [...blossom.BORAGE, ...blossom.BORAGE, blossom.BORAGE_BUD],
  truss: 6,
  spacing: 2.7,
});

export const phacelia = stand({
  height: 19,
  leaf: { length: 8, width: 3.6, teeth: 1.1 },
  whorl: [60, -60],
  stem: ['leaf', 3],
  heads: blossom.PHACELIA,
  truss: 8,
  spacing: 2.2,
});

export const crimsonClover = stand({
  height: 14,
  leaf: { length: 4.4, width: 4, belly: 0.65 },
  whorl: TREFOIL,
  stem: ['leaf', 4],
  heads: blossom.CRIMSON,
  truss: 6,
  spacing: 2.7,
});

export const cosmos = stand({
  height: 25,
  leaf: { length: 8, width: 2.4, teeth: 0.9 },
  whorl: [75, -75, 30, -30],
  stem: ['leaf', 4],
  heads: blossom.COSMOS,
  truss: 3,
  spacing: 3.8,
});

export const alfalfa = stand({
  height: 16,
  leaf: { length: 5, width: 2.8, belly: 0.62, ramp: 'lime' },
  whorl: [65, -65, 0],
  stem: ['waxy', 3],
  heads: blossom.ALFALFA,
  truss: 7,
  spacing: 2.2,
});

export const mustard = stand({
  height: 22,
  leaf: { length: 8, width: 4.4, belly: 0.62, teeth: 0.7 },
  whorl: [65, -65],
  stem: ['lime', 4],
  heads: blossom.MUSTARD,
  truss: 10,
  spacing: 2,
});

export const coneflower = stand({
  height: 23,
  leaf: { length: 9, width: 3.8, belly: 0.35, rib: 1 },
  whorl: [70, -70],
  stem: ['leaf', 3],
  heads: blossom.CONEFLOWER,
  truss: 3,
  spacing: 4,
});

export const bergamot = stand({
  height: 21,
  leaf: { length: 6.5, width: 3.6, belly: 0.35, teeth: 0.5, ramp: 'waxy' },
  whorl: PAIR,
  stem: ['waxy', 3],
  heads: blossom.BERGAMOT,
  truss: 4,
  spacing: 3.4,
});

export const sunflower: PlantPainter = (p, growth) => {
  const stalks = broadcast(p, 2).map(([x, y]) => [x * 0.92, y, y - p.r(35, 39)] as const);
  for (const [x, y, top] of stalks) {
    p.rod('lime', 3, 1.1, x, y, x + 1, (y + top) / 2, x, top);
    for (let i = 0; i < 6; i++)
      p.leaf(x, y + ((top - y) * (i + 1.6)) / 7.4, (i & 1 ? 1 : -1) * p.r(80, 115), 2 + Number(i > 2), {
        length: 11,
        width: 7.4,
        belly: 0.3,
        droop: 0.25,
        rib: -1,
      });
  }
  stalks.forEach(([x, , top], i) => {
    if (growth === 'ripe' || (growth === 'flowering' && i & 1)) fruit.sunflower(p, x, top, p.r(6.8, 8.2));
    else p.palm(x, top, 4, 4, { cut: 0.25, ramp: 'lime' });
  });
};
