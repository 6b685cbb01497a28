import type { Img } from '../paint/img.ts';
import { fbm, hash, noise, rng } from '../paint/noise.ts';
import { whole } from './canvas.ts';
import type { Survey } from './survey.ts';

const LEAVES = ['.aa. aaab .bb.', 'a.a. aaab .abb ..b.', '..aa .aab abb.', 'aa. .ab'];

/** Clover keeps some of its colour after the grass has lost its own. */
export function lateGreen(g: Img): void {
  g.each(whole(g), (x, y) => {
    const lush = fbm((x + hash(x >> 1, y >> 2) * 12) / 90, (y + hash(x, y >> 2) * 7) / 40, 41);
    if (g.rampAt(x, y) === 'lawn' && lush > 0.6) g.px(x, y, 'clover', g.stepAt(x, y));
  });
}

/** Leaves that the wind has carried out of the wood, and left in streaks and along the verges. */
export function blownLeaves(g: Img, { path, wood, water }: Survey): void {
  const r = rng(14);
  for (let i = 0; i < (g.w * g.h) / 40; i++) {
    const [x, y] = [r(g.w), r(g.h)];
    const verge = +(path(x, y) > 0.25 && path(x, y) < 0.55);
    const drift = noise((x + y) / 70, y / 24, 15) + verge * 0.22 + wood(x, y) * 0.4;
    if (water(x, y) > 0.3 || r() > Math.max(0.012, (drift - 0.8) * 3)) continue;
    const ramp = r.pick(['oak', 'oak', 'maple']);
    const step = Math.round(r(2.8, 4.6));
    g.grid(x, y, r.pick(LEAVES), { a: [ramp, step], b: [ramp, step - 2] }, (i & 1) === 1);
  }
}

/** A rabbit's, a deer's and a bird's. */
const PRINTS = ['aa.... ....a. ..a... aa....', 'aa... ..... ...aa', '.a. aaa .a.'];

/** Animals have wandered over the snow. */
export function spoor(g: Img, bare: Img): void {
  const r = rng(16);
  for (let trail = 0; trail < (g.w * g.h) / 70_000; trail++) {
    let [x, y, heading] = [r(g.w), r(g.h), r(2 * Math.PI)];
    for (let stride = 0; stride < 22 && bare.rampAt(x, y) === 'lawn'; stride++) {
      g.grid(x, y, PRINTS[trail % PRINTS.length]!, { a: ['lawn', 2] });
      heading += r(-0.45, 0.45);
      x += Math.cos(heading) * 12;
      y += Math.sin(heading) * 8;
    }
  }
}
