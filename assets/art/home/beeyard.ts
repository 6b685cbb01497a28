import type { Season } from '#shared/domain/calendar.ts';
import { DEEP_PX, hiveBox, hiveStand } from '../hives/woodenware.ts';
import { canvas, stand, warp, whole } from '../land/canvas.ts';
import { blades } from '../land/flowers.ts';
import { awning, honeyJar, pail } from '../land/goods.ts';
import { letter } from '../land/lettering.ts';
import { boards, cylinder, planks } from '../land/surfaces.ts';
import { moss, peel, rust } from '../land/weathering.ts';
import type { Img } from '../paint/img.ts';
import { hash, rng } from '../paint/noise.ts';
import { box, limb, oval, poly, union } from '../paint/shapes.ts';
import { isSoft } from '../paint/soft.ts';

function combFrame(s: Img, x: number, y: number): void {
  s.form(box(x, y, 22, 13), 'wood', 4, { edge: 1, band: 0 }).rect(x - 2, y, 26, 1, 'wood', 5);
  s.each(box(x + 2, y + 2, 18, 9), (i, j) => {
    const pit = isSoft() ? 0 : (i + j) & 1;
    return i + j < x + y + 17 ? s.px(i, j, 'wax', 6 - pit) : s.px(i, j, 'honey', 4 - pit);
  });
}

/** The uncapping table, and beside it the galvanised drum with its crank and a pail under the gate. */
export function extractor(): Img {
  const s = canvas(104, 76, 3);
  for (const x of [6, 48]) s.form(box(x, 50, 4, 23), 'wood', 2, { band: 1 });
  s.form(box(8, 64, 42, 2), 'wood', 2, { band: 0 })
    .rect(3, 36, 52, 15, 'wood', boards(4))
    .rect(3, 51, 52, 4, 'wood', (_, y) => (y === 51 ? 5 : 2));
  s.form(box(7, 37, 28, 11), 'white', 4, { edge: 0, drop: 2 }).rect(
    9,
    38,
    24,
    4,
    'honey',
    (x, y) => 3 + +(hash(x, y) > 0.6) * 3,
  );
  combFrame(s, 10, 25);
  s.form(limb(1, 39, 47, 46, 42), 'stone', 5, { band: 0, drop: 1 }).fill(limb(1.2, 47, 41, 51, 38), 'barn', 3);
  for (const x of [64, 91]) s.form(box(x, 54, 4, 19), 'wood', 2, { band: 1 });
  s.form(box(61, 52, 37, 6), 'wood', 3, { band: 1 });
  s.fill(union(box(63, 20, 33, 29), oval(79.5, 49, 16.5, 6)), 'stone', cylinder(63, 33, 4));
  for (const y of [28, 44]) for (let x = 63; x < 96; x++) s.shift(x, y + Math.sin(((x - 62.5) / 33) * Math.PI) * 5, -1);
  s.fill(oval(79.5, 20, 17.5, 7.5), 'stone', 5).fill(oval(79.5, 20, 15, 5.5), 'stone', (x) => 1 + +(x > 84));
  s.line('wax', 4, 69, 21, 77, 24)
    .line('honey', 4, 82, 17, 90, 20)
    .form(box(62, 17, 35, 3), 'barn', 3, { band: 1, edge: 0 });
  s.form(oval(80, 13, 4.5), 'barn', 4, { edge: 0, band: 1 })
    .line('stone', 2, 84, 13, 95, 13, 95, 6)
    .form(box(95, 4, 7, 3), 'wood', 4, { band: 1 });
  s.form(box(77, 51, 5, 6), 'honey', 4, { edge: 0, band: 1 });
  return stand(s.outline(0), pail('white'), 80, 74);
}

function deadHive(heights: readonly number[], tilt: number, pine = false): Img {
  const s = canvas(50, 80);
  stand(s, hiveStand(), 25, 78);
  let y = 68;
  heights.forEach((height, i) => {
    stand(s, hiveBox(height, pine ? ['wood', 4] : ['white', 3 + i]), 25 + Math.round(hash(i, height) * 4 - 2), y);
    y -= height;
  });
  peel(s, whole(s), 'white', 0.6).rect(15, 65, 20, 2, 'shadow', 0);
  if (tilt > 0) {
    s.form(box(8, y - 12, 34, 12), 'wood', 3, { edge: 0, band: 0 }).rect(10, y - 10, 30, 9, 'wood', (x) =>
      x % 3 && x !== 23 && x !== 22 ? 2 : 0,
    );
    s.line('white', 4, 10, y - 4, 18, y - 10).line('white', 4, 10, y - 10, 16, y - 5);
  } else {
    const top = poly(5, y - 13, 41, y - 16, 44, y - 1, 7, y + 2);
    moss(rust(s.form(top, 'tin', 3, { edge: 0, drop: 3, band: 3 }), top, 'tin', 0.6), top, 'tin', 0.4);
  }
  return warp(s, (x, j) => [x - Math.round((78 - j) * tilt), j]);
}

/** Bob's three. They stand to the right, clear of where the keeper comes to them. */
export function deadHives(season: Season): Img {
  const s = canvas(132, 92, 3);
  stand(s, deadHive([DEEP_PX, DEEP_PX], -0.03, true), 80, 78);
  stand(s, deadHive([DEEP_PX, DEEP_PX], -0.04), 52, 88);
  stand(s, deadHive([DEEP_PX, DEEP_PX], 0.07), 106, 89);
  for (const x of [40, 80, 120]) blades(s, x, 90, 15, season === 'winter' ? 4 : 9, rng(x));
  return s;
}

/** Three pounds of bees, clustered round the feed can in a screened box. */
export function packageOfBees(): Img {
  const s = canvas(34, 30, 4)
    .form(box(2, 2, 30, 7), 'wood', 5, { band: 0 })
    .form(box(2, 9, 30, 18), 'wood', 4, { band: 1 });
  s.each(box(5, 11, 24, 13), (x, y) => {
    const inCluster = oval(17, 10, 11, 12)(x, y);
    if (inCluster) s.px(x, y, 'honey', [0, 1, 3, 4][Math.floor(hash((x + y) >> 1, y) * 4)]!);
    else s.px(x, y, 'stone', 1 + ((x + y) & 1) * 2);
  });
  return s
    .form(oval(17, 5, 5, 2.4), 'stone', 4, { edge: 2, band: 1 })
    .rect(25, 3, 5, 4, 'white', 5)
    .rect(26, 4, 3, 1, 'barn', 4)
    .outline(0);
}

export function honeyStand(season: Season): Img {
  const s = canvas(70, 82);
  for (const x of [6, 60]) s.form(box(x, 14, 3, 66), 'wood', 3, { band: 1 });
  s.rect(4, 50, 61, 9, 'wood', (_, y) => (y > 57 ? 5 : 3 + +(y > 53))).rect(6, 59, 57, 18, 'wood', planks(7, 3));
  if (season !== 'winter') for (let x = 11; x < 48; x += 8) honeyJar(s, x, 46 + (x & 8) / 8);
  s.form(box(51, 49, 8, 6), 'teal', 2, { edge: 0, band: 1 }).rect(53, 50, 4, 1, 'shadow', 0);
  letter(s.form(box(15, 62, 39, 11), 'wax', 6, { edge: 1, band: 0, drop: 2 }), 'HONEY', 35, 64, {
    hand: 'plain',
    ink: ['barn', 2],
  });
  return awning(s, 1, 2, 68, 26, 'honey', 4).outline(0);
}
