import { type Img, key } from '../paint/img.ts';
import { rng } from '../paint/noise.ts';
import { blob, limb, oval } from '../paint/shapes.ts';

const { cos, sin, round, PI } = Math;

type Flower = (s: Img, x: number, y: number) => void;

const rayed =
  (ramp: string, step: number, radius: number, heart: string, tone: number): Flower =>
  (s, x, y) => {
    const turns = Array.from({ length: 10 }, (_, i) => (i * PI) / 5 + 0.3);
    const ray = (turn: number, thick: number) => limb(thick, x, y, x + cos(turn) * radius, y + sin(turn) * radius);
    for (const turn of turns) s.fill(ray(turn, 2.2), ramp, step - 3);
    for (const turn of turns) s.fill(ray(turn, 1.2), ramp, step - Number(cos(turn) + sin(turn) > 0.3));
    s.ball(x, y, radius * 0.52, radius * 0.52, heart, tone - 2, tone);
  };

const coneflower: Flower = (s, x, y) => {
  for (const out of [-7, 7, -4, 4, 0]) {
    const petal = limb(1.4, x + out / 3, y + 2, x + out, y + 8 - Math.abs(out) / 2);
    s.form(petal, 'bloom', out > 0 ? 3 : 4, { edge: 2, band: 0, rim: 0 });
  }
  s.fill(oval(x, y, 4.2, 3.8), 'honey', 0).ball(x, y, 3.2, 2.9, 'honey', 1, 4);
};

const spike =
  (ramp: string, step: number): Flower =>
  (s, x, y) => {
    for (let row = 5; row >= 0; row--) {
      const out = row ? 0.8 + row * 0.35 : 0;
      for (const side of [1, -1])
        s.form(oval(x + side * out, y + row * 3, 1.7), ramp, step - Number(side > 0), { edge: step - 2, band: 0 });
    }
  };

const TALL = [spike('water', 3), rayed('honey', 5, 6.5, 'wood', 2), spike('bloom', 3)];
const LOW = [coneflower, rayed('white', 5, 4, 'honey', 5), rayed('autumn', 4, 4, 'honey', 2)];

function leaf(s: Img, x: number, y: number, way: number, step: number): void {
  const blade = blob(x, y + 1, x + way * 3, y - 6, x + way * 12, y - 7, x + way * 7, y + 1);
  s.form(blade, 'leaf', step, { edge: 1, band: 1 });
}

/** A cottage border between two columns. `tall` gives its height at each. */
export function flowerBed(s: Img, left: number, right: number, foot: number, tall: (x: number) => number): Img {
  const r = rng(left + right);
  for (const [kinds, share, gap, green] of [
    [TALL, 1, 15, 2],
    [LOW, 0.55, 14, 3],
  ] as const) {
    const heads: [number, number][] = [];
    for (let x = left + r(6); x < right; x += gap * r(0.8, 1.2))
      heads.push([round(x), round(foot - tall(x) * share * r(0.72, 1))]);
    for (const [x, y] of heads) {
      s.line('leaf', 2, x, y, x + 1, foot - 2).line('leaf', 4, x - 1, y, x, foot - 2);
      for (let at = y + 20, way = r.pick([-1, 1]); at < foot - 1; at += 6, way = -way)
        leaf(s, x, at, way, green + round(r()));
    }
    heads.forEach(([x, y], i) => kinds[i % kinds.length]!(s, x, y));
  }
  for (let x = left; x < right; x += r(4, 7)) leaf(s, round(x), foot - round(r(3)), r.pick([-1, 1]), 3 + round(r()));
  return s;
}

const BEE = key({ wood: 'k', honey: '...oy', water: '...v.w' });

export const flyingBee = (s: Img, x: number, y: number, flip = false): Img =>
  s.grid(x, y, '..vv.vv.. ..vwvwv.. ...vwv... .kykykkk. kyykykykk .kokokkk. ..kkkk...', BEE, flip);
