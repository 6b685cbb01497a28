import { canvas } from '../land/canvas.ts';
import { gableRoof, lantern, pane } from '../land/joinery.ts';
import { letter } from '../land/lettering.ts';
import { corrugated, cylinder, masonry, planks } from '../land/surfaces.ts';
import { patches, splash, unlit } from '../land/weathering.ts';
import { key, type Img } from '../paint/img.ts';
import { noise } from '../paint/noise.ts';
import { box, limb, oval, poly, union, where } from '../paint/shapes.ts';

const { abs, floor, max, min, round, sqrt } = Math;

/** An eight-pointed star, pieced as it would be in cloth. */
function quiltSquare(s: Img, cx: number, cy: number): void {
  s.form(box(cx - 22, cy - 22, 44, 44), 'teal', 1, { edge: 0, drop: 3 });
  s.each(box(cx - 20, cy - 20, 40, 40), (x, y) => {
    const [u, v] = [abs(x + 0.5 - cx), abs(y + 0.5 - cy)];
    const [far, near] = [max(u, v), min(u, v)];
    if (u + v < 10) s.px(x, y, 'honey', 4 + +(x < cx === y < cy));
    else if (far < 10) s.px(x, y, 'water', 2);
    else if (near < 10 && near > far - 10) s.px(x, y, 'teal', 2 + +(u > v));
    else s.px(x, y, near > 14 ? 'honey' : 'white', near > 14 ? 4 : 5);
  });
}

export function quiltBarn(): Img {
  const s = canvas(280, 276, 3);
  const wall = poly(14, 176, 58, 104, 140, 70, 222, 104, 266, 176, 266, 258, 14, 258);
  patches(splash(s.fill(wall, 'barn', planks(7, 3)), wall), box(14, 230, 252, 28), 'barn', 'wood', 0.15, [2.5, 12, 0]);
  s.rect(14, 258, 252, 15, 'limestone', masonry(14, 7));
  for (const x of [14, 261]) s.form(box(x, 176, 5, 82), 'white', 4, { band: 1 });
  for (const [x, y] of [
    [32, 214],
    [228, 214],
    [72, 142],
    [188, 142],
  ] as const) {
    pane(s.form(box(x - 2, y - 2, 24, 24), 'white', 4, { band: 1, edge: 1, drop: 3 }), x, y, 20, 20);
    s.rect(x + 10, y, 1, 20, 'white', 4).rect(x, y + 10, 20, 1, 'white', 4);
  }
  s.rect(106, 202, 68, 71, 'shadow', (_, y) => +(y > 252));
  for (const [x, y] of [
    [110, 246],
    [132, 246],
    [118, 232],
  ] as const)
    s.form(box(x, y, 21, 13), 'straw', 1, { edge: 0, texture: (i, j) => +(noise(i / 3, j) > 0.5) });
  s.fill(
    where(box(106, 262, 68, 11), (x, y) => noise(x / 4, y) * 14 < y - 260),
    'straw',
    (x, y) => 4 + +(noise(x / 3, y, 2) > 0.5),
  );
  for (const x of [70, 172]) {
    const panel = box(x + 3, 205, 32, 64);
    const bracing = union(
      limb(1.6, x + 2, 205, x + 36, 269),
      limb(1.6, x + 36, 205, x + 2, 269),
      where(box(x, 202, 38, 70), (i, j) => !panel(i, j)),
    );
    s.rect(x, 202, 38, 70, 'barn', planks(5, 3)).form(bracing, 'white', 4, { band: 0, drop: 2 });
  }
  s.form(box(60, 198, 160, 3), 'stone', 3, { band: 1, edge: 1, drop: 3 });
  quiltSquare(s, 140, 128);
  letter(s, 'HARMON', 140, 166, { hand: 'huge', ink: ['white', 5], raised: true });
  gableRoof(s, { edge: [6, 180, 54, 98, 140, 62, 226, 98, 274, 180], depth: 46, ramp: 'slate', tones: [4, 4, 3, 2] });
  s.form(box(130, 22, 20, 20), 'white', 4, { edge: 1, band: 3, drop: 4 }).rect(134, 28, 12, 11, 'white', (_, y) =>
    y % 3 ? 3 : 0,
  );
  s.form(poly(124, 25, 140, 9, 156, 25), 'barn', 3, { edge: 0, band: 3, drop: 2 }).rect(139, 2, 2, 8, 'honey', 4);
  return lantern(unlit(s), 140, 190).outline(0);
}

const bow = (x: number, left: number, w: number): number =>
  round(sqrt(max(0, 1 - ((x + 0.5 - left - w / 2) / (w / 2)) ** 2)) * w * 0.16);

/** A standing drum, ringed every so often. */
function drum(
  s: Img,
  left: number,
  w: number,
  top: number,
  foot: number,
  ramp: string,
  base: number,
  ring: number,
): Img {
  const body = where(box(left, top, w, foot - top), (x, y) => y < foot - w * 0.16 + bow(x, left, w));
  return s.form(body, ramp, 0, {
    edge: 0,
    rim: 0,
    band: 0,
    texture: (x, y) => {
      const down = y - bow(x, left, w);
      const isSeam = (x + floor(down / ring) * 7) % 15 === 0 && ring > 5;
      return cylinder(left, w, base)(x, y) - +(down % ring === 0 || isSeam);
    },
  });
}

function ladder(s: Img, x: number, top: number, foot: number): void {
  for (let y = top; y < foot; y += 5) s.rect(x, y, 7, 1, 'stone', 5).rect(x, y + 1, 7, 1, 'stone', 1);
  for (const side of [0, 7]) s.rect(x + side, top, 1, foot - top, 'stone', 1);
}

/** One of concrete staves, and the blue glass-lined one that cost more than the house. */
export function silos(): Img {
  const s = drum(canvas(132, 246, 4), 68, 58, 56, 238, 'water', 2, 22);
  s.form(union(oval(97, 57, 30, 10), oval(97, 53, 22, 12)), 'tin', 4, { edge: 0, band: 4, drop: 3 });
  s.each(box(82, 80, 22, 13), (x, y) => s.px(x, y, x < 91 && y < 87 ? 'water' : y & 1 ? 'white' : 'barn', 4));
  drum(s, 6, 58, 36, 245, 'white', 3, 11);
  s.each(box(6, 44, 58, 26), (x, y) => {
    const down = y - bow(x, 6, 58);
    if (down >= 44 && down < 58 && (floor(x / 7) + floor((down - 44) / 7)) & 1) s.px(x, y, 'barn', s.stepAt(x, y));
  });
  const dome = where(oval(35, 36, 31, 30), (x, y) => y < 36 + bow(x, 4, 62));
  s.form(dome, 'tin', 0, {
    edge: 0,
    drop: 3,
    texture: (x, y) => cylinder(4, 62, 4)(x, y) - +(abs(((x - 35) / sqrt(max(1, y - 4))) % 2) < 0.25),
  });
  patches(s, box(6, 70, 58, 170), 'white', 'concrete', 0.4, [3, 24, -1]);
  ladder(s, 40, 70, 238);
  return s;
}

export function grainBins(): Img {
  const s = canvas(168, 196, 4);
  s.form(box(78, 14, 8, 160), 'stone', 4, { edge: 1 }).form(box(72, 4, 20, 14), 'barn', 3, { edge: 0, drop: 3 });
  for (const [left, w, top, foot] of [
    [88, 76, 92, 182],
    [4, 84, 112, 195],
  ] as const) {
    const c = left + w / 2;
    s.form(limb(1.5, 82, 20, c, top - 28), 'stone', 4, { edge: 1, band: 1 });
    drum(s, left, w, top, foot, 'stone', 4, 4);
    const cone = union(
      poly(c - 6, top - 30, c + 6, top - 30, left + w + 2, top, left - 2, top),
      oval(c, top, w / 2 + 2, w * 0.16),
    );
    const rib = (x: number, y: number): number => ((x - c) / (y - top + 36)) * 5;
    s.form(cone, 'tin', 4, {
      edge: 1,
      drop: 5,
      band: 0,
      texture: (x, y) => +(rib(x, y) < -1) - +(rib(x, y) > 2) - +(abs(rib(x, y) % 1.4) < 0.2),
    });
    s.form(oval(c, top - 30, 7, 3), 'stone', 4, { edge: 1 });
    ladder(s, c + 14, top + 14, foot - 4);
  }
  s.form(box(24, 158, 18, 30), 'stone', 4, { edge: 1 }).form(box(22, 138, 24, 9), 'barn', 3, { edge: 1, band: 0 });
  return letter(s, 'GRAIN', 34, 140, { hand: 'small', ink: ['white', 5] });
}

export function machineShed(sprayer: Img): Img {
  const s = canvas(236, 170, 3);
  const wall = box(10, 66, 216, 101);
  splash(s.fill(wall, 'white', corrugated(4)).rect(10, 142, 216, 25, 'teal', corrugated(2)), wall);
  s.form(box(20, 80, 146, 87), 'teal', 1, { edge: 0 }).rect(23, 83, 140, 84, 'shadow', (x, y) =>
    y > 148 ? 2 : +(x % 28 < 3),
  );
  s.stamp(sprayer, 26, 86).shade(box(23, 83, 140, 12));
  s.form(box(184, 109, 28, 58), 'teal', 2, { edge: 0 }).rect(206, 140, 3, 2, 'honey', 4);
  unlit(pane(s, 190, 116, 16, 16)).form(poly(198, 84, 207, 100, 189, 100), 'honey', 5, { edge: 0, band: 0 });
  s.grid(197, 90, 'aa aa aa aa aa .. aa', key({ stone: 'a' })).shade(box(10, 66, 216, 10));
  s.fill(poly(14, 10, 222, 10, 233, 68, 3, 68), 'tin', (x, y) => corrugated(4)(x, y) - +(y > 65));
  for (const x of [56, 160]) s.rect(x, 26, 20, 26, 'tin', (i) => 5 - +(i % 4 === 3));
  return s.form(box(13, 7, 210, 4), 'teal', 2, { band: 1, drop: 2 }).outline(0);
}
