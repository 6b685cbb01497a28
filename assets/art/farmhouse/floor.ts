import { key, type Img } from '../paint/img.ts';
import { hash, noise } from '../paint/noise.ts';
import { box, oval } from '../paint/shapes.ts';
import { board, type Rect } from './joinery.ts';

const PLANK = { w: 72, h: 12 };

function plank(x: number, y: number): number {
  const row = Math.floor(y / PLANK.h);
  const along = x + Math.floor(hash(row, 0, 8) * PLANK.w);
  const end = along % PLANK.w;
  const across = y % PLANK.h;
  const cut = hash(Math.floor(along / PLANK.w), row, 2);
  if (across === PLANK.h - 1 || end === 0) return 1;
  if (end === 3 && (across === 2 || across === 8)) return 1;
  const grain = noise(along / 16, y * 0.9, row);
  return 2 + Number(grain > (cut < 0.25 ? 0.72 : 0.9) || (across === 0 && grain > 0.45));
}

function linoleum(s: Img): void {
  s.rect(
    32,
    96,
    224,
    288,
    'wax',
    (x, y) => (((x >> 4) + (y >> 4)) & 1 ? 4 : 5) + (hash(x >> 1, y, 5) < 0.012 ? -1 : 0),
  );
  for (let y = 128; y < 384; y += 32)
    for (let x = 64; x < 256; x += 32) s.grid(x - 2, y - 2, '.aa. aaaa aaaa .aa.', key({ wax: '...a' }));
  board(s, [254, 96, 4, 288], 'wood', 3);
}

type Band = readonly [ramp: string, step: number];

function braidedRug(s: Img, cx: number, cy: number, a: number, b: number, bands: readonly Band[]): void {
  s.shade(oval(cx + 1, cy + 2, a, b));
  for (let ring = 0; ring * 4 < b; ring++) {
    const [ramp, step] = bands[ring % bands.length]!;
    const coil = oval(cx, cy, a - ring * 4.6, b - ring * 4);
    s.fill(coil, ramp, (x, y) => step - Number((x + (ring & 1 ? y : -y) + 600) % 5 === 0 || !coil(x, y + 1)));
  }
}

function ragRug(s: Img, [left, top, w, h]: Rect, bands: readonly Band[]): void {
  s.shade(box(left + 1, top + 1, w, h)).each(box(left, top, w, h), (x, y) => {
    const [ramp, step] = bands[Math.floor(Math.min(x - left, left + w - 1 - x) / 4) % bands.length]!;
    s.px(x, y, ramp, step - Number((x & 3) === 0 && y & 1));
  });
  for (let y = top + 1; y < top + h; y += 2) s.rect(left - 3, y, 3, 1, 'wax', 6).rect(left + w, y, 3, 1, 'wax', 6);
}

const SLIPPER = '.ooo. oRRro oRRro owwwo okkko okkko .ooo.';

export function paintFloor(s: Img): void {
  s.rect(32, 96, 608, 288, 'soil', plank).rect(256, 384, 64, 32, 'soil', (x, y) => plank(x, y) + Number(y > 395));
  linoleum(s);
  braidedRug(s, 368, 226, 100, 64, [
    ['water', 2],
    ['wax', 4],
    ['barn', 3],
    ['water', 2],
    ['teal', 2],
    ['teal', 2],
    ['teal', 2],
    ['wax', 4],
    ['teal', 2],
    ['teal', 2],
    ['teal', 2],
  ]);
  braidedRug(s, 144, 266, 96, 50, [
    ['leaf', 2],
    ['leaf', 3],
    ['wax', 5],
    ['grass', 2],
    ['grass', 2],
    ['grass', 3],
  ]);
  ragRug(
    s,
    [536, 228, 84, 52],
    [
      ['water', 2],
      ['water', 3],
      ['snow', 2],
      ['water', 3],
      ['wax', 5],
      ['water', 3],
    ],
  );
  ragRug(
    s,
    [134, 136, 68, 22],
    [
      ['barn', 3],
      ['barn', 4],
      ['wax', 5],
      ['barn', 4],
      ['teal', 2],
      ['barn', 4],
    ],
  );
  ragRug(
    s,
    [266, 356, 48, 24],
    [
      ['leaf', 2],
      ['straw', 4],
      ['straw', 5],
      ['straw', 4],
      ['barn', 3],
      ['straw', 5],
    ],
  );
  for (const [x, y] of [
    [556, 168],
    [563, 170],
  ] as const)
    s.grid(x, y, SLIPPER, key({ barn: '.okrR', wax: '......w' }));
  s.form(oval(240, 146, 6.6, 4.8), 'water', 3, { edge: 1, drop: 2 }).fill(oval(240, 145, 4.8, 2.8), 'white', 5);
  s.line('barn', 5, 388, 236, 380, 241, 372, 238, 364, 243, 358, 241).form(oval(391, 234, 3.6), 'barn', 4, {
    edge: 1,
    band: 1,
    drop: 2,
    texture: (x, y) => -Number((x + y) % 3 === 0),
  });
}
