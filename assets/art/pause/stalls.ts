import { flyingBee } from '../closeup/flower-bed.ts';
import { letter } from '../land/lettering.ts';
import { Img, key } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { box, oval, poly, union } from '../paint/shapes.ts';
import { sticker } from '../paint/sticker.ts';
import { CAST } from '../people/cast.ts';
import { paintFigure } from '../people/figure.ts';
import { posesOf } from '../people/poses.ts';
import { VIEWS } from '../people/view.ts';
import { geranium, jar, skep } from '../rooms/clutter.ts';
import { rosette } from '../rooms/hangings.ts';
import { board } from '../rooms/joinery.ts';
import { place } from '../rooms/sitters.ts';
import { pasture } from './pasture.ts';

const [WIDTH, HEIGHT, MIDDLE, FOOT] = [128, 96, 64, 80];

function square(seed: number): Img {
  return pasture(WIDTH, HEIGHT, 48, seed).rect(0, 68, WIDTH, 28, 'soil', (x, y) => {
    const [row, along] = [(y - 68) >> 2, x + ((y - 68) >> 2) * 5];
    return y % 4 === 0 || along % 10 === 0 ? 3 : 4 + Number(hash(Math.floor(along / 10), row) > 0.8);
  });
}

function jars(s: Img, count: number, floor: number): void {
  for (let i = 0; i < count; i++) jar(s, MIDDLE - count * 4 + i * 8, floor, 3 + ((i + floor) % 3));
}

function crate(s: Img): void {
  s.shade(oval(MIDDLE + 4, FOOT + 2, 24, 4));
  sticker(s, (layer) => {
    layer.rect(MIDDLE - 17, FOOT - 16, 34, 18, 'wood', 1);
    for (const y of [17, 10, 3]) board(layer, [MIDDLE - 18, FOOT - y, 36, 5], 'wood', 4);
    for (const x of [-18, 14]) board(layer, [MIDDLE + x, FOOT - 17, 4, 19], 'wood', 5);
  });
  jars(s, 3, FOOT - 17);
  flyingBee(s, 84, 44);
}

function table(s: Img, half: number, cloth: string): void {
  s.shade(oval(MIDDLE + 4, FOOT, half + 6, 4));
  sticker(s, (layer) => {
    for (const x of [2 - half, half - 5]) board(layer, [MIDDLE + x, FOOT - 8, 3, 8], 'wood', 3);
    layer.each(box(MIDDLE - half, FOOT - 21, half * 2, 15), (x, y) => {
      const threads = (Math.floor(x / 3) & 1) + (Math.floor(y / 3) & 1);
      const shade = Number(y > FOOT - 18);
      layer.px(x, y, threads ? cloth : 'white', (threads === 2 ? 3 : threads ? 4 : 5) - (threads === 1 ? 0 : shade));
    });
  });
  jars(s, half >> 2, FOOT - 19);
}

function awning(s: Img, half: number, cloth: string): void {
  sticker(s, (layer) => {
    for (const x of [-half, half - 3]) board(layer, [MIDDLE + x, 30, 3, FOOT - 30], 'wood', 4);
    const scallops = Array.from({ length: half / 4 + 1 }, (_, i) => oval(MIDDLE - half + i * 8, 33, 4));
    const roof = poly(MIDDLE - half + 4, 18, MIDDLE + half - 4, 18, MIDDLE + half + 4, 33, MIDDLE - half - 4, 33);
    layer.each(union(roof, ...scallops), (x, y) => {
      const spread = Math.min(1, (half - 4 + (y - 18) * 0.54) / (half + 4));
      const isWhite = Math.floor(((x + 0.5 - MIDDLE) / spread + half + 4) / 8) & 1;
      layer.px(x, y, isWhite ? 'white' : cloth, 4 + isWhite - Number(y > 31));
    });
  });
}

function signboard(s: Img): void {
  s.form(box(MIDDLE - 21, 8, 42, 13), 'wood', 2, { edge: 0, band: 1, drop: 2 });
  letter(s, 'HONEY', MIDDLE, 11, { hand: 'plain', ink: ['honey', 5] });
}

function bunting(s: Img): void {
  const sag = (x: number): number => 2 + Math.round(Math.abs(Math.sin((x / WIDTH) * 2 * Math.PI)) * 6);
  for (let x = 0; x < WIDTH; x++) s.px(x, sag(x), 'wood', 1);
  for (let x = 2; x < WIDTH; x += 9)
    s.form(
      poly(x, sag(x) + 1, x + 7, sag(x + 7) + 1, x + 3.5, sag(x) + 9),
      ['barn', 'honey', 'bloom'][((x % 27) / 9) | 0]!,
      4,
      { band: 1 },
    );
}

function customer(s: Img, who: keyof typeof CAST, x: number, foot: number): void {
  const figure = paintFigure(CAST[who], posesOf(CAST[who]).idle[0]!, VIEWS.se);
  place(s.shade(oval(x + 2, foot - 1, 11, 3)), figure, x, foot, x > MIDDLE);
}

const heart = (s: Img, x: number, y: number): Img =>
  s.grid(x, y, '.oo.oo. oRroRro oRrrrro .orrro. ..oro.. ...o...', key({ barn: '..o.rR' }));

const STALLS: readonly ((s: Img) => void)[] = [
  crate,
  (s) => {
    table(s, 24, 'teal');
    customer(s, 'bob', 28, 90);
  },
  (s) => {
    awning(s, 28, 'teal');
    table(s, 28, 'teal');
    customer(s, 'june', 27, 92);
    customer(s, 'frank', 101, 91);
  },
  (s) => {
    awning(s, 32, 'barn');
    signboard(s);
    table(s, 32, 'barn');
    jars(s, 5, FOOT - 29);
    geranium(s, 48, 88);
    customer(s, 'agnes', 26, 92);
    customer(s, 'tanner', 103, 90);
    customer(s, 'kacey', 88, 97);
  },
  (s) => {
    bunting(s);
    awning(s, 36, 'honey');
    signboard(s);
    table(s, 36, 'barn');
    jars(s, 5, FOOT - 29);
    jars(s, 3, FOOT - 39);
    rosette(s, 86, 16, 'water', 3);
    sticker(s, (layer) => skep(layer, 56, 90));
    customer(s, 'walt', 20, 88);
    customer(s, 'harwick', 108, 88);
    customer(s, 'darlene', 38, 99);
    customer(s, 'june', 91, 99);
    heart(heart(s, 14, 22), 108, 24);
  },
];

/** The keeper's pitch in the square, as the town comes to know it. */
export const stalls = (): Record<string, Img> =>
  Object.fromEntries(
    STALLS.map((paint, tier) => {
      const s = square(tier + 1);
      paint(s);
      return [`stall-${tier}`, s];
    }),
  );
