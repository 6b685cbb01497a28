import { canvas } from '../land/canvas.ts';
import { key, type Img } from '../paint/img.ts';
import { box, oval, where } from '../paint/shapes.ts';

const { floor, hypot, round, sin, atan2, PI } = Math;

export const CARNIVAL = [
  ['barn', 4],
  ['honey', 4],
  ['teal', 3],
  ['water', 3],
  ['bloom', 3],
] as const;

export const bulb = (s: Img, x: number, y: number): Img =>
  s.grid(x - 2, y - 2, '.bb. baab babc .bc.', key({ lamp: '....cba' }));

/** A long flag that streams east from a point. */
export function streamer(s: Img, x: number, y: number, colour: number, gust: number, length = 20): Img {
  const [ramp, step] = CARNIVAL[colour % CARNIVAL.length]!;
  for (let u = 0; u < length; u++) {
    const wave = sin(u / 3.5 - gust);
    const half = (1 - u / length) * length * 0.22 + 0.5;
    const top = round(y + length * 0.22 - half + (wave * u) / 10);
    s.rect(x + u, top, 1, round(half * 2), ramp, step - +(wave > 0.4)).px(x + u, top + round(half * 2), ramp, 1);
  }
  return s;
}

/** A half-round of pleated red, white and blue. */
export const fan = (s: Img, x: number, y: number, radius: number): Img =>
  s.each(
    where(oval(x, y, radius), (_, j) => j >= y),
    (i, j) => {
      const band = floor((hypot(i + 0.5 - x, j - y) / radius) * 3);
      const pleat = floor(atan2(j - y, i + 0.5 - x) * 3.5) & 1;
      s.px(i, j, ['water', 'white'][band] ?? 'barn', ([3, 5][band] ?? 4) - pleat);
    },
  );

const pole = (s: Img): Img =>
  s
    .form(box(4, 6, 4, s.anchorY - 6), 'white', 4, { band: 1, edge: 1 })
    .form(box(3, s.anchorY - 12, 6, 12), 'barn', 3, { band: 1, edge: 0 })
    .ball(6, 4, 3, 3, 'honey', 2, 5);

export const lightPole = (): Img => pole(canvas(12, 84));

export const pennant = (colour: number, gust: number): Img =>
  streamer(pole(canvas(40, 74).anchor(6, 72)), 9, 8, colour, gust, 28);

/** A pole, and the wire that hangs from it to the next one `span` pixels east. */
export function stringLights(span: number, gust: number): Img {
  const s = canvas(span + 12, 84).anchor(6, 82);
  const wire = (u: number): number => 9 + round(sin((u / span) * PI) * 13);
  for (let u = 0; u < span; u++) s.px(6 + u, wire(u), 'stone', 1);
  for (let u = 10, n = 0; u < span - 4; u += 10, n++) {
    const [ramp, step] = CARNIVAL[(n >> 1) % CARNIVAL.length]!;
    const flag =
      sin(gust - n) > 0.2
        ? 'aaaaaaa .aaaaab .aaaab. ..aaab. ...aab. ....b..'
        : 'aaaaaaa aaaaaab .aaaab. .aaab.. ..aab.. ...b...';
    if (n & 1) s.grid(3 + u, wire(u) + 1, flag, { a: [ramp, step], b: [ramp, step - 2] });
    else s.grid(4 + u, wire(u) + 1, '.kk. .kk. baab aaab abbc .cc.', key({ stone: '.k', lamp: '....cba' }));
  }
  return pole(s);
}
