import { length, trace, type Extent, type Pixel } from '../comb/trace.ts';
import type { Img } from '../paint/img.ts';
import { clamp, fbm, noise } from '../paint/noise.ts';
import { segDist, smooth } from '../paint/shapes.ts';

/** A point along a finger or an arm: where it is, how near the eye, and how thick. */
type Joint = readonly [x: number, y: number, z: number, radius: number];

interface Limb {
  joints: readonly Joint[];
  material: 'hide' | 'cloth';
  /** Limbs of one piece of leather flow into one another. */
  piece: number;
}

// A left hand. The origin is the tip of the top bar's lug, which is pinched between thumb and forefinger.
// prettier-ignore
const LIMBS: readonly Limb[] = [
  { material: 'hide', piece: 1, joints: [[-52, 8, -14, 25], [-22, -27, -12, 19], [14, -34, -10, 16], [42, -27, -8, 14]] },
  { material: 'hide', piece: 2, joints: [[-30, 44, -8, 20], [20, 38, 0, 17.5], [47, 40, 6, 16], [38, 47, 16, 14]] },
  { material: 'hide', piece: 3, joints: [[-30, 74, -8, 19], [14, 70, 0, 16.5], [40, 72, 6, 15], [29, 78, 15, 13]] },
  { material: 'hide', piece: 4, joints: [[-30, 102, -8, 17], [6, 99, 0, 14.5], [27, 101, 5, 13], [17, 106, 13, 11.5]] },
  { material: 'hide', piece: 0, joints: [[-56, 22, -10, 30], [-62, 80, -10, 43], [-66, 146, -8, 39], [-72, 196, -8, 43]] },
  { material: 'hide', piece: 0, joints: [[-56, 132, 0, 33], [-40, 84, 12, 35], [-24, 36, 24, 23], [6, 6, 28, 19.5], [37, -2, 24, 16]] },
  { material: 'cloth', piece: 5, joints: [[-72, 214, -14, 44], [-82, 290, -20, 62], [-112, 520, -24, 76], [-150, 760, -24, 84], [-215, 1240, -24, 108]] },
];

const CUFF = 206;
const GAUNTLET_END = 470;

const SEAMS = [
  [-84, 150, -66, 110, -64, 66, -44, 26, -14, -2, 14, -12, 40, -12],
  [-114, CUFF - 16, -90, CUFF - 7, -58, CUFF - 4, -28, CUFF - 8],
  [-68, -2, -34, -32, 10, -44, 40, -37],
].map((points) => smooth(points, false));
// prettier-ignore
const CREASES = [
  [4, 22, 3, 12, -3, 2], [11, 20, 11, 12, 7, 5], [-8, 48, -20, 44, -32, 34], [-22, 122, -42, 136, -68, 136],
  [-30, 152, -56, 160, -88, 150], [-70, 168, -88, 168, -104, 158], [-12, 92, -22, 104, -38, 108], [12, -24, 10, -34],
  [-16, -18, -22, -30], [22, 30, 24, 40], [16, 62, 18, 72],
].map((points) => smooth(points, false, 1));

function distanceTo(line: readonly number[], x: number, y: number): number {
  let nearest = Infinity;
  for (let i = 0; i < line.length - 2; i += 2) {
    nearest = Math.min(nearest, segDist(x, y, line[i]!, line[i + 1]!, line[i + 2]!, line[i + 3]!));
  }
  return nearest;
}

/** Canvas gathers into pleats at the cuff, and hangs in long slanting folds below. */
function folds(x: number, y: number): number {
  const across = x + 72 + (y - 214) * 0.14;
  const pleats = Math.sin((across / (1 + (y - CUFF) / 130)) * 0.42 + noise(x / 20 + 30, y / 40) * 4);
  const gather = clamp(1 - (y - CUFF) / 120, 0, 1);
  const drape = noise((across + y * 0.3) / 110 + 20, (y - across * 0.95 + across * across * 0.004) / 44 + 20, 6);
  return pleats * gather * 2.4 + (0.3 - Math.sqrt((drape - 0.5) ** 2 + 0.002)) * 34 * (1 - gather);
}

function heightOf({ joints, material }: Limb, x: number, y: number): number {
  if (material === 'hide' && y > CUFF + 4 - ((x + 58) / 30) ** 2 * 3) return -Infinity;
  const swell = material === 'cloth' ? folds(x, y) : (noise(x / 15 + 30, y / 11 + 30) - 0.5) * 1.8;
  let height = -Infinity;
  for (let i = 1; i < joints.length; i++) {
    const [a, b] = [joints[i - 1]!, joints[i]!];
    const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
    const t = clamp(((x - a[0]) * dx + (y - a[1]) * dy) / (dx * dx + dy * dy), 0, 1);
    const radius = a[3] + (b[3] - a[3]) * t + swell;
    const off = length(x - a[0] - dx * t, y - a[1] - dy * t);
    if (off < radius) height = Math.max(height, a[2] + (b[2] - a[2]) * t + Math.sqrt(radius ** 2 - off ** 2) * 0.8);
  }
  return height;
}

interface Surface {
  height: number;
  limb: Limb;
}

function surfaceAt(x: number, y: number): Surface | null {
  let top: Surface | null = null;
  for (const limb of LIMBS) {
    const height = heightOf(limb, x, y);
    if (height === -Infinity) continue;
    const blend: number = top?.limb.piece === limb.piece ? Math.max(0, 9 - Math.abs(top.height - height)) ** 2 / 36 : 0;
    if (top && top.height > height) top.height += blend;
    else top = { height: height + blend, limb };
  }
  const behindLug = top && x > 0 && Math.abs(y) < 20 + Math.min(2, x / 9) && top.limb.piece !== 0;
  return behindLug ? null : top;
}

const EXTENT: Extent = [-330, -56, 70, 1240];

/** A leather glove, its canvas gauntlet and the sleeve beyond. The right hand is the left's shape reversed, under the same light. */
export function glove(hand: 'left' | 'right', sleeve: 'cloth' | 'shirt'): Img {
  const flip = hand === 'left' ? 1 : -1;
  const known = new Map<number, Surface | null>();
  const at = (x: number, y: number): Surface | null => {
    const key = Math.floor(y) * 1000 + Math.floor(x);
    if (!known.has(key)) known.set(key, surfaceAt(x * flip, y));
    return known.get(key) ?? null;
  };

  const pixelAt = (x: number, y: number): Pixel | null => {
    const here = at(x, y);
    if (!here) return null;
    const { material, piece } = here.limb;
    const around = [at(x + 2, y), at(x, y + 2), at(x - 2, y), at(x, y - 2)];
    const open = around.findIndex((near) => !near);
    if (open >= 0) return [material, open < 2 ? 0 : 1];
    if (around.some((near) => near!.limb.piece !== piece && near!.height > here.height + 0.5)) return [material, 1];

    const [right, below, left, above] = around.map((near) => (near!.limb.piece === piece ? near! : here).height);
    const [slopeX, slopeY] = [(right! - left!) / 4, (below! - above!) / 4];
    const light = (slopeX * 0.55 + slopeY * 0.55 + 0.62) / length(length(slopeX, slopeY), 1);
    const overhung = [4, 8, 13].some((far) => (at(x - far, y - far)?.height ?? -Infinity) > here.height + far * 1.25);
    const grain = noise(x / 1.6 + 300, y / 1.6 + 300) - 0.5;
    const handX = x * flip;
    if (material === 'cloth') {
      const seam = Math.abs(handX + 46 + (y - 214) * 0.1 + folds(handX, y) * 0.7);
      const stitch = seam < 1 || (Math.abs(seam - 5) < 0.7 && y % 9 < 5);
      const pastHem = y - GAUNTLET_END + ((handX + 92) / 24) ** 2 * 1.6;
      if (Math.abs(pastHem) < 1.2 || Math.abs(pastHem + 15) < 0.8) return ['cloth', pastHem > -2 ? 1 : 3];
      if (pastHem > 0) return [sleeve, clamp(3.05 + light * 2.2 + grain * 0.22 - Number(pastHem < 11 || stitch), 2, 6)];
      if (fbm(x / 30 + 40, y / 46, 3) + grain * 0.16 > 0.85) return ['jelly', 2 + light * 1.6];

      return ['cloth', clamp(3.05 + light * 2.2 + grain * 0.22 - Number(overhung) - Number(stitch), 2, 6)];
    }
    const seam = Math.min(...SEAMS.map((line) => distanceTo(line, handX, y)));
    if (seam < 0.9) return ['hide', 2];
    if (seam > 2.6 && seam < 4 && (handX - y + 900) % 8 < 4.5) return ['hide', light > 0.3 ? 6 : 4];
    const crease = (lift: number): number => Math.min(...CREASES.map((line) => distanceTo(line, handX, y - lift)));
    const wrinkle = crease(0) < 1.1 ? -1.3 : crease(2.5) < 1.1 ? 0.7 : 0;
    // Propolis never washes out of the fingertips.
    const stain = fbm(x / 14 + 40, y / 14 + 40, 5) * 0.6 + 0.2 + handX / 130 + grain * 0.12;
    if (stain > 0.86) return ['wood', 2 + light * 1.7 - Number(overhung)];
    const tone = 2.3 + light * 2.4 + grain * 0.4 + wrinkle - Number(overhung) - (stain > 0.72 ? 0.6 : 0);
    return ['hide', clamp(tone, 1, 5)];
  };
  return trace(hand === 'left' ? EXTENT : [-EXTENT[2], EXTENT[1], -EXTENT[0], EXTENT[3]], 1, pixelAt);
}
