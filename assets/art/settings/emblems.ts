import { flyingBee } from '../closeup/flower-bed.ts';
import { type Img, key } from '../paint/img.ts';
import { blob, box, limb, oval, poly, union, where } from '../paint/shapes.ts';
import { turned } from '../paint/turned.ts';
import { emblemsOf } from '../pause/emblems.ts';
import { hexagon } from '../ui/controls.ts';

const INK = key({ wood: '.a' });
const CAPITAL = '...aa... ..aaaa.. ..aaaa.. .aa..aa. .aa..aa. .aaaaaa. aaaaaaaa aa....aa aa....aa';
const SMALL = '.aaa. ....a .aaaa a...a .aaaa';

function picture(s: Img, x: number, y: number, w: number, h: number): void {
  s.form(box(x, y, w, h), 'wood', 4, { band: 1, edge: 0 });
  const canvas = box(x + 2, y + 2, w - 4, h - 4);
  s.fill(canvas, 'water', 4).fill(where(canvas, oval(x + w * 0.6, y + h, w * 0.7, h * 0.48)), 'grass', 3);
  s.fill(oval(x + w * 0.32, y + h * 0.34, w / 9), 'honey', 5);
}

/** A picture for each row, under its setting's name. */
export const rowEmblems = (): Record<string, Img> =>
  emblemsOf({
    master(s) {
      s.form(box(5, 23, 21, 7), 'wood', 3, { band: 1 })
        .rect(7, 21, 16, 2, 'stone', 1)
        .rect(13, 26, 4, 1, 'honey', 5);
      s.form(union(limb(1.6, 23, 21, 25, 16, 21, 12), poly(24, 12, 21, 15, 9, 18, 13, 2)), 'honey', 3, { band: 1 });
      s.form(oval(10, 10, 6.5, 8.5), 'honey', 5, { band: 1, edge: 1 }).ball(11, 10.5, 3.6, 5.4, 'honey', 3, 1);
    },
    music(s) {
      s.fill(limb(1.4, 15, 17, 26, 6), 'wood', 1).form(oval(27, 5, 3), 'wood', 3, { band: 1 });
      s.form(union(oval(10, 22, 8), oval(17.5, 14.5, 6)), 'honey', 3).fill(oval(14, 18, 2.6), 'wood', 0);
      s.line('wood', 1, 6, 22, 10, 26).line('wax', 6, 8, 23, 26, 5);
    },
    ambience(s) {
      s.fill(limb(1, 3, 28, 28, 27), 'wood', 3).form(oval(27, 23, 3.4, 2), 'leaf', 4, { band: 1 });
      s.rect(13, 22, 1, 5, 'honey', 2)
        .rect(17, 22, 1, 5, 'honey', 2)
        .fill(poly(1, 8, 7, 7, 7, 11), 'honey', 4);
      const body = union(oval(11, 9, 6), oval(15, 16, 9, 7.5), poly(20, 13, 30, 9, 29, 14, 21, 20));
      s.form(body, 'water', 3).form(where(body, oval(9, 19, 7)), 'autumn', 4, { band: 1 });
      s.form(oval(18, 15, 5, 3), 'water', 2, { band: 1 })
        .rect(9, 7, 2, 2, 'shadow', 0)
        .px(9, 7, 'white', 5);
    },
    hum(s) {
      [11, 11, 10, 8, 4].forEach((half, i) =>
        s.form(limb(2.4, 16 - half, 27 - i * 4, 14 + half, 27 - i * 4), 'wax', 4, { band: 1, edge: 2 }),
      );
      flyingBee(
        s.fill(
          where(oval(15, 29, 3.6, 5), (_, y) => y < 30),
          'wax',
          0,
        ),
        21,
        2,
      );
    },
    effects(s) {
      s.form(limb(2.2, 16, 4, 16, 10), 'wood', 2, { band: 1 }).ball(18, 27, 3, 3, 'stone', 1, 4);
      turned(s, union(oval(16, 17, 7.5), poly(9, 17, 23, 17, 25, 23, 28, 26, 4, 26, 7, 23)), 'honey', 4).rect(
        7,
        22,
        18,
        1,
        'honey',
        2,
      );
    },
    captions(s) {
      s.form(union(limb(9, 11, 13, 21, 13), poly(8, 19, 17, 20, 6, 29)), 'white', 5);
      s.rect(7, 9, 8, 2, 'stone', 2)
        .rect(17, 9, 7, 2, 'stone', 2)
        .rect(7, 14, 4, 2, 'stone', 2)
        .rect(13, 14, 8, 2, 'stone', 2);
    },
    fullScreen: (s) => picture(s, 2, 5, 28, 22),
    windowSize(s) {
      picture(s, 6, 4, 20, 16);
      s.form(box(2, 23, 28, 6), 'honey', 5, { band: 1 });
      for (let x = 4; x < 29; x += 3) s.rect(x, 23, 1, 2 + (x & 1), 'wood', 1);
    },
    uiScale(s) {
      for (const [x, y, w, h] of [
        [10, 3, 20, 21],
        [2, 16, 13, 13],
      ] as const) {
        s.form(box(x, y, w, h), 'wood', 3, { band: 1, edge: 0 }).rect(x + 2, y + 2, w - 4, h - 4, 'wax', 6);
        for (const row of [0.3, 0.58]) s.rect(x + 4, Math.round(y + h * row), w - 8, h >> 3, 'honey', 3);
      }
    },
    textSize(s) {
      s.form(box(2, 7, 17, 21), 'barn', 4)
        .rect(4, 10, 12, 14, 'wax', 6)
        .grid(6, 13, CAPITAL, INK);
      s.form(box(19, 16, 11, 12), 'teal', 3, { edge: 0, band: 1 })
        .rect(21, 18, 7, 8, 'wax', 6)
        .grid(22, 20, SMALL, INK);
    },
    plainFont(s) {
      s.form(poly(5, 2, 21, 2, 27, 8, 27, 30, 5, 30), 'white', 5, { band: 1 }).fill(
        poly(21, 2, 27, 8, 21, 8),
        'white',
        3,
      );
      s.grid(8, 9, CAPITAL, INK).grid(18, 13, SMALL, INK).rect(8, 22, 16, 1, 'stone', 3).rect(8, 25, 11, 1, 'stone', 3);
    },
    language(s) {
      s.form(union(box(15, 24, 3, 4), oval(16.5, 29, 7, 2)), 'wood', 3, { band: 1 });
      s.fill(
        where(oval(16, 13, 12.5), (x, y) => x + y > 28),
        'honey',
        4,
      ).ball(15, 12, 10, 10, 'water', 2, 4.4);
      s.form(union(blob(7, 6, 16, 3, 17, 9, 12, 13), blob(12, 12, 21, 13, 16, 22)), 'grass', 4, { band: 1 });
    },
    clockSpeed(s) {
      const glass = union(blob(7, 1, 25, 1, 23, 12, 16, 18, 9, 12), blob(7, 31, 25, 31, 23, 20, 16, 14, 9, 20));
      s.form(glass, 'snow', 3, { band: 1 }).form(
        where(glass, (x, y) => (y > 9 && y < 16) || y > 21 + Math.abs(x - 15.5) / 2),
        'honey',
        4,
        { band: 1 },
      );
      s.rect(15, 15, 1, 7, 'honey', 3);
      for (const y of [2, 27]) s.form(box(6, y, 20, 3), 'wood', 3, { band: 1 });
    },
    weights(s) {
      s.fill(
        where(oval(16, 8, 6), (x, y) => !oval(16, 8, 3)(x, y)),
        'stone',
        4,
      );
      turned(s, poly(9, 12, 23, 12, 28, 29, 4, 29), 'stone', 3).form(hexagon(16, 21, 4, 5), 'honey', 4, {
        band: 1,
        edge: 1,
      });
    },
    temperatures(s) {
      s.form(limb(7, 16, 8, 16, 24), 'wood', 5).form(union(limb(2, 15, 6, 15, 22), oval(15, 24, 4)), 'snow', 4, {
        edge: 1,
        band: 0,
      });
      s.rect(14, 12, 2, 10, 'barn', 4).ball(15, 24, 3.4, 3.4, 'barn', 3, 5);
      for (let y = 7; y < 20; y += 3) s.rect(19, y, 2, 1, 'wood', 1);
    },
    pointOutQueen(s) {
      s.form(poly(3, 9, 10, 17, 16, 6, 22, 17, 29, 9, 26, 27, 6, 27), 'honey', 4).form(box(5, 23, 22, 4), 'honey', 3, {
        band: 1,
      });
      for (const [x, y] of [
        [4, 9],
        [16, 6],
        [28, 9],
      ] as const)
        s.ball(x, y, 2.4, 2.4, 'white', 3, 5);
      s.ball(16, 19, 2.6, 2.6, 'barn', 2, 5);
    },
    colourVision(s) {
      s.form(
        where(oval(16, 16, 14.5, 12), (x, y) => !oval(22, 21, 2.6)(x, y) && !oval(28, 27, 5)(x, y)),
        'wood',
        5,
      );
      for (const [x, y, ramp] of [
        [13, 23, 'bloom'],
        [7, 17, 'water'],
        [10, 10, 'leaf'],
        [17, 8, 'honey'],
        [24, 12, 'barn'],
      ] as const)
        s.ball(x, y, 3, 2.8, ramp, 2, 4.6);
    },
    softComb(s) {
      s.form(poly(2, 6, 16, 8, 30, 6, 28, 16, 30, 27, 16, 25, 2, 27, 4, 16), 'bloom', 4, { band: 3, rim: 2 });
      s.form(hexagon(16, 16, 5, 6), 'honey', 5, { band: 1, edge: 3 });
    },
    reducedMotion(s) {
      s.form(union(limb(2.6, 6, 16, 7, 25, 27, 26), oval(6, 15, 3.6)), 'straw', 5, { band: 1 }).px(5, 15, 'wood', 0);
      s.line('straw', 4, 4, 12, 3, 8)
        .line('straw', 4, 7, 12, 9, 8)
        .form(oval(19, 16, 9), 'honey', 3, { edge: 0 });
      for (let turn = 0; turn < 12; turn += 0.1)
        s.px(19 + Math.cos(turn) * turn * 0.6, 16 + Math.sin(turn) * turn * 0.6, 'honey', 1);
    },
    noFlashes(s) {
      turned(s, union(oval(16, 24, 6), box(11, 28, 10, 2), box(15, 15, 2, 4)), 'teal', 2);
      turned(s, poly(10, 3, 22, 3, 28, 16, 4, 16), 'honey', 5).rect(4, 15, 24, 2, 'barn', 4);
    },
  });
