import type { MealId } from '#shared/domain/meals.ts';
import { cylinder } from '../land/surfaces.ts';
import { Img, key } from '../paint/img.ts';
import { hash, noise } from '../paint/noise.ts';
import { blob, box, limb, oval, poly, union, where } from '../paint/shapes.ts';

const [W, H] = [72, 48];
/** How far across the plate the food still reaches, after each mouthful. */
export const MOUTHFULS = [W + 9, 47, 29, -9];

const crumbed = (x: number, y: number): number => Number(hash(x, y) > 0.8) - Number(hash(x >> 1, y, 3) > 0.78);

function plate(s: Img): void {
  s.fill(oval(36, 37, 33, 10), 'white', 2)
    .form(oval(36, 34, 35, 11.6), 'white', 5, { band: 1 })
    .fill(oval(36, 34, 32, 10), 'teal', 3)
    .fill(oval(36, 34, 30.6, 9), 'white', 5)
    .fill(oval(36, 34, 25, 7), 'white', 4);
}

function bun(s: Img, x: number, y: number, half: number): void {
  const dome = where(oval(x, y, half, half * 0.72), (i, j) => j < y + 3 - ((i - x) / half) ** 2 * 3);
  s.form(dome, 'wood', 4, { edge: 2, band: 3, drop: 2 }).fill(
    oval(x - half / 3, y - half * 0.38, half / 3, 2),
    'wood',
    5,
  );
}

const pickle = (s: Img, x: number, y: number): Img =>
  s
    .form(oval(x, y, 4.4, 2.4), 'grass', 5, { edge: 1, band: 0, rim: 0 })
    .px(x - 1, y, 'grass', 3)
    .px(x + 1, y - 1, 'grass', 3);

const DISHES: Record<MealId, { crockery?: (s: Img) => void; food: (s: Img) => void }> = {
  breakfast: {
    food(s) {
      for (const x of [36, 46])
        s.form(poly(x, 26, x + 6, 10, x + 19, 29), 'wax', 4, { edge: 1, rim: 2, band: 2, texture: crumbed });
      s.rect(51, 19, 4, 3, 'honey', 5).form(blob(6, 31, 12, 17, 26, 14, 38, 22, 36, 30), 'honey', 4, {
        edge: 2,
        texture: (x, y) => Number(hash((x + y) >> 2, y) > 0.6) - Number(hash((x - y) >> 2, y, 1) > 0.66) * 2,
      });
      for (const y of [30, 36]) {
        const wave = [44, y + 2, 49, y - 1, 54, y + 1, 59, y - 2, 64, y - 1];
        s.form(limb(2.4, ...wave), 'barn', 3, { edge: 1, band: 1, rim: 0 }).line('skinFair', 3, ...wave);
      }
      for (const [x, y] of [
        [17, 33],
        [33, 36],
      ] as const) {
        s.form(union(oval(x, y, 10, 5), oval(x - 3, y + 2, 6, 4)), 'wax', 7, { edge: 3, band: 1 });
        s.ball(x, y - 1, 4.4, 3.4, 'honey', 3, 5).px(x - 2, y - 3, 'wax', 7);
      }
    },
  },
  looseMeat: {
    food(s) {
      s.form(oval(31, 33, 18, 6), 'wood', 4, { edge: 2 });
      s.form(union(oval(31, 28, 20, 6), oval(50, 37, 6, 3)), 'soil', 1, {
        edge: 0,
        rim: 0,
        band: 0,
        texture: (x, y) => Number(hash(x >> 1, y >> 1) > 0.5) + Number(hash(x, y) > 0.9),
      });
      for (const [x, y] of [
        [12, 36],
        [19, 40],
        [41, 41],
        [58, 38],
      ] as const)
        s.rect(x, y, 3, 2, 'soil', 1).px(x, y, 'soil', 2);
      pickle(s, 19, 26);
      pickle(s, 59, 31);
      s.form(limb(1.2, 30, 26, 36, 27, 37, 30, 40, 26, 45, 25), 'honey', 5, { band: 0 });
      bun(s, 31, 21, 18);
    },
  },
  tenderloin: {
    food(s) {
      const cutlet = where(
        oval(36, 30, 35, 12),
        (x, y) => Math.hypot((x - 36) / 35, (y - 30) / 12) < 0.8 + noise(x / 5, y / 4) * 0.24,
      );
      s.form(cutlet, 'honey', 3, { edge: 1, band: 3, texture: crumbed });
      s.form(oval(36, 27, 12, 3.4), 'bloom', 5, { edge: 2, band: 0 });
      pickle(s, 28, 28);
      pickle(s, 43, 29);
      bun(s, 36, 22, 11);
      s.rect(36, 6, 1, 10, 'wood', 5).grid(34, 3, 'r.R.r .RRr. rRrr.', key({ barn: '...rR' }));
    },
  },
  chili: {
    crockery(s) {
      s.form(
        where(oval(24, 22, 19, 17), (_, y) => y > 21),
        'water',
        3,
        { edge: 1, band: 4 },
      )
        .form(oval(24, 22, 19, 7), 'white', 5, { edge: 1, band: 0 })
        .fill(oval(24, 22, 16.6, 5.2), 'wax', (_, y) => (y < 21 ? 3 : 5));
    },
    food(s) {
      s.fill(oval(24, 22, 16.6, 5.2), 'barn', (x, y) => 3 + crumbed(x >> 1, y));
      for (const [x, y] of [
        [19, 20],
        [24, 18],
        [23, 22],
        [28, 21],
      ] as const)
        s.line('honey', 5, x, y, x + 3, y + (x & 1 ? -1 : 1));
      s.form(union(box(43, 27, 24, 8), oval(55, 35, 12, 5)), 'wood', 4, { edge: 1, band: 3 });
      s.form(oval(55, 27, 12, 7), 'wax', 6, {
        edge: 2,
        band: 0,
        texture(x, y) {
          const [i, j] = [x - 54.5, (y - 26.5) * 1.7];
          return (Math.hypot(i, j) + Math.atan2(j, i) * 0.72 + 9) % 4.5 < 1.5 ? -4 : 0;
        },
      });
      s.rect(47, 32, 2, 4, 'wax', 7).rect(56, 34, 2, 4, 'wax', 7);
    },
  },
  pie: {
    crockery(s) {
      s.form(
        where(oval(65, 22, 6, 6), (x, y) => !oval(65, 22, 3, 3)(x, y)),
        'white',
        4,
        { edge: 1, band: 1 },
      )
        .form(union(box(45, 13, 19, 17), oval(54.5, 30, 9.5, 3)), 'white', 0, {
          edge: 1,
          band: 0,
          rim: 0,
          texture: cylinder(45, 19, 4),
        })
        .rect(45, 20, 19, 2, 'teal', cylinder(45, 19, 3))
        .form(oval(54.5, 13, 9.5, 3.4), 'white', 5, { edge: 1, band: 0 })
        .fill(oval(54.5, 13, 7.6, 2.2), 'wax', 3);
    },
    food(s) {
      s.fill(oval(54.5, 13, 7.6, 2.2), 'wood', 1)
        .form(poly(9, 25, 48, 31, 48, 40, 11, 37), 'barn', 4, {
          edge: 1,
          rim: 0,
          band: 0,
          texture: (x, y) => crumbed(x >> 1, y >> 1),
        })
        .form(limb(1.3, 11, 37, 47, 40), 'wood', 4, { band: 1 })
        .form(poly(9, 26, 22, 14, 49, 31), 'wood', 5, { edge: 2, band: 1, rim: 0 });
      for (const [x, y] of [
        [19, 22],
        [25, 20],
        [26, 25],
        [33, 25],
      ] as const)
        s.rect(x, y, 4, 2, 'barn', 3);
      s.form(limb(1.8, 9, 27, 11, 36), 'wood', 4, { band: 1 });
      for (let i = 0; i < 5; i++) s.form(oval(21 - i * 3, 15 + i * 2.6, 2.8, 2.2), 'wood', 4, { edge: 2, band: 1 });
    },
  },
};

/** A dish with the food eaten back, in bites, as far as `reach`. */
export function dish(meal: MealId, reach: number): Img {
  const s = new Img(W, H);
  const food = new Img(W, H);
  plate(s);
  DISHES[meal].crockery?.(s);
  DISHES[meal].food(food);
  food.each(box(0, 0, W, H), (x, y) => {
    const crumb = hash(x, y, 5) > 0.975 && y > 28 && s.rampAt(x, y) === 'white';
    if (x > reach - Math.abs(Math.sin(y / 3.2)) * 4 && !crumb) food.px(x, y, null, 0);
  });
  return s.stamp(food, 0, 0).outline(1);
}

export const fork = (): Img =>
  new Img(34, 30)
    .form(limb(1.3, 14, 15, 31, 3), 'white', 3, { band: 1 })
    .form(poly(8, 17, 13, 13, 17, 17, 12, 22), 'white', 3, { band: 1 })
    .line('white', 4, 8, 17, 1, 23)
    .line('white', 4, 10, 19, 3, 25)
    .line('white', 3, 12, 21, 5, 27)
    .outline(0);
