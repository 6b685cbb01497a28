import type { VisitorFlower } from '#shared/domain/visitorFlowers.ts';
import { PICTURE_SIZE, type Viewpoint } from '#shared/domain/visitors.ts';
import type { Img } from '../paint/img.ts';
import { rng } from '../paint/noise.ts';
import { paintBergamot } from './bergamot.ts';
import { paintFloret, type Floret } from './floret.ts';
import { CAMERAS } from './insect.ts';
import type { Material } from './materials.ts';
import { Plate } from './plate.ts';
import { add, unit, type Vec } from './space.ts';
import { paintSkin, rod } from './spindle.ts';

/** A single bloom, a cushion of florets on their stalks, or a spike bent level by the insect's weight. */
type Flower = Floret & ({ habit: 'single' } | { habit: 'cushion' | 'spike'; count: number });

const heart = (form: 'disc' | 'cone' | 'stamens', colour: Material, radius: number) => ({
  heart: { form, colour, radius },
});
const LIPPED = { petals: 4, width: 0.42, tip: 'round', cup: 0.5, sizes: [0.9, 0.6, 1.25, 0.6] } as const;
const BANNERED = { petals: 3, width: 0.62, tip: 'round', cup: 0.35, sizes: [1.2, 0.8, 0.8] } as const;
const CROSS = { habit: 'cushion', count: 13, petals: 4, length: 36, width: 0.36, tip: 'round', cup: 0.2 } as const;
const STAR = { petals: 5, width: 0.3, tip: 'pointed' } as const;

const FLOWERS: Readonly<Record<Exclude<VisitorFlower, 'bergamot'>, Flower>> = {
  sunflower: {
    habit: 'single',
    colour: 'gold',
    petals: 24,
    length: 88,
    width: 0.17,
    tip: 'pointed',
    ...heart('disc', 'tawny', 54),
  },
  cosmos: {
    habit: 'single',
    colour: 'pink',
    throat: 'violet',
    petals: 8,
    length: 104,
    width: 0.36,
    tip: 'toothed',
    cup: 0.1,
    ...heart('disc', 'amber', 26),
  },
  coneflower: {
    habit: 'single',
    colour: 'pink',
    petals: 15,
    length: 100,
    width: 0.17,
    tip: 'toothed',
    cup: -0.2,
    ...heart('disc', 'rust', 40),
  },
  squash: {
    habit: 'single',
    colour: 'gold',
    throat: 'orange',
    ...STAR,
    length: 138,
    width: 0.42,
    cup: 0.1,
    ...heart('cone', 'yellow', 9),
  },
  melon: {
    habit: 'single',
    colour: 'gold',
    throat: 'lime',
    petals: 5,
    length: 118,
    width: 0.42,
    tip: 'round',
    cup: 0.1,
    ...heart('disc', 'lime', 14),
  },
  strawberry: {
    habit: 'single',
    colour: 'ivory',
    throat: 'lime',
    petals: 5,
    length: 96,
    width: 0.56,
    tip: 'round',
    cup: 0.1,
    ...heart('disc', 'yellow', 30),
  },
  borage: {
    habit: 'cushion',
    count: 6,
    colour: 'blue',
    throat: 'ivory',
    ...STAR,
    length: 62,
    ...heart('cone', 'violet', 5),
  },
  tomato: {
    habit: 'cushion',
    count: 7,
    colour: 'gold',
    ...STAR,
    petals: 6,
    length: 56,
    width: 0.19,
    cup: -0.1,
    ...heart('cone', 'yellow', 7),
  },
  chili: {
    habit: 'cushion',
    count: 6,
    colour: 'ivory',
    throat: 'lime',
    ...STAR,
    petals: 6,
    length: 56,
    ...heart('stamens', 'violet', 10),
  },
  mustard: { ...CROSS, colour: 'gold', ...heart('stamens', 'lime', 5) },
  radish: { ...CROSS, colour: 'ivory', throat: 'pink', ...heart('stamens', 'yellow', 5) },
  lettuce: {
    habit: 'cushion',
    count: 7,
    colour: 'gold',
    petals: 14,
    length: 44,
    width: 0.15,
    tip: 'toothed',
    cup: 0.15,
    ...heart('stamens', 'amber', 8),
  },
  pea: {
    habit: 'cushion',
    count: 6,
    colour: 'ivory',
    throat: 'lime',
    ...BANNERED,
    cup: 0.15,
    length: 48,
    ...heart('cone', 'ivory', 8),
  },
  bean: {
    habit: 'cushion',
    count: 9,
    colour: 'pink',
    throat: 'ivory',
    ...BANNERED,
    length: 40,
    ...heart('cone', 'ivory', 7),
  },
  alfalfa: {
    habit: 'spike',
    count: 60,
    colour: 'violet',
    throat: 'lilac',
    ...BANNERED,
    length: 22,
    width: 0.45,
    ...heart('cone', 'lilac', 3),
  },
  clover: {
    habit: 'spike',
    count: 210,
    colour: 'crimson',
    throat: 'pink',
    petals: 2,
    length: 16,
    width: 0.32,
    tip: 'pointed',
    cup: 1,
  },
  chives: {
    habit: 'cushion',
    count: 70,
    colour: 'pink',
    throat: 'violet',
    ...STAR,
    petals: 6,
    length: 20,
    width: 0.24,
    cup: 0.7,
  },
  buckwheat: {
    habit: 'cushion',
    count: 48,
    colour: 'ivory',
    throat: 'lime',
    petals: 5,
    length: 19,
    width: 0.36,
    tip: 'round',
    cup: 0.2,
    ...heart('stamens', 'pink', 7),
  },
  phacelia: {
    habit: 'cushion',
    count: 26,
    colour: 'lilac',
    throat: 'violet',
    petals: 5,
    length: 25,
    width: 0.46,
    tip: 'round',
    cup: 0.45,
    ...heart('stamens', 'violet', 13),
  },
  dill: {
    habit: 'cushion',
    count: 150,
    colour: 'gold',
    throat: 'lime',
    petals: 5,
    length: 8,
    width: 0.46,
    tip: 'round',
    cup: 0.2,
  },
  thyme: { habit: 'cushion', count: 52, colour: 'pink', throat: 'ivory', ...LIPPED, length: 19 },
  lavender: { habit: 'spike', count: 100, colour: 'lilac', throat: 'violet', ...LIPPED, length: 17 },
  mint: { habit: 'spike', count: 64, colour: 'ivory', throat: 'pink', ...LIPPED, length: 19 },
  tassel: {
    habit: 'spike',
    count: 120,
    colour: 'buff',
    throat: 'lime',
    petals: 2,
    length: 20,
    width: 0.17,
    tip: 'pointed',
    cup: 0.8,
    ...heart('cone', 'lemon', 2.5),
  },
};

const LEAVES: Floret = { colour: 'green', petals: 5, length: 128, width: 0.2, tip: 'pointed', cup: 0.08 };

function stalk(plate: Plate, from: Vec, to: Vec, radius: number): void {
  plate.begin();
  paintSkin(plate, rod(from, to, radius, 'green', { ends: [0.05, 0.05] }));
}

function paintByHabit(plate: Plate, flower: Flower, seed: number): void {
  const r = rng(seed);
  const base: Vec = [18, 0, -86];
  if (flower.habit === 'single') {
    stalk(plate, [12, 0, -18], base, 7);
    paintFloret(plate, { ...LEAVES, length: 84 }, [12, 0, -24], [0, 0, 1], 5);
    paintFloret(plate, flower, [12, 0, -8], [0, 0, 1], 2);
  } else if (flower.habit === 'cushion') {
    paintFloret(plate, LEAVES, base, [0, 0, 1], 3);
    const reach = 124 - flower.length * 0.7;
    for (let i = 0; i < flower.count; i++) {
      const far = Math.sqrt(i / (flower.count - 1));
      const [x, y] = [Math.cos(i * 2.4) * far, Math.sin(i * 2.4) * far];
      const at: Vec = [16 + x * reach, y * reach * 0.8, -6 - far ** 3 * 20 + r(-3, 3)];
      stalk(plate, base, add(at, [0, 0, -5]), flower.length > 30 ? 2.4 : 0.9);
      paintFloret(plate, flower, at, unit([x * 0.55 + r(-0.15, 0.15), y * 0.55 + 0.12, 1]), i);
    }
  } else {
    paintFloret(plate, { ...LEAVES, length: 96 }, [150, 0, -70], unit([-0.3, 0.2, 1]), 3);
    const core = (t: number): Vec => [-92 + t * 214, 0, -34 - (t - 0.45) ** 2 * 30];
    stalk(plate, core(0.05), core(0.6), 12);
    stalk(plate, core(0.55), add(core(1.4), [0, 0, -10]), 8);
    for (let i = 0; i < flower.count; i++) {
      const t = i / flower.count;
      const out: Vec = [0, Math.cos(i * 2.4) * 1.6, Math.sin(i * 2.4)];
      const at = add(core(t), out, 27 * Math.min(1, 0.3 + t * 3));
      stalk(plate, core(t + 0.06), add(at, out, -3), 2.6);
      paintFloret(plate, flower, at, unit(add(out, [-0.6, 0, 0.5])), i);
    }
  }
}

export function paintFlower(name: VisitorFlower, viewpoint: Viewpoint): Img {
  const camera = CAMERAS[viewpoint];
  const plate = new Plate(PICTURE_SIZE.w, PICTURE_SIZE.h, viewpoint === 'side' ? { ...camera, elevation: 24 } : camera);
  if (name === 'bergamot') paintBergamot(plate);
  else paintByHabit(plate, FLOWERS[name], name.length);
  plate.overhangs(3);
  plate.contours(1, 1.6);
  return plate.img;
}
