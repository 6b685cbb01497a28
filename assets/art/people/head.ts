import { key, type Img, type Key } from '../paint/img.ts';
import { box, limb, oval, poly, union, where } from '../paint/shapes.ts';
import { contour } from './contour.ts';
import { FACE, FEATURES } from './faces.ts';
import { HAIR } from './hair.ts';
import type { Look, Paint } from './look.ts';
import { paintUpdo } from './updo.ts';
import type { Point, View } from './view.ts';

/** `x` is the middle of the head and `y` the top of the skull. */
type Hat = (s: Img, at: Point, paint: Paint, view: View) => void;

const HATS: Record<NonNullable<Look['hat']>['kind'], Hat> = {
  wide(s, [x, y], [felt, step], view) {
    const crown = where(
      union(oval(x, y - 3, 6.4, 3), box(x - 7, y - 3, 14, 4), oval(x, y, 7, 2)),
      (_, at) => at < y + 2,
    );
    const brim = oval(x + Math.round(view.across * 0.6), y + 1, 13.8, 3.2);
    s.form(brim, felt, step, {
      band: 0,
      texture: (i, j) => -Number(!brim(i, j + 1) || (i > x + 4 && i < x + 11 && j < y + 2)),
    });
    contour(
      s,
      where(crown, (_, j) => j < y),
      felt,
      step - 2,
    )
      .form(crown, felt, step, { band: 2 })
      .fill(
        where(crown, (i, j) => !crown(i, j + 2)),
        'teal',
        (i) => (i < x + 3 ? 3 : 2),
      );
  },
  'seed-cap'(s, [x, y], [cloth, step], { across, out }) {
    const peak = oval(x + across * 6.5, y + 2.5 + out * 0.4, 7.2 - across * 2.4, 1.6);
    const bill = (): Img => contour(s, peak, cloth, 1).form(peak, cloth, step + 1, { band: 1, rim: 0 });
    if (out < 0) bill();
    s.form(
      where(union(oval(x, y + 1, 8, 6), box(x - 6 + across, y - 4, 11, 4)), (_, j) => j < y + 3 + Number(out < 0)),
      cloth,
      step,
      { band: 3 },
    );
    if (out < 0)
      s.grid(x - 2 - Math.round(across * 4), y + 1, '.aa. abba cccc', key({ white: '...b', [cloth]: '.a..c' }));
    else {
      s.grid(
        x - 3 + Math.round(across * (out ? 4 : 7)),
        y - 3,
        out ? '.wwww. wwyyww wgyygw wwggww' : 'ww. wwy wgy wwg',
        key({ wax: '......w', honey: '....y', leaf: '...g' }),
      );
      bill();
    }
  },
  bucket(s, [x, y], [cloth, step]) {
    s.form(poly(x - 8, y, x + 8, y, x + 12, y + 5, x + 7, y + 4, x - 7, y + 4, x - 12, y + 5), cloth, step - 1)
      .form(poly(x - 6, y - 5, x + 6, y - 5, x + 8, y + 1, x - 8, y + 1), cloth, step)
      .rect(x - 8, y, 16, 1, 'autumn', 3);
  },
  stockman(s, [x, y], [straw, step]) {
    s.form(poly(x - 5, y - 7, x, y - 5, x + 5, y - 7, x + 7, y + 1, x - 7, y + 1), straw, step)
      .rect(x - 7, y - 1, 14, 2, 'soil', 1)
      .form(limb(1.5, x - 13, y - 1, x - 10, y + 2, x, y + 3, x + 10, y + 2, x + 13, y - 1), straw, step, {
        band: 1,
      });
  },
  campaign(s, [x, y], [felt, step]) {
    s.form(oval(x, y + 2, 12.6, 2), felt, step, { band: 1 })
      .form(poly(x, y - 8, x + 5, y - 4, x + 7, y + 2, x - 7, y + 2, x - 5, y - 4), felt, step, { band: 3 })
      .rect(x - 7, y, 14, 1, 'soil', 0);
  },
  'flat-cap'(s, [x, y], [tweed, step], { across, out }) {
    const peak = (): Img =>
      s.form(oval(x + across * 5, y + 2.6 + out * 0.4, 6.8 - across, 1.5), tweed, step - 1, { band: 0 });
    peak();
    s.form(
      where(
        union(oval(x + across * 1.5, y + 0.5, 9.4, 3), oval(x - across, y + 1, 7.6, 4.6)),
        (_, j) => j < y + 3 + Number(out < 0),
      ),
      tweed,
      step,
      {
        texture: (i, j) => Number((i - x + (j - y) * 2 + 40) % 4 === 0 && j < y + 1),
      },
    );
  },
};

export function paintHead(s: Img, look: Look, view: View, [x, y]: Point, blink: boolean): void {
  const { skin, hair } = look;
  const eyes: Key = blink
    ? { l: [skin, 4], w: [skin, 3], k: [skin, 3], v: [skin, 0], i: [skin, 0] }
    : { l: [skin, 0], w: ['white', 5], k: ['shadow', 0], v: ['white', 4], i: look.eyes };
  const paints: Key = {
    ...key({ [skin]: 'abcdef', [hair.colour]: '.1234', honey: '...G.g' }),
    B: [hair.colour, 2],
    p: [skin, 3],
  };
  if (view.out >= 0) paintUpdo(s, hair, view, [x, y]);
  s.shade(oval(x + view.across, y + 13, 6, 3.4))
    .grid(x - 8, y, FACE[view.facing], { ...paints, ...eyes })
    .grid(x - 9, y - 3, HAIR[hair.cut][view.facing], paints);
  if (view.out < 0) paintUpdo(s, hair, view, [x, y]);
  for (const feature of look.features) {
    s.grid(x - 8, y, FEATURES[feature][view.facing] ?? '', { ...paints, w: ['white', 5] });
  }
  if (look.hat) HATS[look.hat.kind](s, [x, y], look.hat.paint, view);
}

/** Black mesh that hangs from the brim to a hoop. The ground shows through it. */
export function paintVeil(s: Img, [x, y]: Point, sway: number, view: View): void {
  const hoop = (i: number): number =>
    y + 11 + Math.round(5.4 * Math.sqrt(Math.max(0, 1 - ((i + 0.5 - x - sway) / 12.4) ** 2)));
  const mesh = where(
    poly(
      x - 11,
      y + 3,
      x + 11,
      y + 3,
      x + 12 + sway,
      y + 12,
      x + 12 + sway,
      y + 18,
      x - 12 + sway,
      y + 18,
      x - 12 + sway,
      y + 12,
    ),
    (i, j) => j <= hoop(i),
  );
  s.each(mesh, (i, j) => {
    const under = s.rampAt(i, j);
    const isThread = (i - x + j - y) % 2 === 0;
    const isOverFace = view.out >= 0 && Math.abs(i + 0.5 - x - view.across * 3) < 8 - view.across * 1.5;
    if (j > Math.min(hoop(i) - 1, hoop(i - 1), hoop(i + 1))) s.px(i, j, 'white', i < x + 6 ? 5 : 3).shift(i, j + 1, -1);
    else if (under && (j < y + 5 || isOverFace)) return;
    else if (!mesh(i - 1, j) || !mesh(i + 1, j)) s.px(i, j, 'stone', i < x ? 2 : 1);
    else if (isThread && under) s.shift(i, j, -1);
    else if (isThread) s.px(i, j, 'stone', i < x - 8 && j < y + 10 ? 4 : 2);
  });
}
