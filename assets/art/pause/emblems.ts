import { Img, key } from '../paint/img.ts';
import { box, limb, oval, poly, union, where } from '../paint/shapes.ts';
import { turned } from '../paint/turned.ts';
import { hexagon } from '../ui/controls.ts';

const { cos, sin, PI } = Math;

export const emblemsOf = (painters: Record<string, (s: Img) => unknown>): Record<string, Img> =>
  Object.fromEntries(
    Object.entries(painters).map(([name, paint]) => {
      const s = new Img(32, 32);
      paint(s);
      return [`emblem-${name}`, s.outline(1, 0)];
    }),
  );

const star = (x: number, y: number, radius: number) =>
  poly(
    ...Array.from({ length: 10 }, (_, i) => {
      const out = i % 2 ? radius * 0.48 : radius;
      return [x + sin((i * PI) / 5) * out, y - cos((i * PI) / 5) * out];
    }).flat(),
  );

function bust(s: Img, x: number, y: number, skin: string, hair: string, shirt: string): void {
  s.form(
    where(oval(x, y + 15, 8, 9), (_, j) => j < y + 15),
    shirt,
    3,
    { edge: 0 },
  );
  s.form(oval(x, y, 6, 6.5), skin, 4, { edge: 1, band: 1 });
  s.form(
    where(oval(x, y - 1, 7, 7), (i, j) => j < y - 2 || Math.abs(i + 0.5 - x) > 5),
    hair,
    2,
    { band: 1 },
  );
  s.rect(x - 3, y, 1, 2, 'wood', 0)
    .rect(x + 2, y, 1, 2, 'wood', 0)
    .rect(x - 1, y + 3, 2, 1, 'barn', 3);
}

/** The pictures on the pause menu's pages, which the demo's last screen shares. */
export const pageEmblems = (): Record<string, Img> =>
  emblemsOf({
    log(s) {
      s.form(box(6, 5, 21, 24), 'wax', 6, { band: 1 }).rect(19, 26, 3, 5, 'barn', 4);
      s.form(box(4, 2, 22, 24), 'leaf', 3, { band: 1 }).rect(4, 2, 4, 27, 'leaf', (x) => 2 + Number(x === 5));
      for (const y of [6, 22]) s.rect(4, y, 4, 1, 'honey', 4);
      s.form(hexagon(17, 12, 5, 6), 'honey', 4, { band: 1, edge: 1 }).rect(12, 21, 10, 1, 'honey', 5);
    },
    cabinet(s) {
      for (const x of [6, 26])
        s.fill(
          where(oval(x, 9, 5), (i, j) => !oval(x, 9, 2.8)(i, j)),
          'honey',
          x < 9 ? 4 : 3,
        );
      turned(
        s,
        union(
          where(oval(16, 4, 9, 14), (_, y) => y > 2),
          box(14, 16, 4, 6),
          box(11, 21, 10, 3),
        ),
        'honey',
        4,
      );
      s.rect(6, 2, 20, 2, 'honey', 5)
        .form(box(8, 24, 16, 6), 'wood', 2, { band: 1 })
        .rect(12, 26, 8, 2, 'honey', 5);
    },
    map(s) {
      const sheet = poly(2, 7, 11, 4, 20, 7, 30, 4, 30, 26, 20, 29, 11, 26, 2, 29);
      s.fill(sheet, 'wax', 6).fill(
        where(sheet, (x, y) => sheet(x - 2, y - 2) && sheet(x + 2, y + 2)),
        'grass',
        5,
      );
      s.fill(limb(1.2, 5, 13, 9, 19, 17, 22, 26, 21), 'water', 4).shade(box(11, 0, 9, 32));
      s.line('barn', 2, 22, 10, 22, 16).form(oval(22.5, 8, 3.6), 'barn', 4, { edge: 1, band: 1 });
    },
    people(s) {
      bust(s, 22, 10, 'skinDeep', 'stone', 'teal');
      bust(s, 10, 15, 'skinFair', 'honey', 'barn');
    },
    standing(s) {
      for (const way of [-1, 1])
        s.form(poly(16, 16, 16 + way * 7, 15, 16 + way * 11, 29, 16 + way * 6, 27, 16 + way * 3, 31), 'water', 2, {
          band: 1,
        });
      s.fill(oval(16, 12, 10.5), 'water', (x, y) => 3.4 + cos(Math.atan2(y - 11.5, x - 15.5) * 9) * 0.7);
      s.form(oval(16, 12, 5.5), 'honey', 4, { edge: 1, band: 1 }).px(14, 9, 'honey', 6);
    },
    levels(s) {
      for (const [x, top] of [
        [2, 24],
        [11, 20],
        [20, 16],
      ] as const)
        s.form(box(x, top, 10, 30 - top), 'wood', 4, { edge: 1 });
      s.form(star(21, 9, 9), 'honey', 5, { band: 1, edge: 1 });
    },
    settings(s) {
      const teeth = Array.from({ length: 8 }, (_, i) =>
        limb(2.6, 16, 16, 16 + cos((i * PI) / 4) * 11.5, 16 + sin((i * PI) / 4) * 11.5),
      );
      s.form(union(oval(16, 16, 10.5), ...teeth), 'stone', 4).form(oval(16, 16, 6), 'honey', 4, { edge: 1, band: 1 });
      s.fill(oval(16, 16, 2.4), 'stone', 1);
    },
    controls(s) {
      s.form(union(limb(6, 9, 13, 23, 13), limb(4.4, 7, 15, 6, 22), limb(4.4, 25, 15, 26, 22)), 'teal', 3);
      s.rect(8, 10, 2, 8, 'teal', 0).rect(5, 13, 8, 2, 'teal', 0).rect(15, 11, 2, 1, 'teal', 1);
      for (const [x, y, ramp] of [
        [22, 10, 'honey'],
        [25, 13, 'barn'],
        [22, 16, 'white'],
        [19, 13, 'bloom'],
      ] as const)
        s.rect(x, y + 1, 2, 2, 'teal', 1).rect(x, y, 2, 2, ramp, 4);
    },
    purse(s) {
      s.form(union(oval(14, 20, 11.5, 10), poly(8, 3, 14, 5, 20, 3, 17, 12, 11, 12)), 'wood', 3, { band: 3 });
      s.form(limb(1.2, 10, 10, 18, 10, 22, 15), 'barn', 4, { band: 1, drop: 1 });
      for (const [x, y] of [
        [25, 25],
        [18, 26],
      ] as const)
        s.form(oval(x, y, 4.5), 'honey', 5, { edge: 1, band: 1 }).rect(x - 1, y - 2, 1, 4, 'honey', 3);
    },
    explain(s) {
      s.form(limb(2.4, 20, 20, 28, 28), 'wood', 2, { band: 1 }).form(oval(13, 13, 11.5), 'honey', 4, { band: 1 });
      s.form(oval(13, 13, 8.5), 'snow', 3, { edge: 0, band: 2 });
      s.grid(10, 8, '.aaaa. aa..aa ....aa ...aa. ..aa.. ..aa.. ...... ..aa.. ..aa..', key({ water: '.a' }));
    },
  });
