import { canvas, whole } from '../land/canvas.ts';
import { gableRoof, pane } from '../land/joinery.ts';
import { letter } from '../land/lettering.ts';
import { corrugated, cylinder, masonry, planks } from '../land/surfaces.ts';
import { patches, splash } from '../land/weathering.ts';
import type { Img } from '../paint/img.ts';
import { box, limb, oval, poly, union, where } from '../paint/shapes.ts';

const { round, sqrt } = Math;

function grainBin(s: Img, left: number, top: number, w: number): void {
  const c = left + w / 2;
  const bow = (x: number): number => round(sqrt(Math.max(0, 1 - ((x + 0.5 - c) / (w / 2)) ** 2)) * 8);
  const drum = where(box(left, top, w, s.anchorY - top), (x, y) => y < s.anchorY - 8 + bow(x));
  s.form(drum, 'stone', 0, {
    edge: 1,
    rim: 0,
    band: 0,
    texture: (x, y) => cylinder(left, w, 4)(x, y) - +((y - bow(x)) % 7 === 0),
  });
  const cap = union(
    poly(c - 5, top - 24, c + 5, top - 24, left + w + 2, top, left - 2, top),
    oval(c, top, w / 2 + 2, 8),
  );
  s.form(cap, 'tin', 4, {
    edge: 1,
    drop: 4,
    band: 0,
    rim: 0,
    texture: (x, y) => {
      const rib = ((x - c) / (y - top + 30)) * 5;
      return (rib < -1 ? 1 : rib > 2 ? -1 : 0) - +(Math.abs(rib % 1.5) < 0.22);
    },
  });
}

/** The co-op's tin-clad elevator, with a bin beside it. */
export function elevator(): Img {
  const s = canvas(164, 226);
  const tower = union(box(12, 92, 84, 126), poly(12, 93, 54, 70, 96, 93));
  const head = union(box(34, 40, 40, 44), poly(34, 41, 54, 27, 74, 41));
  splash(
    s.fill(tower, 'white', (x, y) => corrugated(4)(x, y) - +(x > 88)),
    tower,
  );
  gableRoof(s, { edge: [6, 96, 54, 68, 102, 96], depth: 22, ramp: 'tin', tones: [4, 3], trim: 'barn' });
  s.form(head, 'white', 0, { edge: 1, drop: 3, rim: 0, texture: corrugated(4) });
  gableRoof(s, { edge: [29, 42, 54, 25, 79, 42], depth: 18, ramp: 'tin', tones: [4, 3], trim: 'barn' });
  pane(s.form(box(48, 54, 12, 15), 'barn', 3, { edge: 1, band: 0 }), 50, 56, 8, 11);
  patches(s, whole(s), 'white', 'rust', 0.2, [3, 18, -1]);
  s.form(box(17, 116, 74, 36), 'leaf', 2, { edge: 0, band: 1, drop: 3 });
  letter(letter(s, 'CO-OP', 54, 122, { hand: 'huge', ink: ['wax', 7] }), 'FARMERS GRAIN', 54, 142, {
    hand: 'small',
    ink: ['honey', 5],
  });
  s.form(box(30, 166, 48, 52), 'barn', 0, { edge: 0, texture: planks(6, 3) })
    .rect(53, 166, 2, 52, 'barn', 1)
    .form(box(24, 162, 60, 3), 'stone', 2, { drop: 3 });
  s.rect(12, 218, 84, 6, 'concrete', masonry(22, 6, 2));
  grainBin(s, 100, 140, 58);
  return s.form(limb(2, 75, 58, 128, 114), 'stone', 4, { edge: 1, band: 1 }).outline(0);
}

export function waterTower(): Img {
  const s = canvas(88, 180);
  const leg = (way: number, y: number): number => 44 + way * (22 + (y - 70) * 0.07);
  s.rect(41, 76, 6, 98, 'stone', cylinder(41, 6, 3));
  for (const y of [84, 114, 144]) {
    for (const way of [-1, 1]) s.line('stone', 2, leg(way, y), y, leg(-way, y + 30), y + 30);
    s.form(limb(1, leg(-1, y), y, leg(1, y), y), 'stone', 4, { band: 0, edge: 1 });
  }
  for (const way of [-1, 1]) {
    s.form(limb(1.6, leg(way, 64), 64, leg(way, 175), 175), 'stone', 4, { band: 1, edge: 1 });
    s.form(box(round(leg(way, 175)) - 5, 173, 10, 5), 'concrete', 3, { edge: 0, band: 1 });
  }
  const tank = union(box(14, 26, 60, 38), oval(44, 62, 30, 20));
  s.form(tank, 'white', 0, { edge: 0, rim: 0, band: 0, texture: (x, y) => cylinder(14, 60, 4)(x, y) - +(y > 68) });
  patches(s, tank, 'white', 'rust', 0.15, [2, 16, -1]);
  letter(letter(s, 'CEDAR', 43, 39, { hand: 'bold', ink: ['water', 1] }), 'BEND', 43, 49, {
    hand: 'bold',
    ink: ['water', 1],
  });
  for (let x = 11; x < 77; x++) {
    const y = 61 + round(sqrt(1 - ((x - 43.5) / 33) ** 2) * 7);
    s.rect(x, y, 1, 2, 'stone', 1).rect(x, y - 6, 1, x % 5 === 1 ? 6 : 1, 'stone', 2);
  }
  s.form(union(poly(44, 5, 78, 27, 10, 27), oval(44, 27, 34, 6)), 'barn', 3, {
    edge: 0,
    drop: 3,
    rim: 0,
    texture: (x, y) => +((x - 44) / (y - 3) < -0.2),
  });
  return s.form(oval(44, 4, 2.5), 'barn', 4, { edge: 0, band: 1 });
}
