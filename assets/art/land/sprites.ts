import { SEASONS, type Season } from '#shared/domain/calendar.ts';
import { TILE_PX, type PlaceMap } from '#shared/maps/place.ts';
import { Img } from '../paint/img.ts';
import { blankLike, whole } from './canvas.ts';
import { bareGround } from './ground.ts';
import { groundIn } from './groundcover.ts';
import { blownLeaves, lateGreen } from './litter.ts';
import { framesOf, type Catalogue, type Scenery } from './scenery.ts';
import { castShadows, dropLitter } from './shadows.ts';
import { thawed } from './snow.ts';
import { survey, type Survey } from './survey.ts';

type Year = Record<Season, Img[]>;
type Sprites = Record<string, Img>;

const yearOf = (scenery: Scenery): Year => ({
  spring: framesOf(scenery.paint('spring')),
  summer: framesOf(scenery.paint('summer')),
  fall: framesOf(scenery.paint('fall')),
  winter: framesOf(scenery.paint('winter')),
});

const isSame = (a: Img, b: Img | undefined): boolean =>
  a.w === b?.w && a.h === b.h && a.ramp.every((ramp, i) => ramp === b.ramp[i] && (!ramp || a.step[i] === b.step[i]));

/** Cuts away empty margins, which would otherwise fill much of the sheet. */
function trimmed(img: Img): Img {
  let [left, top, right, bottom] = [img.w, img.h, 0, 0];
  img.each(whole(img), (x, y) => {
    if (!img.rampAt(x, y)) return;
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  });
  return new Img(right - left + 1, bottom - top + 1)
    .anchor(img.anchorX - left, img.anchorY - top)
    .stamp(img, -left, -top);
}

const named = (name: string, frames: readonly Img[]): [string, Img][] =>
  frames.length === 0
    ? [[name, new Img(1, 1)]]
    : frames.map((img, i) => [frames.length > 1 ? `${name}/${i}` : name, trimmed(img)]);

/** The honey step that each material takes when it is lit from within. */
const LIT: Readonly<Record<string, (step: number) => number>> = {
  glass: (step) => (step < 2 ? 4 : step > 3 ? 6 : 5),
  curtain: (step) => step - 2,
  lamp: (step) => step,
};

function glowOf(name: string, img: Img | undefined): [string, Img][] {
  if (!img?.ramp.some((ramp) => ramp === 'glass' || ramp === 'lamp')) return [];
  const glow = blankLike(img);
  glow.each(whole(img), (x, y) => {
    const light = LIT[img.rampAt(x, y) ?? ''];
    if (light) glow.px(x, y, 'honey', light(img.stepAt(x, y)));
  });
  return [[`${name}.glow`, trimmed(glow)]];
}

/** A winter without snow, for whatever the snow lay on. */
function bareOf(name: string, { winter, fall }: Year): [string, Img][] {
  const bare = winter.map((img, i) => thawed(img, fall[i] ?? fall[0]));
  if (bare.every((img, i) => isSame(img, winter[i]))) return [];
  return named(
    `${name}@bare`,
    bare.filter((img) => img.ramp.some(Boolean)),
  );
}

/** Summer goes by the plain name, and another season is named only where its shapes differ. */
function spritesOf(name: string, year: Year): [string, Img][] {
  const differs = (season: Season): boolean =>
    year[season].length !== year.summer.length || year[season].some((img, i) => !isSame(img, year.summer[i]));
  return [
    ...named(name, year.summer),
    ...SEASONS.filter(differs).flatMap((season) => named(`${name}@${season}`, year[season])),
    ...bareOf(name, year),
    ...glowOf(name, year.summer[0]),
  ];
}

export const seasonalSprites = (catalogue: Catalogue): Sprites =>
  Object.fromEntries(Object.entries(catalogue).flatMap(([name, scenery]) => spritesOf(name, yearOf(scenery))));

/** Paints what is peculiar to one place's ground, before the leaves and shadows fall on it. */
export type Retouch = (ground: Img, season: Season, land: Survey) => void;

/** Every prop that a map uses, and its ground in each season with their shadows on it. */
export function placeSprites(map: PlaceMap, catalogue: Catalogue, retouch?: Retouch): Sprites {
  const years = new Map(
    [...new Set(map.props.map(({ sprite }) => sprite))].map((name) => {
      const scenery = catalogue[name];
      if (!scenery) throw new Error(`The map "${map.id}" has a prop "${name}" that nothing paints`);
      return [name, yearOf(scenery)];
    }),
  );
  const land = survey(map);
  const bare = bareGround(map, land);
  const grounds = SEASONS.map((season): [string, Img] => {
    const things = map.props.flatMap(({ sprite, x, y }) =>
      years
        .get(sprite)!
        [season].slice(0, 1)
        .map((img) => ({ img, shadow: catalogue[sprite]!.shadow, x: x * TILE_PX, y: y * TILE_PX })),
    );
    const ground = groundIn(season, bare, land);
    retouch?.(ground, season, land);
    if (season === 'fall') blownLeaves(ground, land);
    dropLitter(ground, things, season);
    castShadows(ground, things, season);
    if (season === 'fall') lateGreen(ground);
    return [season === 'summer' ? 'ground' : `ground@${season}`, ground];
  });
  return Object.fromEntries([...grounds, ...[...years].flatMap(([name, year]) => spritesOf(name, year))]);
}
