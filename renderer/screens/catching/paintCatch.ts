import { hash } from '#assets/art/paint/noise.ts';
import type { CatchingView } from '#shared/contracts/swarms.ts';
import { mix, ramp } from '#shared/domain/numbers.ts';
import { CLUSTER_FRAMES } from '#shared/domain/swarms.ts';
import { type Draw, shifted } from '../../closeup/easel.ts';
import { paintBee } from '../../closeup/meadow.ts';
import { arc, fall, glide, secondsNow } from '../../closeup/timing.ts';
import { forceAfter, STAGING, swayOf, useHands } from './store.ts';

const FALL_SECONDS = 0.45;
const RIM = 54;
const TRUNK_X = 560;
const GROUND = 304;
/** Along the flaps and the front, from the middle of the box's foot. */
const FANNERS = [
  [10, 92],
  [27, 92],
  [44, 92],
  [60, 72],
  [73, 76],
  [46, 36],
  [30, 38],
] as const;

const stir = (seconds: number): number => Math.floor(seconds * 5) % CLUSTER_FRAMES;
const stride = (seconds: number, i: number): number => Math.floor(seconds * 9 + i) & 1;

function paintCloud(draw: Draw, count: number, reach: number, seconds: number, far: boolean): void {
  for (let n = 0; n < count; n++) {
    const i = n * 2 + Number(far);
    const turn = seconds * (0.8 + hash(i, 1) * 1.5) * (n & 1 ? 1 : -1) + i;
    const out = reach * (0.35 + hash(i, 2));
    const y = Math.sin(turn * (0.6 + hash(i, 3)) + i) * out * 0.55 + Math.sin(seconds * 7 + i) * 2;
    paintBee(draw, Math.cos(turn) * out, y, Math.sin(turn) * (n & 1 ? -1 : 1), seconds * 26 + i, far);
  }
}

/** With the queen inside, they line the rim and fan, and the rest walk in over the sheet and up the side. */
function paintMarch(box: Draw, marchers: number, onLadder: boolean, seconds: number): void {
  for (let i = 0; i < marchers; i++) {
    const way = (seconds / (5 + hash(i, 4) * 3) + hash(i, 5)) % 1;
    const side = i & 1 ? 1 : -1;
    const foot = side * hash(i, 6) * 46;
    if (way < 0.55 && !onLadder) {
      const x = mix(side * (70 + hash(i, 7) * 70), foot, way / 0.55);
      box(`marcher/${stride(seconds, i)}`, x, mix(hash(i, 8) * 20, 2, way / 0.55), { scaleX: -side });
    } else if (way >= 0.55) {
      const up = ramp(way, 0.55, 1);
      box(`climber/${stride(seconds, i)}`, foot * (1 - up * 0.8), -up * 40);
    }
  }
  FANNERS.forEach(([out, up], i) => {
    for (const side of [-1, 1]) box(`fanner/${Math.floor(seconds * 24 + i) & 1}`, side * out, -up, { scaleX: -side });
  });
}

/** Without her they climb out, and fly back up to where her scent is. */
function paintDrift(box: Draw, toX: number, toY: number, seconds: number): void {
  for (let i = 0; i < 60; i++) {
    const way = (seconds / (1.6 + hash(i, 4)) + hash(i, 5)) % 1;
    const x = mix((hash(i, 6) - 0.5) * 100, toX, way) + arc(way) * (hash(i, 7) - 0.5) * 110;
    paintBee(box, x, mix(-RIM, toY + 20, way), toX - x, seconds * 26 + i);
  }
}

export function paintCatch(draw: Draw, { perch, size, phase, boxed, fanning }: CatchingView, seconds: number): void {
  const { boxX, heldAt, droppedAt, fellFrom } = useHands.getState();
  const { x, y, floor } = STAGING[perch];
  const since = phase === 'hanging' ? Infinity : secondsNow() - droppedAt;
  const pull = heldAt === null ? 0 : forceAfter(secondsNow() - heldAt) / 100;
  const spring = since < 2 ? Math.sin(since * 22) * 16 * (1 - since / 2) ** 3 : 0;
  const lift = perch === 'post' ? 0 : spring - pull * 9;
  const hang = { x: x + swayOf(perch, seconds), y: y + lift };
  const box = shifted(draw, boxX, floor);
  const air = shifted(draw, x, y + 70);
  const upset = phase === 'dropped' ? glide(since, 0.1, 1) * (1 - 0.6 * glide(since, 2, 7)) : 0;

  paintCloud(air, 26 + upset * 110, 130 + upset * 70, seconds, true);
  if (perch !== 'high') draw('bedsheet', 310, GROUND + 2);
  if (perch === 'post') {
    draw('post', x + 44, GROUND - 16);
  } else {
    draw('shade', TRUNK_X + 10, GROUND + 4, { blend: 'multiply' });
    draw('bough', hang.x + 230, y + 14, { rotation: -lift / 230 });
    draw('trunk', TRUNK_X + 14, GROUND);
    draw('canopy', 470, perch === 'high' ? -34 : -8);
  }
  if (perch === 'high') box('ladder', 0, 0);
  else box('shade', 8, 0, { blend: 'multiply', alpha: 0.6, scaleY: 0.6 });

  const left = fanning ? 1 - boxed : mix(1 - boxed, 0.85, glide(since, 1.5, 7));
  const hanging = phase === 'hanging' ? size : Math.floor(size * Math.max(left, 1 - boxed));
  if (phase !== 'gathered') draw(`cluster/${hanging}/${stir(seconds)}`, hang.x, hang.y);
  if (perch === 'post' && phase !== 'gathered' && (heldAt !== null || since < 1))
    draw('brush', hang.x - 6, y - pull * 22 + (since < 1 ? glide(since, 0, 0.4) * 90 : 0));

  box('carton/back', 0, 0);
  if (since < FALL_SECONDS) {
    const down = fall(since, -0.1, FALL_SECONDS) * (floor - RIM - y - 20);
    const squash = Math.min(1, (floor - y - down - 10) / (30 + size * 26));
    draw(`cluster/${Math.round(size * boxed)}/0`, fellFrom, y + down, { scaleY: squash });
  } else if (phase !== 'hanging' && boxed > 0.05) {
    box(`heap/${stir(seconds)}`, 0, 16 - RIM - boxed * 18 + (fanning ? 0 : glide(since, 1.5, 7) * 8));
  }
  box('carton/front', 0, 0);
  if (phase !== 'hanging' && since > 1.2) {
    if (fanning) paintMarch(box, phase === 'gathered' ? 8 : 64, perch === 'high', seconds);
    else paintDrift(box, hang.x - boxX, y - floor, seconds);
  }
  paintCloud(air, (phase === 'gathered' ? 4 : 14) + upset * 60, 90 + upset * 90, seconds, false);
}
