import { letter } from '../land/lettering.ts';
import { Img } from '../paint/img.ts';
import { hash, noise } from '../paint/noise.ts';
import { box, limb, oval, poly } from '../paint/shapes.ts';
import { dimOutside, leaning, panelling, place } from '../ui/backdrops/furnishing.ts';
import { bar, grain } from '../ui/woodwork.ts';
import { counterFront } from './mail.ts';

function brassBoxes(img: Img): void {
  img.rect(0, 0, 448, 200, 'wood', 1);
  for (let y = 2; y < 196; y += 22) {
    for (let x = 2; x < 440; x += 28) {
      img.form(box(x, y, 25, 19), 'honey', 3, { band: 1 }).rect(x + 4, y + 3, 17, 6, 'stone', 1);
      if (hash(x, y) > 0.5) img.line('wax', 6, x + 7, y + 8, x + 14, y + 4);
      img.ball(x + 12.5, y + 14, 3, 3, 'honey', 1, 5);
    }
  }
}

function pigeonholes(img: Img): void {
  img.form(box(456, 62, 264, 98), 'wood', 3, { edge: 1 });
  for (let y = 66; y < 156; y += 23) {
    for (let x = 460; x < 720; x += 22) {
      img.rect(x, y, 19, 20, 'wood', (i, j) => 2 - Number(j < y + 4 || i < x + 3));
      for (let i = 0; i < hash(x, y) * 4 - 0.8; i++) {
        const [ramp, tone] = hash(x, y, i) > 0.8 ? (['water', 4] as const) : (['wax', 6 - (i & 1)] as const);
        img.fill(
          poly(x + 3 + i * 3, y + 20, x + 6 + i * 3, y + 6, x + 8 + i * 3, y + 6, x + 5 + i * 3, y + 20),
          ramp,
          tone,
        );
      }
    }
  }
  img.shade(box(456, 161, 264, 4));
}

/** The post office from the customer's side: a writing desk, and June's window. */
export function postOffice(): Img {
  const img = new Img(720, 400).rect(448, 0, 272, 200, 'wax', 5).rect(448, 160, 272, 40, 'teal', panelling(8, 2));
  brassBoxes(img);
  pigeonholes(img);
  const sign = new Img(190, 26)
    .form(box(1, 1, 188, 24), 'water', 2, { edge: 0, band: 1 })
    .rect(4, 4, 182, 18, 'honey', 4)
    .rect(5, 5, 180, 16, 'water', 1);
  place(img, letter(sign, 'POST OFFICE', 95, 6, { hand: 'huge', ink: ['wax', 6] }), 474, 26);
  bar(img, 444, -2, 10, 204, 3);
  img.rect(0, 200, 720, 20, 'wood', (x, y) => 4 - Number(y < 203 || noise(x / 26, y, 3) > 0.78));
  counterFront(img);
  bar(img, 446, 220, 276, 5, 3);
  img.rect(0, 220, 448, 180, 'wood', (x, y) => 4 + Math.min(0, grain(x / 2, y))).rect(447, 225, 2, 175, 'wood', 1);
  img.form(box(30, 226, 408, 160), 'leaf', 2, { edge: 1, band: 1 });
  img
    .form(box(458, 208, 16, 6), 'wood', 2, { edge: 0, band: 1 })
    .form(limb(2, 466, 199, 466, 206), 'barn', 3, { edge: 0, band: 1 });
  img.ball(466, 197, 4, 3.4, 'barn', 2, 5);
  img
    .form(oval(330, 366, 7, 4), 'stone', 2, { edge: 0 })
    .form(limb(1.3, 350, 372, 396, 360), 'water', 2, { edge: 0, band: 1 });
  for (let t = 0; t < 22; t += 2) img.px(332 + t, 368 + Math.sin(t / 8) * 7, 'white', 4);
  return dimOutside(img, 380, 190, 440, 280);
}

/** The catalogue, lying open. Its print is set over it. */
export function catalogue(): Img {
  const img = new Img(400, 296).form(box(1, 4, 398, 290), 'barn', 2, { edge: 0, band: 1 });
  for (const leaf of [4, 2, 0]) {
    img.each(box(9 - leaf, 0, 382 + leaf * 2, 296), (x, y) => {
      const fromSpine = Math.abs(x + 0.5 - 200);
      const dip = Math.round(Math.max(0, 16 - fromSpine) ** 2 / 64);
      if (y < 1 + dip + leaf || y > 284 + dip + leaf) return;
      const edge = y === 284 + dip + leaf || fromSpine > 190 + leaf;
      img.px(x, y, 'wax', fromSpine < 1 ? 2 : edge || fromSpine < 3 ? 4 : fromSpine < 6 + ((x + y) & 1) * 3 ? 5 : 6);
    });
  }
  return img;
}

export function juneBelow(): Img {
  const img = leaning({
    half: 23,
    sleeve: ['water', 4],
    skin: ['skinTan', 4],
    front: poly(29, -4, 59, -4, 58, 34, 30, 34),
    cloth: ['water', 2],
  });
  img.rect(44, 0, 1, 30, 'water', 1).form(poly(39, -2, 49, -2, 44, 6), 'barn', 3, { edge: 1, band: 0 });
  for (const y of [11, 18, 25]) img.rect(45, y, 2, 2, 'honey', 5);
  return img;
}
