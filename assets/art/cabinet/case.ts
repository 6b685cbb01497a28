import { CABINET, SHELVES } from '#shared/domain/achievements.ts';
import type { Img } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { box, limb, oval, poly, union, where } from '../paint/shapes.ts';
import { board, drawer, panel } from '../rooms/joinery.ts';

const { left: LEFT, top: TOP, bay: BAY, edge: EDGE } = CABINET;
const ROWS = Object.keys(SHELVES).length;
const WIDE = SHELVES.comb.length * BAY.w;
const RIGHT = LEFT + WIDE;
const FOOT = TOP + ROWS * BAY.h;
const MIDDLE = LEFT + WIDE / 2;

export const felt = (x: number, y: number): number => 1 + Number(hash(x, y, 3) > 0.95);

function shelf(s: Img, top: number): void {
  const edge = top + BAY.h - EDGE;
  s.rect(LEFT, top, WIDE, BAY.h - EDGE, 'leaf', felt)
    .rect(LEFT, top, WIDE, 3, 'leaf', 0)
    .rect(LEFT, top, 3, BAY.h - EDGE, 'leaf', 0)
    .fill(
      where(box(LEFT, top, WIDE, 5), (x, y) => y > top + 2 && (x + y) % 2 === 0),
      'leaf',
      0,
    )
    .rect(LEFT, edge - 2, WIDE, 2, 'wood', (x) => (x < LEFT + 5 ? 2 : 4));
  board(s, [LEFT, edge, WIDE, EDGE], 'wood', 3);
  s.form(box(MIDDLE - 60, edge + 1, 120, EDGE - 2), 'wax', 5, { band: 1, edge: 1 });
  for (const x of [MIDDLE - 58, MIDDLE + 56]) s.rect(x, edge + 4, 2, 2, 'honey', 2).px(x, edge + 4, 'honey', 4);
}

/** Swung wide, so that nothing comes between the keeper and the medals. */
function glassDoor(s: Img): void {
  const [hinge, lip, lean] = [LEFT - 12, LEFT - 62, 14];
  const drop = (x: number): number => ((hinge - x) / (hinge - lip)) * lean;
  const inset = (across: number, down: number) =>
    where(
      box(lip + across, 0, hinge - lip - 2 * across, 400),
      (x, y) => y >= TOP - drop(x) + down && y < FOOT + drop(x) - down,
    );
  const pane = inset(6, 8);
  s.each(pane, (x, y) => {
    const streak = (y + 2 * x) % 104;
    if (streak < 9 || (streak > 13 && streak < 16)) s.px(x, y, 'teal', 4);
    else s.shift(x, y, 1);
  });
  s.form(
    where(inset(0, 0), (x, y) => !pane(x, y)),
    'wood',
    3,
    { band: 1, edge: 1 },
  );
  for (const share of [1 / 3, 2 / 3]) {
    const at = (x: number): number => TOP - drop(x) + share * (FOOT - TOP + 2 * drop(x));
    s.form(
      poly(lip + 5, at(lip) - 2, hinge - 5, at(hinge) - 2, hinge - 5, at(hinge) + 2, lip + 5, at(lip) + 2),
      'wood',
      3,
      { band: 1 },
    );
  }
  for (const y of [TOP + 26, FOOT - 40]) s.form(box(hinge - 3, y, 6, 14), 'honey', 4, { band: 1, edge: 1 });
  s.form(oval(lip + 3, 214, 3, 5), 'honey', 4, { band: 1, edge: 1 })
    .line('barn', 3, lip + 3, 219, lip + 3, 230)
    .form(union(oval(lip + 3.5, 232, 2.5), poly(lip + 1, 233, lip + 6, 233, lip + 8, 246, lip - 1, 246)), 'barn', 4, {
      band: 1,
      edge: 1,
      texture: (x) => -(x & 1),
    });
}

function crown(s: Img): void {
  s.form(
    where(oval(MIDDLE, 54, 104, 34), (_, y) => y < 54),
    'wood',
    4,
    { band: 1, edge: 0, drop: 4 },
  ).fill(
    where(oval(MIDDLE, 54, 99, 30), (_, y) => y < 54),
    'wood',
    (x, y) => 2 - Number(!oval(MIDDLE, 55, 98, 29)(x, y)),
  );
  for (const x of [LEFT - 6, RIGHT + 6]) {
    s.form(union(box(x - 5, 47, 10, 5), box(x - 2, 42, 4, 6), limb(1, x, 28, x, 34)), 'wood', 3, { band: 1, edge: 0 })
      .form(oval(x, 38, 6), 'wood', 3, { edge: 0 })
      .ball(x, 38, 6, 6, 'wood', 2, 5);
  }
  board(s, [LEFT - 14, 56, WIDE + 28, 12], 'wood', 3);
  for (let x = LEFT - 12; x < RIGHT + 12; x += 6) s.form(box(x, 58, 4, 5), 'wood', 4, { band: 1, drop: 1 });
  board(s, [LEFT - 19, 51, WIDE + 38, 6], 'wood', 4, 2);
}

/** Bob's oak display cabinet, lined with green felt. */
export function paintCase(s: Img): void {
  s.shade(box(RIGHT + 12, 60, 9, 340)).form(box(LEFT - 12, 56, WIDE + 24, 344), 'wood', 3, { edge: 0 });
  for (let row = 0; row < ROWS; row++) shelf(s, TOP + row * BAY.h);
  for (const x of [LEFT - 12, RIGHT]) {
    board(s, [x, TOP, 12, FOOT - TOP], 'wood', 3);
    for (const flute of [3, 7]) panel(s, [x + flute, TOP + 8, 2, FOOT - TOP - 16], 'wood', 3);
  }
  crown(s);
  board(s, [LEFT - 16, FOOT, WIDE + 32, 5], 'wood', 4, 2);
  for (const x of [LEFT, MIDDLE + 4]) drawer(s, [x, FOOT + 10, WIDE / 2 - 4, 18], 'wood', 3);
  glassDoor(s);
}
