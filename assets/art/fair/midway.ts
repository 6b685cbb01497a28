import type { Season } from '#shared/domain/calendar.ts';
import { canvas } from '../land/canvas.ts';
import { awning } from '../land/goods.ts';
import { pane } from '../land/joinery.ts';
import { letter } from '../land/lettering.ts';
import { boards, corrugated, masonry, planks } from '../land/surfaces.ts';
import { peel, rust, splash } from '../land/weathering.ts';
import { key, type Img } from '../paint/img.ts';
import { blob, box, limb, oval, poly, union, where } from '../paint/shapes.ts';
import { bulb, CARNIVAL, streamer } from './trimmings.ts';

const { abs, cos, floor, hypot, round, sin, PI } = Math;

function car(s: Img, x: number, y: number, n: number, swing: number): void {
  const [ramp, step] = CARNIVAL[n % CARNIVAL.length]!;
  const seat = x + swing;
  s.line('stone', 1, x - 7, y + 4, seat - 9, y + 16).line('stone', 1, x + 7, y + 4, seat + 9, y + 16);
  s.form(
    where(oval(x, y + 5, 11, 7), (_, j) => j < y + 5),
    ramp,
    step,
    { edge: 0, band: 1 },
  );
  s.form(
    where(oval(seat, y + 15, 12, 11), (_, j) => j >= y + 14),
    ramp,
    step,
    { edge: 0, band: 3 },
  );
  s.rect(seat - 10, y + 17, 20, 1, 'white', 5);
}

/** Chained until fair week, so only its cars move, in the wind. */
export function ferrisWheel(gust: number): Img {
  const s = canvas(240, 262, 4);
  const [cx, cy, radius] = [120, 110, 98];
  const at = (turn: number, out: number): [number, number] => [
    round(cx + cos(turn) * out),
    round(cy + sin(turn) * out),
  ];
  const ring = (r: number, half: number) => where(oval(cx, cy, r + 3), (x, y) => abs(hypot(x - cx, y - cy) - r) < half);
  const turns = Array.from({ length: 10 }, (_, i) => (i * PI) / 5 + PI / 2);
  s.form(limb(2.4, 72, 234, cx + 4, cy, 178, 234), 'stone', 3, { edge: 0, band: 1 });
  for (const turn of turns) {
    s.line('white', 2, ...at(turn, 58), ...at(turn + PI / 10, radius), ...at(turn + PI / 5, 58));
    s.form(limb(1.2, cx, cy, ...at(turn, radius)), 'white', 5, { edge: 1, band: 0 });
  }
  s.form(ring(58, 1.3), 'honey', 4, { edge: 1, band: 1 }).form(ring(radius, 2), 'barn', 4, { edge: 1, band: 1 });
  for (const turn of turns) {
    for (const out of [26, 37, 48, 58, 69, 80, 90]) bulb(s, ...at(turn, out));
    for (const ahead of [0.13, 0.25, 0.38, 0.5]) bulb(s, ...at(turn + ahead, radius));
  }
  turns.forEach((turn, n) => car(s, ...at(turn, radius), n, round(sin(gust + n * 2) * 1.6)));
  s.form(union(limb(3, 56, 242, cx, cy, 184, 242), limb(1.6, 86, 182, 154, 182)), 'teal', 2, { edge: 0 });
  rust(s, box(40, 190, 160, 60), 'teal', 0.25);
  const star = Array.from({ length: 10 }, (_, i) => at((i * PI) / 5 - PI / 2, i & 1 ? 6 : 13)).flat();
  s.form(oval(cx, cy, 16), 'barn', 3, { edge: 0 }).form(poly(...star), 'lamp', 5, { band: 1 });
  s.form(box(28, 238, 184, 10), 'wood', 0, { edge: 0, texture: boards(4) });
  s.form(box(28, 248, 184, 10), 'barn', 3, { edge: 0, texture: (x) => floor(x / 8) & 1 });
  for (const [from, to] of [
    [28, 102],
    [138, 212],
  ] as const) {
    for (let x = from; x <= to; x += 9) s.form(box(x, 232, 2, 16), 'white', 4, { band: 0, edge: 1 });
    s.form(box(from, 230, to - from, 2), 'white', 5, { band: 0, edge: 1 });
  }
  s.line('stone', 2, 102, 234, 112, 239, 128, 239, 138, 234).form(box(106, 238, 29, 9), 'white', 5, {
    edge: 1,
    band: 0,
  });
  return letter(s, 'CLOSED', 120, 240, { hand: 'small', ink: ['barn', 3] });
}

export function cornDogStand(): Img {
  const s = canvas(136, 142);
  const wall = box(10, 72, 116, 68);
  splash(s.fill(wall, 'honey', planks(8, 4)), wall);
  s.form(box(20, 88, 96, 28), 'white', 3, { edge: 0, texture: (_, y) => (y % 4 ? 1 : -1) });
  rust(s, box(20, 104, 96, 12), 'white', 0.3).form(box(38, 95, 60, 10), 'wax', 6, { edge: 2, band: 0, drop: 2 });
  letter(s, 'BACK AT FAIR', 68, 98, { hand: 'small', ink: ['wood', 1] });
  s.form(box(14, 116, 108, 4), 'barn', 4, { edge: 1, band: 1, drop: 3 }).grid(
    66,
    109,
    '.aa. a..a bbbb bbbb',
    key({ stone: '..a', honey: '...b' }),
  );
  s.each(box(10, 128, 116, 8), (x, y) => s.px(x, y, (floor(x / 4) + floor(y / 4)) & 1 ? 'barn' : 'white', 4));
  peel(s, wall, 'honey', 0.15).form(box(10, 46, 116, 24), 'tin', 0, { edge: 1, texture: corrugated(4) });
  awning(s, 3, 66, 130, 19, 'barn', 4).form(box(22, 38, 92, 19), 'barn', 3, { edge: 0, drop: 4 });
  letter(s, 'CORN DOGS', 68, 44, { hand: 'bold', ink: ['honey', 5], raised: true });
  for (let x = 26; x < 114; x += 12) bulb(bulb(s, x, 39), x, 55);
  s.rect(56, 28, 2, 10, 'stone', 2)
    .rect(86, 22, 2, 16, 'stone', 2)
    .form(limb(2, 20, 32, 48, 25), 'wax', 5, { band: 1 });
  s.form(limb(9, 52, 24, 98, 12), 'honey', 3, { band: 4, rim: 2, edge: 0 });
  s.fill(limb(1.2, 52, 25, 57, 18, 65, 24, 70, 15, 78, 21, 83, 12, 91, 17, 97, 9), 'honey', 5);
  return s.outline(0);
}

export function ticketBooth(): Img {
  const s = canvas(76, 112);
  const wall = box(10, 44, 56, 66);
  peel(splash(s.fill(wall, 'white', planks(7, 4)), wall), wall, 'white', 0.2);
  for (const x of [10, 62]) s.form(box(x, 44, 4, 66), 'barn', 3, { band: 1 });
  pane(s.form(box(21, 62, 34, 26), 'barn', 3, { edge: 1 }), 24, 65, 28, 21);
  for (let x = 27; x < 52; x += 4) s.rect(x, 65, 1, abs(x - 38) < 6 ? 13 : 21, 'honey', 2);
  s.form(box(17, 87, 42, 4), 'wood', 4, { edge: 1, band: 1, drop: 3 }).shade(box(10, 44, 56, 8));
  s.form(poly(38, 12, 50, 28, 73, 46, 3, 46, 26, 28), 'slate', 3, {
    band: 0,
    texture: (x, y) => (x < 36 ? 1 : 0) - +(y % 6 === 0) - +(x > 48),
  });
  s.form(box(14, 46, 48, 13), 'honey', 5, { edge: 1, band: 1, drop: 2 }).ball(38, 10, 3.5, 3.5, 'honey', 2, 5);
  return letter(s, 'TICKETS', 38, 49, { hand: 'plain', ink: ['barn', 2] }).outline(0);
}

export function fairArch(gust: number): Img {
  const s = canvas(220, 150);
  const rise = (x: number): number => round(((x - 110) / 80) ** 2 * 20);
  const board = canvas(220, 30).form(box(30, 2, 160, 26), 'barn', 3, { band: 2 });
  letter(board, 'COUNTY FAIR', 110, 8, { hand: 'huge', ink: ['wax', 6], raised: true });
  board.each(box(30, 2, 160, 26), (x, y) => s.px(x, y + 28 + rise(x), board.rampAt(x, y), board.stepAt(x, y)));
  for (let x = 30; x < 190; x++)
    for (const y of [28, 55]) s.rect(x, y + rise(x), 1, 3, 'honey', (_, j) => 4 + y + rise(x) - j);
  for (const x of [30, 190]) {
    s.form(box(x - 7, 44, 14, 70), 'white', 4, { band: 4, edge: 1 });
    s.form(box(x - 12, 112, 24, 36), 'limestone', 0, { band: 4, edge: 0, texture: masonry(11, 6) });
    for (const y of [40, 108]) s.form(box(x - 13, y, 26, 6), 'white', 4, { edge: 1, drop: 3 });
    s.form(poly(x - 11, 40, x, 24, x + 11, 40), 'slate', 3, { band: 3 }).rect(x - 1, 4, 2, 22, 'white', 3);
  }
  s.outline(0);
  for (let x = 44; x < 180; x += 11) bulb(bulb(s, x, 29 + rise(x)), x, 56 + rise(x));
  return streamer(streamer(s, 32, 4, 1, gust, 24), 192, 4, 3, gust + 2, 24);
}

export function bigTop(season: Season, gust: number): Img {
  const s = canvas(184, 156, 6);
  const eave = (x: number): number => 88 + Math.sqrt(Math.max(0, 1 - ((x - 92) / 86) ** 2)) * 16;
  const stripe = (x: number, y: number, across: number, dim: number): Img => {
    const isWhite = (floor(Math.asin(Math.max(-1, Math.min(1, across))) * 4.8 + 0.5) & 1) === 1;
    return s.px(x, y, isWhite ? 'white' : 'teal', (isWhite ? 4 : 2) + +(across < -0.15) - +(across > 0.6) - dim);
  };
  s.each(
    where(box(12, 88, 160, 68), (x, y) => y < eave(x) + 48),
    (x, y) => stripe(x, y, (x - 92) / 82, +(y < eave(x) + 14)),
  );
  s.fill(blob(92, 96, 98, 130, 116, 156, 68, 156, 86, 130), 'shadow', (_, y) => +(y > 142)).rect(
    60,
    152,
    64,
    4,
    null,
    0,
  );
  s.each(box(6, 26, 172, 90), (x, y) => {
    const down = Math.min(1, (y - 26) / (eave(x) - 26));
    const across = (x + 0.5 - 92) / (2 + 84 * down ** 1.45);
    const hem = y - eave(x);
    if (abs(across) > 1 || hem > 5 + abs(sin(x / 4)) * 4) return;
    if (hem > 0) s.px(x, y, 'honey', hem < 2 ? 5 : 4 - +(across > 0.5));
    else if (season === 'winter' && down < 0.8 + sin(x / 5) * 0.06) s.px(x, y, 'snow', across < 0.3 ? 4 : 3);
    else stripe(x, y, across, 0);
  });
  s.rect(91, 6, 2, 22, 'wood', 3).outline(0);
  for (const side of [-1, 1])
    s.line('wax', 3, 92 + side * 84, 98, 92 + side * 90, 142).rect(91 + side * 90, 140, 2, 6, 'wood', 2);
  return streamer(s, 94, 6, 0, gust, 24);
}

export function highStriker(): Img {
  const s = canvas(40, 124).form(box(5, 112, 30, 10), 'wood', 3, { edge: 0 });
  for (let n = 0; n < 5; n++) {
    const [ramp, step] = CARNIVAL[n]!;
    s.form(box(14, 20 + n * 18, 12, 18), ramp, step, {
      texture: (x, y) => (x === 20 || (y % 6 === 0 && x < 18) ? -2 : 0),
    });
  }
  s.form(oval(20, 13, 10), 'barn', 3)
    .ball(20, 13, 6, 6, 'lamp', 2, 6)
    .form(oval(20, 112, 6, 3), 'stone', 2, { edge: 0 });
  return s
    .form(limb(1.1, 28, 94, 33, 116), 'wood', 4, { band: 1 })
    .form(box(28, 114, 10, 7), 'barn', 3, { edge: 0 })
    .outline(0);
}
