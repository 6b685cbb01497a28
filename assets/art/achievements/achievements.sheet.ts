import { SECRET_ACHIEVEMENTS, SHELVES, type AchievementId, type Shelf } from '#shared/domain/achievements.ts';
import { coloursOf, type Materials } from '#shared/domain/materials.ts';
import { Img } from '../paint/img.ts';
import { clamp } from '../paint/noise.ts';
import { box, limb, oval, smooth, union } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';
import { CLUES } from './clues.ts';
import { COMB } from './comb.ts';
import { HONEY } from './honey.ts';
import { MOUNTS } from './mounts.ts';
import { solid, type Picture } from './props.ts';
import { QUEENS } from './queens.ts';
import { TOWN } from './town.ts';
import { YEARS } from './years.ts';

const BADGE_PX = 64;

const PICTURES: Record<AchievementId, Picture> = { ...COMB, ...CLUES, ...QUEENS, ...YEARS, ...HONEY, ...TOWN };

const materials: Materials = {
  gold: ['honey:0', 'honey:2:6'],
  silver: ['stone:1:5', 'white:5'],
  bronze: ['wood:0', 'wood:2:6'],
  copper: 'skinFair',
};

const question: Picture = (s) =>
  solid(
    s,
    union(limb(2.8, ...smooth([24, 26, 25, 18, 40, 18, 41, 28, 32, 31, 32, 37], false)), oval(32, 45, 3.2)),
    'wax',
    7,
  );

function badge(shelf: Shelf, picture: Picture): Img {
  const s = new Img(BADGE_PX, BADGE_PX);
  picture(s, MOUNTS[shelf](s));
  return s;
}

/** The same badge struck in dull pewter, before its enamel. */
const pewter = (s: Img): Img =>
  s.each(box(0, 0, s.w, s.h), (x, y) => {
    const material = s.rampAt(x, y);
    if (!material) return;
    const colours = coloursOf(material, materials);
    const rgb = colours[clamp(s.stepAt(x, y), 0, colours.length - 1)]!;
    const brightness = 0.3 * (rgb >> 16) + 0.59 * ((rgb >> 8) & 255) + 0.11 * (rgb & 255);
    s.px(x, y, 'stone', [58, 105, 165, 228].filter((least) => brightness > least).length);
  });

export const sheet: Sheet = {
  output: 'files',
  materials,
  paint: () =>
    Object.fromEntries(
      (Object.keys(SHELVES) as Shelf[]).flatMap((shelf) =>
        SHELVES[shelf].flatMap((id) => [
          [id, badge(shelf, PICTURES[id])],
          [`${id}-locked`, pewter(badge(shelf, SECRET_ACHIEVEMENTS.includes(id) ? question : PICTURES[id]))],
        ]),
      ),
    ),
};
