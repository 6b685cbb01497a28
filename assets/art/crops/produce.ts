// What is picked from each crop, drawn about the middle of an icon.
import type { CropId } from '#shared/domain/crops.ts';
import * as blossom from './blossoms.ts';
import * as fruit from './fruits.ts';
import { fan, spots, sprig } from './habits.ts';
import { frond, HERB_LEAVES } from './herbs.ts';
import { along, type LeafForm, type Pen } from './pen.ts';

type Painter = (p: Pen) => unknown;

const tie = (p: Pen): Pen => p.rod('barn', 4, 1.1, -2.5, 9, 2.5, 9);

function stalks(p: Pen, ramp: string): void {
  for (const x of [-2.5, 2.5, 0]) p.rod(ramp, 3 + Number(x < 0), 0.8, x, 14, 0, 8, -x * 1.5, 0);
}

/** A tied bunch. The smaller it is drawn, the fewer flowers there is room for. */
const posy =
  (heads: readonly string[], count: number, leaf: LeafForm): Painter =>
  (p) => {
    stalks(p, leaf.ramp ?? 'leaf');
    fan(p, 0, 7, 44, 4, 3, leaf);
    spots(p, 0, -5, 11, 7.5, Math.max(3, count * p.zoom ** 1.7)).forEach(([x, y], i) => {
      p.rod(leaf.ramp ?? 'leaf', 2, 0.6, 0, 7, x, y).head(x, y, heads[i % heads.length]!);
    });
    tie(p);
  };

/** One leafy stem. */
const cutting =
  (leaf: LeafForm, spike?: string): Painter =>
  (p) => {
    p.rod(leaf.ramp ?? 'leaf', 3, 1, -1, 14, 0, 4, 0, -6);
    for (const [y, bearing, length, tone] of [
      [6, 98, 14, 3],
      [0, 62, 13.5, 3],
      [-4, 26, 10, 4],
    ] as const)
      for (const side of [1, -1])
        p.leaf(0, y, side * bearing, tone, {
          ...leaf,
          length,
          width: (length * leaf.width * 0.85) / leaf.length,
          rib: -1,
        });
    if (spike) p.head(0, -9, spike);
  };

/** An open sack, heaped with seed. */
const sack =
  (ramp: string, low: number, flower: string): Painter =>
  (p) => {
    p.fruit(0, 6, 11, 8.5, ['soil', 2, 5]).rod('soil', 4, 2.2, -9, -2, 0, 2, 9, -2);
    p.fruit(0, -5, 8.5, 4.6, [ramp, low, low + 1.4], (step, _u, _v, x, y) => step + Number((x + y * 2) % 3 === 0));
    p.head(0, 8, flower);
  };

const NARROW = { length: 15, width: 3 };

export const PRODUCE: Readonly<Record<CropId, Painter>> = {
  radish(p) {
    fan(p, 0, 0, 42, 4, 3, { length: 15, width: 6.5, belly: 0.7, teeth: 0.6, rib: 2 });
    fruit.radish(p, 6, 4, 5);
    fruit.radish(p, -4, 5, 6);
  },
  lettuce: (p) => fruit.lettuce(p, 0, 1, 15),
  pea(p) {
    p.leaf(11, -11, 218, 2, { length: 32, width: 12 }).leaf(10, -10, 300, 4, {
      length: 9,
      width: 5,
      ramp: 'waxy',
    });
    for (const far of [7.5, 13, 18.5, 24]) p.fruit(...along(11, -11, 218, far), 2.8, 2.8, ['lime', 3, 6]);
  },
  strawberry: (p) => fruit.strawberry(p, 0, -1, 11),
  bean(p) {
    for (const shift of [-5, 0, 5])
      p.rod(
        'lime',
        shift ? 3 : 4,
        1.9,
        7 + shift,
        -12 + shift * 0.2 + 1,
        5 + shift,
        0,
        -2 + shift,
        6,
        -7 + shift,
        11 + shift * 0.3,
      );
  },
  cucumber(p) {
    p.rod('leaf', 3, 4.6, 8, -9, 1, -4, -8, 7);
    for (const [x, y] of [
      [7, -10],
      [3, -7],
      [4, -4],
      [-1, -3],
      [-4, 1],
      [-3, 4],
      [-8, 5],
    ] as const)
      p.head(x, y, 'H');
    p.fruit(7, 7, 6, 6, ['leaf', 2, 3]).fruit(
      7,
      7,
      4.4,
      4.4,
      ['lime', 6, 6],
      (step, u, v, x, y) => step - Number(Math.hypot(u, v) < 0.6 && (x + y) % 2 === 0) * 2,
    );
  },
  zucchini(p) {
    p.rod('lime', 4, 1.8, 7, -7, 11, -12).rod('leaf', 2, 4.4, 6, -6, 1, 2, -7, 7);
    p.wisp('leaf', 4, 5, -7, 0, 0, -7, 5).wisp('leaf', 3, 7, -5, 2, 3, -5, 8).head(-10, 10, blossom.SQUASH);
  },
  tomato: (p) => fruit.tomato(p, 0, 1, 12.5),
  chili(p) {
    fruit.chili(p, 7, -10, 178, 23);
    fruit.chili(p, 1, -9, 222, 23);
  },
  sweetCorn: (p) => fruit.ear(p, -9, 13, 35, 30),
  muskmelon(p) {
    fruit.muskmelon(p, -2, -3, 11.5);
    p.leaf(-5, 10, 78, 4, { length: 20, width: 9, ramp: 'lime', belly: 0.5 }).leaf(-4, 8, 78, 4, {
      length: 18,
      width: 7,
      ramp: 'pumpkin',
      belly: 0.5,
    });
  },
  pumpkin: (p) => fruit.pumpkin(p, 0, 3, 13.5),
  chives: posy([blossom.CHIVE], 4, { length: 21, width: 2.2 }),
  basil: cutting(HERB_LEAVES.basil),
  thyme(p) {
    for (const bearing of [-30, 30, 0])
      p.head(...sprig(p, [0, 13], bearing, 23, 3, { length: 4.4, width: 2.8, ramp: 'waxy' }), blossom.THYME[0]!);
    tie(p);
  },
  lavender: posy(blossom.LAVENDER, 13, { length: 11, width: 2.4, ramp: 'sage' }),
  dill(p) {
    p.rod('lime', 4, 0.8, 0, 14, 0, -7).head(0, -9, blossom.DILL[0]!);
    for (const side of [-1, 1]) {
      frond(p, 0, 11, side * 62, 13, 4);
      p.rod('lime', 4, 0.6, 0, 5, side * 9, -2).head(side * 9, -4, blossom.DILL[1]!);
    }
  },
  lemonBalm: cutting({ ...HERB_LEAVES.lemonBalm, teeth: 0.9 }),
  catnip: cutting(HERB_LEAVES.catnip, blossom.CATNIP),
  aniseHyssop: posy([blossom.HYSSOP], 6, { length: 14, width: 6, belly: 0.55, teeth: 0.5 }),
  buckwheat: sack('wood', 1, blossom.BUCKWHEAT[1]!),
  borage: posy(blossom.BORAGE, 10, { length: 15, width: 6, ramp: 'waxy' }),
  phacelia: posy(blossom.PHACELIA, 11, { ...NARROW, teeth: 1.2 }),
  crimsonClover: posy(blossom.CRIMSON, 9, { length: 12, width: 6, belly: 0.75 }),
  cosmos: posy(blossom.COSMOS, 6, { ...NARROW, width: 2, ramp: 'lime' }),
  sunflower: (p) => fruit.sunflower(p, 0, 0, 14),
  alfalfa: posy(blossom.ALFALFA, 8, { length: 21, width: 4.4, teeth: 1, ramp: 'waxy' }),
  mustard: sack('honey', 3, blossom.MUSTARD[0]!),
  coneflower: posy(blossom.CONEFLOWER, 5, { length: 16, width: 5, belly: 0.4 }),
  bergamot: posy(blossom.BERGAMOT, 6, { length: 13, width: 5, teeth: 0.6, ramp: 'waxy' }),
};

/** A packet shows the flower of a crop that is grown for its seed. */
export const ON_PACKET: Readonly<Record<CropId, Painter>> = {
  ...PRODUCE,
  buckwheat: posy(blossom.BUCKWHEAT, 11, { length: 14, width: 7, ramp: 'lime' }),
  mustard: posy(blossom.MUSTARD, 12, { length: 14, width: 6, ramp: 'lime' }),
};
