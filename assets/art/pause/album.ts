import { PERSON_IDS, type PersonId } from '#shared/domain/people.ts';
import type { CountyPlaceId } from '#shared/maps/place.ts';
import { flowerBed } from '../closeup/flower-bed.ts';
import { VIGNETTES } from '../county/vignettes.ts';
import { Img } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { oval } from '../paint/shapes.ts';
import { CAST } from '../people/cast.ts';
import { paintFigure } from '../people/figure.ts';
import { posesOf } from '../people/poses.ts';
import { VIEWS } from '../people/view.ts';
import { place } from '../rooms/sitters.ts';
import { hexagon } from '../ui/controls.ts';
import { pasture } from './pasture.ts';

const HAUNTS: Record<PersonId, CountyPlaceId> = {
  bob: 'farmhouse',
  frank: 'cedar-bend',
  tanner: 'feed-supply',
  june: 'post-office',
  agnes: 'diner',
  harwick: 'county-road',
  darlene: 'grange-hall',
  walt: 'harmon-farm',
  kacey: 'community-garden',
  silas: 'cedar-bend',
  lloyd: 'timber-creek',
};

function snapshot(person: PersonId, seed: number): Img {
  const s = pasture(240, 72, 38, seed);
  const building = new Img(54, 44);
  VIGNETTES[HAUNTS[person]](building);
  s.shade(oval(158, 48, 30, 4))
    .stamp(building, 128, 10)
    .shade(oval(102, 66, 12, 3));
  place(s, paintFigure(CAST[person], posesOf(CAST[person]).idle[0]!, VIEWS.se), 100, 67);
  flowerBed(s, 0, 64 + seed, 76, (x) => 46 - x / 3);
  return flowerBed(s, 190 - seed, 240, 76, (x) => x / 3 - 38);
}

/** The corkboard of neighbors, and each of them outside a place where they are often found. */
export const album = (): Record<string, Img> => ({
  cork: new Img(48, 48).rect(0, 0, 48, 48, 'soil', (x, y) => 3 + Math.round((hash(x >> 1, y) - 0.52) * 1.22)),
  'gift-place': new Img(32, 32).fill(
    hexagon(16, 16, 14, 15),
    'wax',
    (x, y) => 5 - Number(!hexagon(17, 17, 14, 15)(x, y)),
  ),
  tack: new Img(9, 9).ball(4.5, 4.5, 3.2, 3.2, 'barn', 2, 5).px(3, 3, 'wax', 7).outline(1, 0),
  ...Object.fromEntries(PERSON_IDS.map((person, i) => [`haunt-${person}`, snapshot(person, i)])),
});
