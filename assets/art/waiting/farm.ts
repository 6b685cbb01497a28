import type { Season } from '#shared/domain/calendar.ts';
import { DAY_CARD, DAY_SCENE } from '#shared/domain/day-scene.ts';
import { flyingBee } from '../closeup/flower-bed.ts';
import { cedar } from '../county/miniatures.ts';
import { stand as plant, whole } from '../land/canvas.ts';
import { clump, inBloom } from '../land/flowers.ts';
import { snowedOn } from '../land/snow.ts';
import { Img, key } from '../paint/img.ts';
import { fbm, rng } from '../paint/noise.ts';
import { box, limb, where } from '../paint/shapes.ts';
import { stacked } from '../pause/apiaries.ts';
import { stand } from '../pause/pasture.ts';
import { barn, farmhouse, windmill } from '../title/farmstead.ts';
import { hivePieces } from '../title/hive.ts';
import { farmland } from '../title/landscape.ts';

const { floor, round, sin } = Math;
const { w: WIDTH, h: HEIGHT, horizon: HORIZON } = DAY_SCENE;

/** The row of the title's painting at which its land meets the sky. */
const FARMLAND_HORIZON = 247;
const HOUSE = { x: 506, y: 72 };

const underSnow = (img: Img, season: Season): Img => (season === 'winter' ? snowedOn(img) : img);

/** The county, with its horizon on the given row and a near lawn below `ridge`. */
export function lawnBefore(s: Img, horizon: number, ridge: (x: number) => number): Img {
  s.stamp(farmland(), -72, horizon - FARMLAND_HORIZON);
  return lawn(s, ridge);
}

function lawn(s: Img, ridge: (x: number) => number): Img {
  s.fill(
    where(whole(s), (x, y) => y >= ridge(x)),
    'lawn',
    (x, y) => (y - ridge(x) < 1 ? 5 : 3.8 + (fbm(x / 36, y / 6, 2) - 0.5) * 1.7),
  );
  const r = rng(3);
  for (let i = 0; i < (s.w * s.h) / 110; i++) {
    const [x, y] = [floor(r(s.w)), floor(r(s.h))];
    if (y > ridge(x) + 3) s.grid(x, y, r.pick(['a.a .a.', 'a..a .a.a .aa.', 'a a']), { a: i % 2 ? 1 : -1 });
  }
  return s;
}

export function railFence(s: Img, left: number, right: number, foot: (x: number) => number): Img {
  for (let x = left; x <= right; x += 26) {
    if (x + 26 <= right)
      for (const up of [5, 11])
        s.form(limb(0.9, x, foot(x) - up, x + 26, foot(x + 26) - up), 'wood', 4, { band: 1, edge: 1 });
    s.form(box(x - 1, round(foot(x)) - 15, 3, 16), 'wood', 3, { band: 1, edge: 1 });
  }
  return s;
}

const rooster = (): Img =>
  new Img(18, 19)
    .grid(
      1,
      1,
      `..........r.r... ..........rrr... ..........ohhh.y .tt.......ohkhy. tTTt.....oohhh.y tT.Tt....oohhr.. t.tTt...ooohhr..
       ..tTTbbboooohh.. .tt.TbBBBooohb.. .t..bbBBBBobbb.. ....bbbBBbbbb... .....bbbbbbb.... ......bbbbb..... .......y.y......
       .......y.y...... .......yyyy.....`,
      key({ barn: '...brB', honey: '...ohy', teal: '.tT', shadow: 'k' }),
    )
    .outline(0);

/** The home place laid out along the day: the barn at cockcrow, the hives at noon and the house at bedtime. */
export function dayFarm(season: Season): Img {
  const ridge = (x: number): number => 116 + sin(x / 70 + 1) * 3;
  const s = lawnBefore(new Img(WIDTH, HEIGHT), HORIZON, ridge);
  stand(s, underSnow(barn(), season), 108, 118);
  stand(s, windmill(), 164, 116);
  cedar(cedar(s, 499, 115, 34), 485, 117, 24);
  s.stamp(underSnow(farmhouse(), season), HOUSE.x, HOUSE.y);
  railFence(s, -8, 70, () => 134).stamp(rooster(), 9, 102);
  railFence(s, 384, 462, (x) => ridge(x) + 10);
  const pieces = hivePieces();
  stand(s, underSnow(stacked(pieces, 'hive-', 0, ['deep']), season), 222, 143);
  stand(s, underSnow(stacked(pieces, 'hive-', 2, ['super', 'deep']), season), 284, 146);
  stand(s, underSnow(stacked(pieces, 'hive-', 1, ['deep']), season), 346, 142);
  for (const [i, x] of [8, 34, 62, 128, 154, 178, 392, 418, 446, 472, 548, 570].entries())
    plant(s, clump(inBloom(season, floor(i / 2)), season, i), x, HEIGHT + 8 + (i % 3) * 3);
  if (season !== 'winter')
    for (const [x, y] of [
      [186, 122],
      [244, 84],
      [316, 90],
      [378, 100],
    ] as const)
      flyingBee(s, x, y, x < 280);
  return s;
}

/** The farmhouse's windows, which the dark does not dim. */
export function lamplight(): Img {
  const [s, house] = [new Img(WIDTH, HEIGHT), farmhouse()];
  return s.each(
    where(whole(house), (x, y) => house.rampAt(x, y) === 'pane'),
    (x, y) => s.px(HOUSE.x + x, HOUSE.y + y, 'honey', house.stepAt(x, y) + 2),
  );
}

/** The ground on which a card's subject stands. */
export const cardGround = (): Img => lawnBefore(new Img(DAY_CARD.w, DAY_CARD.h), 26, (x) => 42 + sin(x / 24) * 1.5);

/** Grass that can be repeated downwards, for as far as a dialog needs. */
export const nearLawn = (): Img => lawn(new Img(WIDTH, 160), () => -4);

/** Flowers along the foot of a dialog, banked up at both ends. */
export function border(season: Season): Img {
  const [s, r] = [new Img(WIDTH, 64), rng(5)];
  for (const foot of [44, 58, 76])
    for (let x = r(14); x < WIDTH + 10; x += r(22, 32))
      if (foot > 78 - (Math.abs(x - WIDTH / 2) / 270) ** 3 * 38 - 3)
        plant(s, clump(inBloom(season, floor(x / 60 + r(1.4))), season, floor(x + foot)), x, foot + r(4));
  return s;
}
