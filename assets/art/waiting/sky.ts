import type { Month } from '#shared/domain/calendar.ts';
import { columnOf, DAY_SCENE, lampAt, minuteAt } from '#shared/domain/day-scene.ts';
import { coloursOf } from '#shared/domain/materials.ts';
import { mix } from '#shared/domain/numbers.ts';
import { SUN } from '#shared/domain/sun.ts';
import { whole } from '../land/canvas.ts';
import { Img, key } from '../paint/img.ts';
import { clamp, lit, noise, rng } from '../paint/noise.ts';
import { oval, where } from '../paint/shapes.ts';

const { floor, min } = Math;

/** The sky from overhead down to the horizon, at so many hours from the nearer of sunrise and sunset. */
const SKIES = [
  [-2, 'water:1 water:1 water:1 water:1 water:1'],
  [-0.9, 'water:1 water:1 water:1 bloom:1 bloom:2'],
  [0, 'water:1 water:2 bloom:2 barn:5 honey:4'],
  [1, 'water:2 water:3 bloom:4 skinFair:3 honey:5'],
  [2.2, 'water:3 water:4 snow:2 skinFair:4 wax:6'],
  [3.6, 'water:3 water:4 water:4 water:5 water:5'],
] as const;

const swatch = (name: string) => {
  const [ramp, step] = name.split(':') as [string, string];
  const colour = coloursOf(ramp)[Number(step)]!;
  return { ramp, step: Number(step), rgb: [colour >> 16, (colour >> 8) & 255, colour & 255] };
};
const STOPS = SKIES.map(([, names]) => names.split(' ').map(swatch));
const SWATCHES = [...STOPS.flat(), swatch('bloom:3')];

/** Hours since sunrise or until sunset, whichever is less. It is negative at night. */
function daylightOf(month: Month, x: number): number {
  const [rise, set] = SUN[month];
  const hour = minuteAt(x) / 60;
  return min(hour - rise, set - hour);
}

const blend = (from: number[], to: number[], share: number): number[] =>
  from.map((part, i) => mix(part, to[i]!, share));

/** Blends the skies on either side, and takes the nearest of their own colours. */
function colourAt(daylight: number, low: number): readonly [string, number] {
  const before = clamp(
    SKIES.findLastIndex(([hours]) => hours <= daylight),
    0,
    SKIES.length - 2,
  );
  const [from, to] = [SKIES[before]![0], SKIES[before + 1]![0]];
  const band = clamp(low * 4, 0, 3.999);
  const down = (stops: typeof SWATCHES) => blend(stops[floor(band)]!.rgb, stops[floor(band) + 1]!.rgb, band % 1);
  const wanted = blend(down(STOPS[before]!), down(STOPS[before + 1]!), clamp((daylight - from) / (to - from), 0, 1));
  const away = ({ rgb }: { rgb: number[] }): number => Math.hypot(...rgb.map((part, i) => part - wanted[i]!));
  const { ramp, step } = SWATCHES.reduce((best, one) => (away(one) < away(best) ? one : best));
  return [ramp, step];
}

function cloud(s: Img, cx: number, base: number, half: number, daylight: number): void {
  const r = rng(cx);
  const ramp = daylight > 2 ? 'cloud' : daylight > 0 ? 'sunsetCloud' : 'nightCloud';
  const puffs = Array.from({ length: half }, (_, i) => {
    const u = ((i * 0.618) % 1) * 2 - 1;
    const room = 1 - Math.abs(u);
    return { x: cx + u * half, y: base - r(room * half * 0.36), size: 2.4 + room * half * r(0.12, 0.2) };
  });
  for (const { x, y, size } of puffs.toSorted((p, q) => p.y - q.y))
    s.fill(
      where(oval(x, y, size * 1.5, size), (_, j) => j < base + 2),
      ramp,
      (i, j) => 1.9 + lit((i - x) / size / 1.5, (j - y) / size) * 1.1 + min(0.6, (base - j) / 4 - 0.9),
    );
}

const CLOUDS = [
  [40, 28, 22],
  [96, 14, 14],
  [214, 62, 24],
  [338, 64, 16],
  [392, 20, 24],
  [458, 46, 17],
] as const;

/** One day's sky from dawn to night, with the sun's path pricked out across it. */
export function daySky(month: Month): Img {
  const s = new Img(DAY_SCENE.w, DAY_SCENE.horizon + 20);
  s.each(whole(s), (x, y) => {
    const streak = noise(x / 34, y / 1.8, 3) - 0.5;
    const dither = (x + y) & 1 ? 1 : -1;
    const daylight = daylightOf(month, x + streak * 18 + dither * 2);
    s.px(x, y, ...colourAt(daylight, (y + streak * 7 + dither) / DAY_SCENE.horizon));
  });
  const r = rng(9);
  for (let i = 0; i < 260; i++) {
    const [x, y] = [floor(r(s.w)), floor(r(DAY_SCENE.horizon - 12))];
    const star = i % 9 ? (i % 3 ? 'a' : 'b') : '.a. aca .a.';
    if (daylightOf(month, x) < -0.3 - y / 60) s.grid(x, y, star, key({ water: '...a.b', honey: '......c' }));
  }
  for (const [x, base, half] of CLOUDS) cloud(s, x, base, half, daylightOf(month, x));
  const [rise, set] = SUN[month];
  for (let x = floor(columnOf(rise * 60) / 4) * 4; x < columnOf(set * 60); x += 4)
    s.px(x, lampAt(month, minuteAt(x)).y, 'wax', 7);
  return s;
}

export function sun(): Img {
  const s = new Img(36, 36);
  for (let ray = 0; ray < 12; ray++) {
    const [u, v] = [Math.cos((ray * Math.PI) / 6), Math.sin((ray * Math.PI) / 6)];
    for (let far = 12; far < (ray % 2 ? 14.5 : 17); far += 0.5)
      s.fill(oval(18 + u * far, 18 + v * far, far < 14.5 ? 1.3 : 0.9), 'honey', 5);
  }
  return s.fill(oval(18, 18, 10.5), 'honey', 3).ball(18, 18, 9.5, 9.5, 'honey', 4, 5.9);
}

export const moon = (): Img =>
  new Img(36, 36)
    .fill(
      where(oval(18, 18, 14), (x, y) => (x + y) % 2 === 0),
      'water',
      2,
    )
    .fill(oval(18, 18, 9.5), 'wax', (x, y) => 6 - Number(noise(x / 2.6, y / 2.6, 6) > 0.64 || !oval(16, 16, 10)(x, y)));

/** Marks where the sun or the moon will be at an hour that can still be waited for. */
export const bead = (ramp: string, edge: number): Img =>
  new Img(8, 8).fill(oval(4, 4, 3.6), ramp, edge).ball(4, 4, 2.7, 2.7, ramp, edge + 2, edge + 4);
