import { VIGNETTE } from '#shared/domain/county.ts';
import { DAY_CARD } from '#shared/domain/day-scene.ts';
import { COUNTY_PLACE_IDS, type CountyPlaceId } from '#shared/maps/place.ts';
import { flyingBee } from '../closeup/flower-bed.ts';
import { VIGNETTES } from '../county/vignettes.ts';
import { smoker } from '../icons/gear.ts';
import { honeyFrame } from '../icons/woodenware.ts';
import { Img, key } from '../paint/img.ts';
import { stacked } from '../pause/apiaries.ts';
import { hivePieces } from '../title/hive.ts';

const card = (): Img => new Img(DAY_CARD.w, DAY_CARD.h);

export function icon(paint: (s: Img) => void): Img {
  const s = new Img(32, 32);
  paint(s);
  return s.outline();
}

function building(place: CountyPlaceId): Img {
  const s = new Img(VIGNETTE.w, VIGNETTE.h);
  VIGNETTES[place](s);
  return card().stamp(s, 29, 10);
}

const FLAGS = [
  ['barn', 4],
  ['wax', 7],
  ['teal', 3],
  ['honey', 4],
] as const;

/** Hung over a place on a day when something is on there. */
function bunting(): Img {
  const s = card();
  const sag = (x: number): number => Math.round(Math.abs(Math.sin((x / s.w) * Math.PI * 2)) * 6);
  for (let x = 0; x < s.w; x++) s.px(x, sag(x), 'wood', 1);
  for (let i = 0; i < 14; i++) {
    const [ramp, step] = FLAGS[i % FLAGS.length]!;
    s.grid(i * 8 + 1, sag(i * 8 + 4) + 1, 'aaaab aaaab .aab. .aab. ..b..', { a: [ramp, step], b: [ramp, step - 2] });
  }
  return s;
}

function warm(): Img {
  const pieces = hivePieces();
  const s = card().stamp(pieces['hive-stand']!, 36, 40).stamp(icon(honeyFrame), 46, -2);
  s.stamp(pieces['hive-deep-teal']!, 36, 21).stamp(icon(smoker), 14, 23);
  return flyingBee(flyingBee(s, 31, 8, true), 84, 11);
}

function foragers(): Img {
  const s = card().stamp(stacked(hivePieces(), 'hive-', 0, ['deep']), 42, 8);
  for (const [x, y] of [
    [16, 12],
    [29, 22],
    [20, 32],
    [37, 37],
  ] as const)
    flyingBee(s, x, y).grid(x + 3, y + 7, 'ab', key({ autumn: '....ba' }));
  return s;
}

/** What there is to wait for, each to be laid over the sky of its own hour. */
export const subjects = (): Record<string, Img> => ({
  bunting: bunting(),
  'at-warm': warm(),
  'at-foragers': foragers(),
  ...Object.fromEntries(COUNTY_PLACE_IDS.map((place) => [`at-${place}`, building(place)])),
});
