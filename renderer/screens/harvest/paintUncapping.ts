import { hash } from '#assets/art/paint/noise.ts';
import { mix, ramp } from '#shared/domain/numbers.ts';
import type { Draw } from '../../closeup/easel.ts';
import { inHoney } from '../../closeup/honey.ts';
import { arc, glide } from '../../closeup/timing.ts';
import { type Bench, shownAt, TURN } from './bench.ts';
import { paintCrate, paintGlints, paintShade, TABLE_Y } from './props.ts';

/** The comb of the frame under the knife. */
export const COMB = { x: 146, y: 62, width: 348, height: 135 } as const;

const DISH_X = 582;
const TUB_MOUTH_Y = 226;
const CURLS = 16;

/** The side that is showing, how much of it is open, and how far the frame has turned over. */
export function cutAt(progress: number): { side: 0 | 1; open: number; turned: number } {
  const turned = ramp(progress, TURN.start, TURN.end);
  return turned < 0.5
    ? { side: 0, open: ramp(progress, 0, TURN.start), turned }
    : { side: 1, open: ramp(progress, TURN.end, 1), turned };
}

/** Even a frame's worth of wax should show, and a season's must still fit the dish. */
const heapSize = (waxGrams: number): number => Math.min(6, Math.floor(Math.log2(1 + waxGrams / 14)));

export function paintBehindFrame(draw: Draw, bench: Bench): void {
  const { from, to, finish } = shownAt(bench, 'uncap');
  paintCrate(draw, 60, 'capped', from.capped.length - 1);
  paintShade(draw, DISH_X, TABLE_Y - 5, 100);
  draw('dish', DISH_X, TABLE_Y);
  const { waxGrams } = finish > 0.6 ? to : from;
  if (waxGrams > 0)
    draw(`heap/${heapSize(waxGrams)}`, DISH_X, TABLE_Y - 16, { scaleY: 1 + arc(ramp(finish, 0.6, 1)) * 0.2 });
  paintShade(draw, 322, TABLE_Y - 4, 420);
  draw('tub/back', 320, TABLE_Y + 2);
  for (const x of [131, 509]) draw('post', x, COMB.y - 3);
  const gathered = ramp(bench.progress.uncap, 0, 1) * (1 - finish);
  if (waxGrams > 0 || gathered > 0) draw('tub/cappings', 320, TUB_MOUTH_Y + 21 - gathered * 11);
}

export function paintBeforeFrame(draw: Draw, bench: Bench, seconds: number): void {
  const { from, finish, arrival, untouched } = shownAt(bench, 'uncap');
  const { side, open, turned } = cutAt(bench.progress.uncap);
  const honey = inHoney(draw, (from.capped[0] ?? from).tint);
  const turning = turned > 0 && turned < 1;
  const edge = COMB.x + open * COMB.width;
  const cutting = open > 0 && finish === 0 && !turning;
  const sawing = bench.busy && cutting ? Math.sin(seconds * 22) * 4 : 0;

  if (cutting) {
    paintGlints(draw, [COMB.x, COMB.y, edge - COMB.x, COMB.height], Math.ceil(open * 12), seconds);
    for (let i = 0; i < 14; i++) {
      const dripped = (seconds * 0.8 + hash(i, 1)) % 1;
      const x = COMB.x + hash(i, 2) * COMB.width;
      if (x < edge) honey('honey/drop', x, COMB.y + COMB.height + 6 + dripped ** 3 * 30, { scaleY: 1 + dripped });
    }
    for (let i = 0; bench.busy && i < CURLS; i++) {
      const fallen = (seconds * 1.7 + hash(i, 3)) % 1;
      const top = COMB.y + hash(i, 4, side) * COMB.height;
      const x = edge - 22 - fallen * (10 + hash(i, 5) * 44);
      if (x > COMB.x - 6)
        draw(`curl/${Math.floor(seconds * 9 + i) % 4}`, x, mix(top, TUB_MOUTH_Y + 10, fallen * fallen));
    }
  }
  // What was on the blade slumps into the tub while the frame is turned or lifted away.
  const slump = turning ? ramp(turned, 0, 0.5) : finish * 2;
  if (slump > 0 && slump < 1)
    draw('roll/2/0', COMB.x + COMB.width - 4, COMB.y, { cutTop: slump * slump * 140, rotation: slump * 0.1 });
  draw('tub/front', 320, TABLE_Y + 2);

  for (let i = 0; finish > 0 && i < 6; i++) {
    const flown = ramp(finish, i * 0.06, 0.6 + i * 0.06);
    if (flown < 1)
      draw(
        `curl/${i % 4}`,
        mix(470 - i * 14, DISH_X, flown),
        mix(TUB_MOUTH_Y - 4, TABLE_Y - 26, flown) - arc(flown) * 50,
      );
  }
  if (from.capped.length === 0) return;
  const back = turning ? glide(turned, 0, 1) : glide(finish, 0, 1);
  const x = turning || finish > 0 ? mix(COMB.x + COMB.width, COMB.x, back) : edge;
  const lowered = turning ? arc(turned) * 60 : (glide(finish, 0, 0.5) + 1 - glide(arrival, 0, 1)) * 150;
  const rolled = Math.min(2, Math.floor(open * 5));
  if (cutting) draw(`roll/${rolled}/${Math.floor(edge / 5) % 4}`, edge + 2 + rolled * 2, COMB.y - 2);
  draw('knife', x, COMB.y - 16 + sawing + lowered);
  if (untouched) draw('nudge', x + 22 + Math.sin(seconds * 5) * 5, COMB.y + COMB.height / 2);
}
