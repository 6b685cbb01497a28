import { LEVELS } from '#shared/domain/levels.ts';
import { PAINTS } from '#shared/domain/woodenware.ts';
import { flowerBed, flyingBee } from '../closeup/flower-bed.ts';
import { Img } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { hivePieces as farPieces } from '../postcard/hives.ts';
import { barn, farmhouse, windmill } from '../title/farmstead.ts';
import { hivePieces as nearPieces } from '../title/hive.ts';
import { byDay } from '../title/light.ts';
import { pasture, stand } from './pasture.ts';

const [WIDTH, HEIGHT, MIDDLE] = [560, 96, 280];

const LONGEST_ROW = 16;

/** How many hives stand close by, and how many in each row behind them. A crowd needs the room of two near ones. */
function yardOf(hives: number): { near: number; rows: number[] } {
  const near = Math.min(hives, hives > LONGEST_ROW ? 2 : 4);
  const far = hives - near;
  const length = far && Math.max(2, Math.ceil(far / LONGEST_ROW));
  return { near, rows: Array.from({ length }, (_, row) => Math.ceil((far - row) / length)) };
}

export function stacked(pieces: Record<string, Img>, prefix: string, seed: number, boxes: readonly string[]): Img {
  const painted = boxes.map((depth, i) => `${depth}-${PAINTS[(seed + i * 2) % PAINTS.length]}`);
  const stack = ['lid', ...painted, 'stand'].map((name) => pieces[prefix + name]!);
  const img = new Img(
    stack[0]!.w,
    stack.reduce((sum, piece) => sum + piece.h, 0),
  );
  stack.reduce((top, piece) => (img.stamp(piece, 0, top), top + piece.h), 0);
  return img;
}

function apiary(hives: number, level: number): Img {
  const { near, rows } = yardOf(hives);
  const s = pasture(WIDTH, HEIGHT, 34, 3);
  s.stamp(byDay(farmhouse(), 'summer'), 74, 0);
  if (level > 1) s.stamp(byDay(windmill(), 'summer'), 436, -2);
  if (level > 2) s.stamp(byDay(barn(), 'summer'), 470, -4);
  const [far, close] = [farPieces(), nearPieces()];
  const isCrowded = rows.length > 2;
  rows.forEach((count, row) => {
    for (let i = 0; i < count; i++) {
      const x = MIDDLE + (i - (count - 1) / 2) * (isCrowded ? 18 + row : count > 3 ? 29 : 44 + row * 56);
      stand(s, stacked(far, '', i + row * 3, ['super', 'deep']), x, isCrowded ? 48 + row * 20 : 56 + row * 22);
    }
  });
  const spots = isCrowded ? [-190, 190] : rows.length > 0 ? [-178, -122, 122, 178] : [-36, 36, -108, 108];
  spots.slice(0, near).forEach((across, i) => {
    stand(s, stacked(close, 'hive-', i, level > 1 && i % 2 ? ['super', 'deep'] : ['deep']), MIDDLE + across, 90);
    flyingBee(s, MIDDLE + across - 30, 30 + Math.round(hash(i, level) * 12), i % 2 > 0);
  });
  for (const [left, right] of rows.length > 0
    ? [
        [0, 62],
        [500, WIDTH],
      ]
    : [
        [0, 126],
        [440, WIDTH],
      ])
    flowerBed(s, left!, right!, HEIGHT + 3, () => 38);
  return s;
}

/** The home yard with as many hives as each level allows. */
export const apiaries = (): Record<string, Img> =>
  Object.fromEntries(LEVELS.map(({ hives }, i) => [`apiary-${i + 1}`, apiary(hives, i + 1)]));
