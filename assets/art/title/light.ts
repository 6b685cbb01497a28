import type { ScenerySeason } from '#shared/domain/scenery-season.ts';
import { coloursOf, type Materials } from '#shared/domain/materials.ts';
import { PALETTE } from '#shared/domain/palette.ts';
import { SEASON_MATERIALS } from '#shared/domain/seasons.ts';
import { whole } from '../land/canvas.ts';
import { Img } from '../paint/img.ts';
import { clamp } from '../paint/noise.ts';

const GREEN: Materials = {
  haze: ['teal:2:4', 'snow:2'],
  grove: 'leaf',
  crop: ['soil:0', 'straw:1:6'],
  pane: 'water',
  town: 'snow',
};

const DISTANCE: Record<ScenerySeason, Materials> = {
  spring: { ...GREEN, crop: ['soil:0', 'soil:0:4'] },
  summer: GREEN,
  fall: { ...GREEN, haze: ['stone:3:4', 'stone:5', 'snow:2'], grove: ['autumn:1:6'] },
  bare: { ...GREEN, haze: ['stone:3:4', 'stone:5', 'snow:2'], grove: ['stone:1:4'], crop: ['soil:0', 'soil:0:4'] },
  winter: {
    ...GREEN,
    haze: ['stone:3:4', 'snow:3', 'snow:2'],
    grove: ['stone:1:4', 'snow:3'],
    path: ['snow:0', 'snow'],
    crop: ['snow:0', 'snow'],
  },
};

const PLACE_IN_PALETTE = new Map(
  Object.keys(PALETTE).flatMap((ramp) => coloursOf(ramp).map((colour, step) => [colour, [ramp, step] as const])),
);

function repaint(
  img: Img,
  season: ScenerySeason,
  paint: (colour: number, material: string) => readonly [string, number],
): Img {
  const materials = { ...SEASON_MATERIALS[season], ...DISTANCE[season] };
  const ramps = new Map(
    [...new Set(img.ramp)].map((material) => [material, material ? coloursOf(material, materials) : []]),
  );
  const painted = new Img(img.w, img.h);
  return painted.each(whole(img), (x, y) => {
    const material = img.rampAt(x, y);
    const colours = ramps.get(material);
    if (material && colours)
      painted.px(x, y, ...paint(colours[clamp(img.stepAt(x, y), 0, colours.length - 1)]!, material));
  });
}

/** Settles a season's materials into the palette's own ramps, so that several seasons can share a sheet. */
export const byDay = (img: Img, season: ScenerySeason): Img =>
  repaint(img, season, (colour) => PLACE_IN_PALETTE.get(colour)!);

const MOONLIT = [
  ['shadow', 0],
  ['leaf', 0],
  ['leaf', 0],
  ['water', 1],
  ['water', 1],
  ['teal', 1],
  ['teal', 1],
  ['water', 2],
  ['water', 2],
  ['water', 3],
] as const;

/** Moonlight keeps only how bright a thing is. The windows are lit. */
export const byNight = (img: Img, season: ScenerySeason): Img =>
  repaint(img, season, (colour, material) => {
    const brightness = ((colour >> 16) * 0.3 + ((colour >> 8) & 255) * 0.59 + (colour & 255) * 0.11) / 256;
    if (material === 'haze' || material === 'town') return ['water', 1];
    return material === 'pane' ? ['honey', 5] : MOONLIT[clamp(Math.floor(brightness * 11 - 1), 0, 9)]!;
  });
