import type { Season } from '#shared/domain/calendar.ts';
import type { Img } from '../paint/img.ts';
import { snowedOn } from './snow.ts';

/** One picture, the frames of a loop, or nothing at all in that season. */
export type Look = Img | Img[] | null;

export interface Scenery {
  paint(season: Season): Look;
  shadow: 'lean' | 'building' | 'crown' | 'none';
}

export type Catalogue = Readonly<Record<string, Scenery>>;

export const framesOf = (look: Look): Img[] => (look ? [look].flat() : []);

/** Something that looks after its own winter. */
export const plant = (paint: Scenery['paint'], shadow: Scenery['shadow'] = 'lean'): Scenery => ({ paint, shadow });

/** Something that snow settles on. */
export const built = (paint: Scenery['paint'], shadow: Scenery['shadow'] = 'lean'): Scenery => ({
  paint: (season) => (season === 'winter' ? framesOf(paint(season)).map(snowedOn) : paint(season)),
  shadow,
});

export const building = (paint: Scenery['paint']): Scenery => built(paint, 'building');

export const variants = (names: readonly string[], make: (n: number) => Scenery): Catalogue =>
  Object.fromEntries(names.map((name, n) => [name, make(n)]));
