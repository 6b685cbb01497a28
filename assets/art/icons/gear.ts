import { key, type Img } from '../paint/img.ts';
import { noise } from '../paint/noise.ts';
import { blob, box, limb, oval, poly, union, where } from '../paint/shapes.ts';
import { curve, hoop, turned } from '../paint/turned.ts';

export function smoker(s: Img): void {
  s.form(poly(21, 13, 29, 11, 25, 29, 21, 29), 'barn', 4, { band: 0, texture: (x) => -(x & 1) })
    .form(limb(1.1, 29.5, 11, 26, 28), 'wood', 4, { band: 1 })
    .rect(20, 12, 2, 17, 'wood', 3);
  turned(s, union(box(7, 14, 13, 14), oval(13.5, 28, 6.5, 2.6)), 'steel', 3);
  turned(s, poly(7, 15, 8, 11, 5, 9, 8, 6, 15, 8, 20, 15), 'honey', 3);
  hoop(s, 7, 14, 13, 'steel', 0);
  hoop(s, 7, 26, 13, 'steel', 1);
  hoop(s, 7, 18, 13, 'steel', 1);
  for (let x = 8; x < 20; x += 3) s.rect(x, 20, 1, 7, 'steel', 1);
  s.line('honey', 0, 5, 8, 7, 6).grid(1, 1, '.aa... aaaab. .abb..', key({ white: '...b.a' }));
}

export function oldSmoker(s: Img): void {
  s.form(poly(21, 15, 29, 14, 25, 29, 21, 29), 'soil', 2, { band: 0, texture: (x) => -(x & 1) })
    .form(limb(1.1, 29.5, 14, 26, 28), 'wood', 3, { band: 1 })
    .rect(20, 14, 2, 15, 'wood', 2)
    .grid(22, 19, 'aaaa abba abba aaaa', key({ wax: '...a.b' }));
  const can = union(poly(7, 15, 20, 15, 20, 28, 7, 28, 7, 25, 9, 22, 7, 19), oval(13.5, 28, 6.5, 2.6));
  turned(s, can, 'steel', 2);
  const lid = poly(7, 16, 7, 12, 3, 12, 4, 8, 9, 7, 15, 9, 20, 16);
  turned(s, lid, 'steel', 2);
  s.each(lid, (x, y) => x + y * 0.7 + noise(x / 2, y / 2) * 5 < 19 && s.px(x, y, 'stone', y < 10 ? 2 : 1));
  hoop(s, 7, 15, 13, 'steel', 0);
  s.grid(9, 19, 'a... aa.. .aac .aac aacc acc.', key({ steel: '.a..c' }))
    .grid(12, 24, '...r... ..rRr.r .rRRrrr rRrrrr. .rrr...', key({ honey: '.rR' }))
    .grid(15, 17, 'rRr .r. .r.', key({ honey: '.rR' }))
    .grid(2, 2, '..aa ..b. .a.. .b..', key({ white: '..ba' }));
}

export function hiveTool(s: Img): void {
  s.form(poly(1, 23, 11, 18, 22, 7, 25, 10, 14, 21, 9, 31), 'barn', 4, { band: 1 })
    .form(poly(1, 23, 7, 20, 12, 25, 9, 31), 'steel', 4, { band: 1 })
    .fill(limb(1.5, 23, 9, 28, 4.5, 25, 2.4, 22, 2.4, 18.5, 5.5), 'steel', (x, y) => (x + y < 29 ? 4 : 3))
    .line('steel', 5, 2, 23, 8, 29)
    .grid(11, 18, '.aa aaa aa.', key({ barn: '.a' }))
    .line('barn', 5, 14, 15, 21, 8)
    .grid(3, 25, 'A... aA.. .aAa ..aa ...a', key({ honey: '...a.A' }));
}

function glove(s: Img, x: number, y: number, step: number): void {
  s.form(poly(x + 2, y + 15, x + 12, y + 15, x + 14, y + 26, x, y + 26), 'white', step, { edge: 1 })
    .rect(x + 1, y + 23, 13, 2, 'teal', (at) => step - 2 - Number(at > x + 10))
    .form(limb(1.5, x + 3, y + 14, x - 1.5, y + 9), 'wax', step, { edge: 1, band: 1 })
    .form(box(x + 2, y + 7, 11, 10), 'wax', step, { edge: 1 });
  [2, 0, 1, 4].forEach((tip, i) =>
    s
      .form(box(x + 2 + i * 3, y + tip, 2, 7 - tip), 'wax', step, { edge: 1, band: 0 })
      .rect(x + 2 + i * 3, y + 7, 2, 1, 'wax', step),
  );
  for (const seam of [4, 7, 10]) s.rect(x + seam, y + 10, 1, 3, 'wax', step - 1);
}

export function gloves(s: Img): void {
  glove(s, 16, 2, 4);
  glove(s, 5, 4, 5);
}

export function veil(s: Img): void {
  const mesh = union(poly(4, 12, 28, 12, 26, 22, 22, 27, 10, 27, 6, 22));
  s.fill(mesh, 'steel', (x, y) => ((x + y) % 4 === 0 || (x - y + 32) % 4 === 0 ? 1 : x > 21 || y < 16 ? 3 : 4))
    .form(oval(16, 10.5, 15, 3.8), 'wax', 5, { band: 1 })
    .form(
      where(blob(9, 14, 9, 2, 16, 1, 23, 2, 23, 14), (_, y) => y < 9),
      'wax',
      5,
    );
  for (const y of [7, 8]) hoop(s, 9, y, 14, 'teal', 10 - y);
  for (const y of [25, 26]) hoop(s, 9, y, 14, 'honey', 30 - y);
  s.line('honey', 4, 15, 28, 13, 30).line('honey', 3, 17, 28, 19, 30);
}

export function beeSuit(s: Img): void {
  const sleeves = limb(2.4, 5.5, 21, 8, 13, 16, 12, 24, 13, 26.5, 21);
  s.form(sleeves, 'white', 4)
    .form(union(box(10, 11, 12, 12), box(10, 22, 5, 8), box(17, 22, 5, 8)), 'white', 4, { edge: 2 })
    .rect(16, 12, 1, 9, 'honey', 3)
    .grid(3, 21, 'aaaa aaab .bb.', key({ wax: '...ba' }))
    .grid(25, 21, 'aaaa aaab .bb.', key({ wax: '...ba' }))
    .grid(10, 28, 'aaaaa..aaaab', key({ teal: '..ba' }))
    .grid(11, 14, 'aaa...... a.a...... .a....... ......... .........', key({ white: '...a' }))
    .fill(poly(10, 4, 22, 4, 21, 11, 11, 11), 'steel', (x, y) => 1 + ((x + y) & 1))
    .form(union(box(7, 3, 18, 2), box(12, 1, 8, 3)), 'white', 5, { band: 1 });
}

export function refractometer(s: Img): void {
  s.form(limb(3.6, 13, 19, 21, 11), 'steel', 4)
    .form(poly(1, 28, 8, 17, 15, 23, 4, 31), 'water', 4)
    .form(poly(1, 21, 1, 17, 10, 13, 10, 17), 'glass', 3, { band: 1 })
    .form(
      where(limb(4.4, 14, 18, 24, 8), (x, y) => x - y > -1 && x - y < 12),
      'stone',
      2,
      {
        texture: (x, y) => Number((x - y) % 3 === 0),
      },
    )
    .form(limb(2.4, 22, 10, 25, 7), 'steel', 4, { band: 1 })
    .form(limb(2, 24, 3.5, 28.5, 8), 'stone', 2, { band: 1 })
    .grid(5, 21, '..a. .aAa aAAa aaab .bb.', key({ honey: '..baA' }))
    .grid(27, 3, 'aa. .ab ..b', key({ water: '...b.a' }));
  // What is seen through it: blue above the reading, white below, and the scale.
  s.form(oval(24, 24, 6), 'stone', 2, { band: 0, rim: 0, edge: 1 })
    .fill(oval(24, 24, 6), 'white', 5)
    .fill(
      where(oval(24, 24, 6), (_, y) => y < 24),
      'water',
      3,
    );
  for (const y of [20, 22, 25, 27]) s.rect(22, y, y % 5 ? 3 : 4, 1, 'water', y < 24 ? 5 : 1);
}

export function extractor(s: Img): void {
  s.line('barn', 3, 7, 24, 5, 30)
    .line('barn', 4, 6, 24, 4, 30)
    .line('barn', 2, 22, 24, 24, 30)
    .line('barn', 3, 21, 24, 23, 30);
  turned(s, union(box(5, 9, 19, 14), oval(14.5, 23, 9.5, 3)), 'steel', 3);
  s.fill(oval(14.5, 9, 9.5, 3.5), 'steel', 5)
    .fill(oval(14.5, 9, 8, 2.4), 'honey', (x) => (x % 4 === 0 ? 4 : 1))
    .form(box(12, 3, 5, 5), 'barn', 4, { band: 1 })
    .line('steel', 3, 17, 5, 26, 5, 26, 2)
    .form(box(26, 1, 5, 2), 'wood', 3, { band: 0 });
  hoop(s, 5, 13, 19, 'steel', 2);
  curve(s, 'steel', 1, 5, 21, 14, 25, 23, 21);
  s.grid(12, 20, '.aaab aAAab aAkab .aAb. ..A.. ..A.. ..a.. ..... ..A.. .Aab.', key({ honey: 'k.baA' }));
}
