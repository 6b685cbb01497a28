import { Img } from '../paint/img.ts';
import { blob, box, limb, oval, poly } from '../paint/shapes.ts';
import { sticker } from '../paint/sticker.ts';

export const REEL_TURNS = 4;

function reel(s: Img, x: number, y: number, wound: number, turn: number): void {
  sticker(s, (layer) => {
    layer.form(oval(x, y, 16), 'stone', 4);
    for (let spoke = 0; spoke < 5; spoke++) {
      const angle = ((spoke - turn / REEL_TURNS) * 2 * Math.PI) / 5;
      layer.each(oval(x + Math.cos(angle) * 9.5, y + Math.sin(angle) * 9.5, 4.2), (i, j) =>
        layer.px(i, j, Math.hypot(i - x, j - y) < wound ? 'honey' : null, 1),
      );
    }
    layer.ball(x, y, 3, 3, 'honey', 2, 5);
  });
}

/** Bob's home-movie projector, on two books, pointing left. */
export function projector(turn: number): Img {
  const s = new Img(92, 100);
  s.each(
    poly(0, 46, 20, 58, 20, 68, 0, 78),
    (x, y) => (x > 12 || (x + y) % 2 || (x > 6 && y % 2)) && s.px(x, y, 'honey', 5),
  );
  sticker(s, (layer) => {
    for (const [x, y, w, cloth] of [
      [22, 92, 66, 'leaf'],
      [28, 85, 56, 'water'],
    ] as const) {
      layer.form(box(x, y, w, 7), cloth, 2, { band: 1, edge: 0 }).rect(x + 18, y + 2, w - 36, 3, 'wax', 5);
      for (const band of [5, w - 7]) layer.rect(x + band, y, 2, 7, 'honey', 4);
    }
  });
  sticker(s, (layer) => {
    layer.form(limb(2, 46, 52, 32, 24), 'stone', 3, { band: 1 }).form(limb(2, 66, 52, 73, 19), 'stone', 3, { band: 1 });
    layer.form(poly(42, 76, 72, 76, 78, 84, 36, 84), 'stone', 3, { band: 1 });
    layer.rect(22, 58, 16, 11, 'honey', (_, y) => [3, 5, 6, 5, 4, 4, 3, 3, 2, 2, 3][y - 58]!);
    layer.form(box(19, 56, 5, 15), 'stone', 3, { band: 1 }).rect(18, 58, 2, 11, 'wax', 7);
    layer.form(blob(34, 46, 40, 44, 76, 44, 82, 48, 82, 76, 78, 79, 38, 79, 34, 76), 'teal', 3, { band: 3, rim: 2 });
    for (let y = 51; y < 66; y += 3) layer.rect(62, y, 14, 1, 'teal', 0).rect(63, y + 1, 12, 1, 'honey', 5);
    layer.form(oval(48, 58, 7), 'white', 4, { edge: 0, band: 1 }).ball(48, 58, 3, 3, 'stone', 1, 4);
    layer.form(box(41, 70, 16, 4), 'honey', 4, { band: 1 }).ball(70, 72, 2.6, 2.6, 'barn', 3, 5);
  });
  s.line('honey', 1, 20, 32, 27, 46, 35, 52).line('honey', 1, 86, 26, 86, 42, 82, 52);
  reel(s, 32, 24, 12, turn);
  reel(s, 73, 19, 9, turn);
  return s;
}

/** One picture's length of film, with its sprocket holes. */
export function film(): Img {
  const s = new Img(24, 17).rect(0, 0, 24, 17, 'shadow', 0).form(box(1, 4, 22, 9), 'honey', 2, { band: 1 });
  for (let x = 1; x < 24; x += 4) s.rect(x, 1, 2, 2, 'wax', 4).rect(x, 14, 2, 2, 'wax', 4);
  return s.fill(oval(12, 9, 8, 3.6), 'honey', 3).fill(oval(12, 9.5, 5, 2.4), 'wax', 4);
}
