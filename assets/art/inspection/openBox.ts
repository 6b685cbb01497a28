import { FRAMES_A_BOX, type Depth } from '#shared/domain/comb.ts';
import { OPEN_BOX, PAINT_STEPS } from '#shared/domain/combArt.ts';
import type { Paint } from '#shared/domain/woodenware.ts';
import { length, trace, type Pixel } from '../comb/trace.ts';
import { burrAt, pineGrain, propolisAt } from '../comb/wood.ts';
import type { Img } from '../paint/img.ts';
import { fbm, hash, lit, noise } from '../paint/noise.ts';

const { abs, min, max, floor } = Math;
const { width: WIDTH, length: LENGTH, wall: WALL, bar: BAR, pitch: PITCH } = OPEN_BOX;
/** The lugs rest on a ledge cut into the end walls, which leaves them thinner at the top. */
const END_WALL = 22;
const LEDGE = 50;

/** The dark inside of the box, with the shoulders of the combs just showing. */
export const well = (): Img =>
  trace([WALL, END_WALL, WIDTH - WALL, LENGTH - END_WALL], 1, (x, y) => {
    if (y < LEDGE || y > LENGTH - LEDGE) return propolisAt(x, y, 0.5, 9) ?? ['wood', y < END_WALL + 9 ? 1 : 2];
    const depth = (y - LEDGE) / 150 + (noise(x / 40, y / 3) - 0.5) * 0.3;
    return ['wall', max(0, 2.2 - depth * 2)];
  });

/** The top edges of the walls: bare wood, where paint has slopped over the outside and the bees have glued the inside. */
export const rim = (paint: Paint): Img =>
  trace([0, 0, WIDTH, LENGTH], 1, (x, y) => {
    const [fromSide, fromEnd] = [min(x, WIDTH - x), min(y, LENGTH - y)];
    const outside = min(fromSide, fromEnd);
    const inside = max(WALL - fromSide, END_WALL - fromEnd);
    // Years of prying with the hive tool have chewed the corners.
    const chewed = length(fromSide, fromEnd) < 70 ? noise(x / 7, y / 7, 4) * 5 - 1.5 : 0;
    if (inside < 0 || outside < chewed) return null;
    if (outside < max(0, chewed) + 2 && y < LENGTH - 4) return ['wood', 0];
    if (inside < 2) return ['wood', 1];
    const [material, step] = PAINT_STEPS[paint];
    if (outside < 5 + fbm(x / 34, y / 34, 3) * 13) return [material, step + (x > WIDTH - 9 ? -1 : 1)];
    if (abs(fromSide - WALL) < 1) return ['wood', 2];
    const grain = fromSide < WALL ? pineGrain(y, x, 6) : pineGrain(x, y, 7);
    return propolisAt(x, y, 0.44 - inside / 70, 6) ?? ['wood', 4 + grain];
  });

/** The near wall: finger joints, a handhold, and paint that has weathered along the grain. */
export function front(paint: Paint, depth: Depth): Img {
  const height = OPEN_BOX.front[depth];
  const [material, body] = PAINT_STEPS[paint];
  return trace([0, 0, WIDTH, height], 1, (x, y): Pixel => {
    const fromSide = min(x, WIDTH - x);
    if (fromSide < 2 || y > height - 3) return [material, 0];
    const finger = floor(y / 35);
    const endGrain = fromSide < WALL && finger % 2 === 0;
    const [nailX, nailY] = [(fromSide - 21) / 4.5, ((y % 35) - 17) / 4];
    if (fromSide < WALL && !endGrain && length(nailX, nailY) < 1)
      return ['stone', 2.4 + lit(x < WALL ? nailX : -nailX, nailY) * 2];
    if (
      fromSide < WALL + 1 &&
      (y % 35 < 1.5 || (endGrain === fromSide < WALL && finger % 2 === 0 && fromSide > WALL - 2))
    )
      return [material, body - 2];

    const [holdX, holdY] = [(x - WIDTH / 2) / 150, (y - 44) / 58];
    const hold = holdX ** 4 + holdY ** 2;
    if (holdY > 0 && hold < 1)
      return [
        material,
        body -
          (holdY < 0.12 ? 4 : holdY < 0.34 || holdX < -0.86 ? 2 : holdY < 0.7 + noise(x / 30, y / 2) * 0.14 ? 1 : 0),
      ];
    if (holdY > 0 && hold < 1.1) return [material, body + (holdX > -0.6 ? 1 : -1)];

    const edge = min(y, height - y, fromSide * 0.6);
    const wear = (dy: number): number => fbm(x / 46, (y + dy) / 7, height) + max(0, 0.2 - edge / 110);
    if (wear(0) > 0.8) return ['wood', wear(-2) > 0.8 ? 3.4 + pineGrain(x, y, 2) : 2];
    const brush = endGrain
      ? -Number(noise(x / 2.5, y / 12) > 0.55)
      : -Number(pineGrain(x, y, 9) < 0 && noise(x / 90, y / 20) > 0.5);
    const shade = y > height - 12 - noise(x / 30, 0) * 8 || x > WIDTH - 9 ? -1 : x < 7 ? 1 : 0;
    return [material, body + (shade || brush)];
  });
}

/** A top bar seen from above, anchored on its middle. Each of the variants has its own grain, stains and burr comb. */
export function topBar(variant: number): Img {
  const half = LENGTH / 2 - END_WALL - 3;
  const worn = 1 - abs(variant - (FRAMES_A_BOX - 1) / 2) / 5;
  const burr = (x: number, y: number): number =>
    (fbm(y / 85 + 9, variant * 3, 5) - 0.64 + worn * 0.1) * 4.6 -
    abs(x - (noise(y / 70 + 9, variant) - 0.5) * 50) / 24 -
    max(0, abs(y) - half + 80) / 30;
  return trace([-PITCH / 2, -half, PITCH / 2, half], 1, (x, y) => {
    const fromEnd = half - abs(y);
    const wax = burrAt(x + variant * 100, y + 400, min(0.8, burr(x, y)));
    if (wax) return wax;
    const spare = BAR / 2 - (fromEnd < 24 ? 6 : 0) - abs(x);
    if (spare < 0) {
      // The end bars are wider than the top bar, and keep the frames a bee's width apart.
      if (fromEnd > 26 && fromEnd < 48)
        return propolisAt(x + variant * 100, y, abs(x) / 110, 2) ?? ['wood', fromEnd < 28 || fromEnd > 45 ? 1 : 3];
      const bulge = 2 + noise(y / 40 + 20, variant + Number(x > 0) * 20) * 8;
      return fromEnd > 48 && -spare < bulge ? ['wall', (y + 400 + bulge * 3) % 13 < 3 ? 3 : x < 0 ? 2 : 1] : null;
    }
    if (spare < 1.5 || fromEnd < 1.5) return ['wood', x < 0 ? 1 : 0];
    const [nailX, nailY] = [x / 3.6, (fromEnd - 37) / 3.6];
    if (length(nailX, nailY) < 1) return ['stone', 2.4 + lit(nailX, y < 0 ? nailY : -nailY) * 2];
    const gum = max(0.46 - fromEnd / 190, 0.3 - spare / 40);
    const trodden = fbm(x / 22 + variant * 9, y / 70 + 9, 1) + worn * 0.2 - abs(y) / 1500 > 0.66 ? -1 : 0;
    const light = (burr(x - 4, y - 5) > 0 ? -1.6 : 0) + (spare < 6 ? (x < 0 ? 1 : -1) : 0);
    const grain = pineGrain(y + 400, x + 40, variant + 11);
    return (
      propolisAt(x + variant * 100, y, gum, variant) ?? [
        'wood',
        max(2, (hash(variant, 2) > 0.7 ? 5 : 4) + light + (grain || trodden)),
      ]
    );
  });
}

/** Gold brackets round the two ends of the chosen bar. */
export const chosenMark = (): Img =>
  trace([-PITCH / 2, -LENGTH / 2, PITCH / 2, LENGTH / 2], 1, (x, y) => {
    const inward = min(BAR / 2 + 13 - abs(x), LENGTH / 2 - 12 - abs(y));
    const thickness = abs(y) > LENGTH / 2 - 80 ? 13 : 8;
    const edge = min(inward - (13 - thickness), 13 - inward);
    return edge < 0 ? null : ['honey', edge < 2 ? 0 : inward < 7 === x < 0 ? 6 : 5];
  });

/** The near end of a frame, which shows as it is drawn up. */
export const endBar = (): Img =>
  trace([-BAR / 2, 0, BAR / 2, 160], 1, (x, y) => {
    const spare = BAR / 2 - abs(x);
    return spare < 2 ? ['wood', 0] : (propolisAt(x, y, 0.5 - y / 400, 4) ?? ['wood', 2.6 + pineGrain(y, x + 40, 2)]);
  });

/** The entrance and the alighting board, under the lowest box. */
export const bottomBoard = (): Img =>
  trace([0, 0, WIDTH, 132], 1, (x, y) => {
    const fromSide = min(x, WIDTH - x);
    if (fromSide < 2 || y > 129) return ['wood', 0];
    if (y > 104) return ['wood', y < 107 ? 5 : 2 + pineGrain(x, y, 4) * 0.6];
    if (fromSide < WALL) return ['wood', fromSide > WALL - 3 ? 1 : (y < 12 ? 3 : 4) + pineGrain(y, x, 5)];
    if (y < 26) return ['shadow', Number(y > 19)];
    return ['wood', (y < 42 || x < WALL + 12 ? 2.6 : 3.6) + pineGrain(x, y, 8)];
  });

/** A queen excluder's metal edge, showing between two boxes. */
export const excluderEdge = (): Img =>
  trace([-6, 0, WIDTH + 6, 14], 1, (x, y) => [
    'steel',
    y < 1.5 || y > 12 ? 0 : y < 5 ? 5 : 3 + Number(noise(x / 50 + 9, y) > 0.6),
  ]);

/** Lies on the grass, blade upwards. */
export const hiveTool = (): Img =>
  trace([-60, -190, 60, 190], 1, (x, y) => {
    const [across, along] = [x * 0.974 - y * 0.225, y * 0.974 + x * 0.225];
    const half = 13 + max(0, abs(along) - 70) * 0.13;
    if (abs(across) > half || abs(along) > 170) return null;
    const hole = length(across / (5 - (along - 112) * -0.12), (along - 112) / 13);
    if (hole < 1) return null;
    const bare = along < -92 + noise(across / 4 + 9, 0) * 22 || along > 146 || fbm(x / 5 + 30, y / 12 + 30) > 0.74;
    const material = bare ? 'steel' : 'barn';
    if (abs(across) > half - 2 || abs(along) > 168 || hole < 1.3) return [material, 0];
    const light = across < 5 - half || along < -160 ? 1 : across > half - 6 || along > 156 ? -1 : 0;
    return propolisAt(x, y, (-along - 60) / 190, 3) ?? [material, (bare ? 4 : 3) + light];
  });
