import { hash } from '#assets/art/paint/noise.ts';
import { TURN_STEPS } from '#shared/domain/closeup.ts';
import { mix, ramp } from '#shared/domain/numbers.ts';
import { type Draw, shifted } from '../../closeup/easel.ts';
import { inHoney } from '../../closeup/honey.ts';
import { arc, glide } from '../../closeup/timing.ts';
import { unlessStill } from '../../motion/index.ts';
import { type Bench, shownAt } from './bench.ts';
import { paintCrate, paintShade, TABLE_Y } from './props.ts';

const DRUM = { x: 320, floor: 272, basketTop: -168, crank: -200 } as const;
const [WAITING_X, RACK_X] = [138, 504];
const THREADS = 46;
const WOBBLE = { borrowed: 2.4, own: 0.7 } as const;

/** The first pounds show the most, so that one frame is seen to matter and a hundred still fit. */
export const fullness = (grams: number): number => grams / (grams + 6000);

const stepOf = (turns: number): number => Math.floor(turns * TURN_STEPS) % TURN_STEPS;

function paintBasket(draw: Draw, bench: Bench, loaded: number, lifted: number, depth: number): void {
  const sides = Array.from({ length: bench.basketFrames }, (_, i) => ({
    i,
    turns: bench.turns + 0.08 + i / bench.basketFrames,
  }))
    .map((side) => ({ ...side, nearness: Math.cos(side.turns * Math.PI * 2) }))
    .toSorted((a, b) => a.nearness - b.nearness);
  const paintSide = ({ i, turns }: (typeof sides)[number]): void => {
    const step = stepOf(turns);
    draw(`basket/empty/${step}`, 0, DRUM.basketTop);
    if (i >= loaded) return;
    const [y, alpha] = [DRUM.basketTop - lifted * 70, 1 - lifted * lifted];
    draw(`basket/dry/${step}`, 0, y, { alpha });
    for (const wet of ['basket/wet', 'honey/basket'])
      draw(`${wet}/${step}`, 0, y, { alpha: alpha * (1 - bench.progress.spin ** 2) });
  };
  sides.filter(({ nearness }) => nearness < 0).forEach(paintSide);
  draw('shaft', 0, -176, { scaleY: 1.03 - depth / 170 });
  sides.filter(({ nearness }) => nearness >= 0).forEach(paintSide);
}

function paintThreads(draw: Draw, strength: number, seconds: number): void {
  for (let i = 0; i < THREADS * strength; i++) {
    const throws = seconds * 4 + hash(i, 1);
    const flown = throws % 1;
    const way = i & 1 ? 1 : -1;
    const [x, y] = [
      way * mix(10 + hash(i, 4) * 30, 78, flown),
      -146 + hash(i, Math.floor(throws), 2) * 112 + flown * flown * 9,
    ];
    if (i % 3) draw('honey/ribbon', x - way * 6, y, { scaleX: way * (1.2 + hash(i, 3) * 1.6) });
    else draw('honey/drop', x, y);
  }
}

export function paintSpinning(plain: Draw, bench: Bench, seconds: number): void {
  const { from, to, finish, arrival, untouched } = shownAt(bench, 'spin');
  const { extractor, speed, progress } = bench;
  const load = from.uncapped.slice(0, bench.basketFrames);
  const draw = inHoney(plain, finish > 0 ? to.tint : from.tint);
  paintCrate(draw, WAITING_X, 'wet', from.uncapped.length - load.length);
  paintCrate(draw, RACK_X, 'dry', (finish > 0.95 ? to : from).drawnFrames);
  paintShade(draw, DRUM.x + 4, DRUM.floor + 11, 200);

  const rock = unlessStill(speed * speed * WOBBLE[extractor]);
  const drum = shifted(
    draw,
    DRUM.x + Math.sin(seconds * 31) * rock,
    DRUM.floor - Math.abs(Math.sin(seconds * 23)) * rock,
  );
  drum(`${extractor}/back`, 0, 0);
  drum('honey/runs', 0, -170 + finish * 20, { alpha: Math.min(1, progress.spin * 2.5) * (1 - finish) });
  const flung = load.reduce((sum, { grams }) => sum + grams * progress.spin * 0.6, from.tankGrams);
  const grams = mix(flung, to.tankGrams, glide(finish, 0, 0.7));
  const depth = fullness(grams) * 40;
  if (grams > 0) {
    for (let up = 0; up < depth; up += 3) drum('honey/drum-slice', 0, -up);
    drum('honey/drum-surface', 0, -depth, { alpha: Math.min(1, grams / 200) });
  }
  paintBasket(drum, bench, load.length, ramp(finish, 0.2, 0.5) + 1 - glide(arrival, 0, 1), depth);
  if (load.length > 0 && progress.spin < 1) paintThreads(drum, ramp(speed, 0.3, 1), seconds);
  drum(`${extractor}/front`, 0, 0);
  drum(`${extractor}/crank/${stepOf(bench.turns / 2)}`, 0, DRUM.crank);
  const round = seconds * 3;
  if (untouched)
    drum('nudge', Math.cos(round) * 46, DRUM.crank + Math.sin(round) * 46, { rotation: round + Math.PI / 2 });

  load.forEach((_, i) => {
    const flown = ramp(finish, 0.4 + i * 0.05, 0.8 + i * 0.05);
    if (flown === 0 || finish > 0.95) return;
    draw('frame/dry', mix(DRUM.x + 40, RACK_X + i * 12 - 6, flown), mix(140, TABLE_Y - 42, flown) - arc(flown) * 50, {
      rotation: arc(flown) * 0.3,
    });
  });
}
