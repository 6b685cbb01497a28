import type { Season } from '#shared/domain/calendar.ts';
import { key, type Img } from '../paint/img.ts';
import { rng, type Rng } from '../paint/noise.ts';
import { limb, smooth } from '../paint/shapes.ts';
import { canvas, stand } from './canvas.ts';

const { round } = Math;

function stalk(r: Rng, dry: boolean): Img {
  const s = canvas(40, 66);
  const top = round(r(2, 17));
  const lean = r(-3, 3) * (dry ? 1.7 : 1);
  const tone = r(-0.5, 0.5);
  const at = (y: number): number => 20 + lean * (1 - y / 64);
  s.fill(limb(1, at(64), 64, at(top + 6), top + 6), 'corn', (_, y) => 4 - y / 22);
  for (let y = 58 - r(5), side = r() < 0.5 ? 1 : -1; y > top + 11; y -= r(4, 8), side = -side) {
    const reach = r(8, 15);
    const rise = r(6, 14);
    const droop = dry ? r(-2, 9) : r(-rise, 1);
    const leaf = limb(
      r(1.3, 1.8),
      ...smooth([at(y), y, at(y) + side * reach * 0.55, y - rise, at(y) + side * reach, y + droop], false),
    );
    s.form(leaf, 'corn', round(6 - y / 12.5 - side * 0.4 + tone), { band: 1, rim: 0 });
  }
  if (r() < 0.45) s.form(limb(1.6, at(36) + 2, top + 31, at(36) + 5, top + 25), dry ? 'gold' : 'straw', 5, { band: 1 });
  const tassel = r.pick([
    '...a... a..a..a .a.a.b. ..bab.. ...b... ...b...',
    '....a.. .a.a... ..aa.ab ...bb.. ...b... ...b...',
  ]);
  return s.outline(1, 1).grid(at(top) - 3, top, tassel, key({ wax: '....ba' }), r() < 0.5);
}

function seedling(r: Rng): Img {
  const sprouts = [
    'aa.....a. .aab.aab. ..babab.. ...bbb... ....bc... ....bc...',
    '....a.... .aa.a.bb. a.baab..c ...bbc... ....c....',
    '.....aa.. aaa.aab.. ..baab... ...abbbc. .bbbc...c b..bc.... ...bc....',
    '..a..a. ..abab. ...bb.. ...bc..',
  ];
  const sprout = r.pick(sprouts);
  return canvas(11, 9).grid(1, 8 - sprout.split(' ').length, sprout, key({ corn: '...cba' }), r() < 0.5);
}

function stubble(r: Rng): Img {
  const s = canvas(16, 16);
  const top = r(3, 9);
  const tip = 8 + r(-2, 2);
  s.line('corn', 2, 9, 14, tip + 1, top).line('corn', 4, 8, 14, tip, top);
  return r() < 0.4 ? s.line('corn', 3, tip, top, tip + r(-7, 7), top + 5) : s;
}

/** A tile of corn: no two plants alike. */
export function corn(season: Season, seed: number): Img {
  const r = rng(seed + 90);
  const s = canvas(72, 86);
  const isTall = season === 'summer' || season === 'fall';
  for (const y of isTall ? [0] : [-16, 0]) {
    for (const x of season === 'winter' ? [-8, 8] : [-11, 0, 11]) {
      const one = season === 'spring' ? seedling(r) : season === 'winter' ? stubble(r) : stalk(r, season === 'fall');
      if (r() > 0.06) stand(s, one, s.anchorX + x + r(-3, 3), s.anchorY + y + r(-1, 1));
    }
  }
  return s;
}
