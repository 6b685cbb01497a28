import { VIGNETTE } from '#shared/domain/county.ts';
import { coloursOf } from '#shared/domain/materials.ts';
import { PERSON_IDS } from '#shared/domain/people.ts';
import { COUNTY_PLACE_IDS, type CountyPlaceId } from '#shared/maps/place.ts';
import { blankLike, whole } from '../land/canvas.ts';
import { Img } from '../paint/img.ts';
import { clamp } from '../paint/noise.ts';
import { oval } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';
import { CAST, HAIR_COLOURS } from '../people/cast.ts';
import { paintFigure } from '../people/figure.ts';
import { collarHeight } from '../people/limbs.ts';
import type { Look } from '../people/look.ts';
import { posesOf } from '../people/poses.ts';
import { VIEWS } from '../people/view.ts';
import { countyPaper } from './paper.ts';
import { VIGNETTES } from './vignettes.ts';

const FACE_PX = 24;
const COLLAR_ROW = 20;

function vignette(place: CountyPlaceId): Img {
  const s = new Img(VIGNETTE.w, VIGNETTE.h).form(oval(27, 36, 26, 7), 'grass', 4, { band: 1 });
  VIGNETTES[place](s);
  return s;
}

function lightness(img: Img, x: number, y: number): number {
  const ramp = img.rampAt(x, y);
  if (!ramp) return 1;
  const colours = coloursOf(ramp);
  const colour = colours[clamp(img.stepAt(x, y), 0, colours.length - 1)]!;
  return (0.3 * (colour >> 16) + 0.6 * ((colour >> 8) & 255) + 0.1 * (colour & 255)) / 255;
}

/** The same picture before it is painted: a line where the tone drops, and hatching where it is dark. */
function pencilled(img: Img): Img {
  const s = blankLike(img);
  return s.each(whole(img), (x, y) => {
    if (!img.rampAt(x, y)) return;
    const tone = lightness(img, x, y);
    const beside = Math.max(
      lightness(img, x - 1, y),
      lightness(img, x + 1, y),
      lightness(img, x, y - 1),
      lightness(img, x, y + 1),
    );
    if (beside - tone > 0.24) s.px(x, y, 'stone', tone < 0.3 ? 3 : 4);
    else if (tone < 0.5 && (x + y) % 3 === 0) s.px(x, y, 'stone', 4);
    else s.px(x, y, 'wax', 6);
  });
}

/** A head on a round token. */
export function face(look: Look, rim: string): Img {
  const pose = posesOf(look).idle[0]!;
  const figure = paintFigure(look, pose, VIEWS.s);
  const collar = figure.anchorY - collarHeight(look, pose) + (look.build.stoop >> 1);
  const middle = FACE_PX / 2;
  const s = new Img(FACE_PX, FACE_PX).form(oval(middle, middle, middle - 1), rim, 4, { edge: 0, band: 1 });
  return s.each(oval(middle, middle, middle - 2), (x, y) => {
    const [i, j] = [x - middle + figure.anchorX, y + collar - COLLAR_ROW];
    const ramp = figure.rampAt(i, j);
    if (ramp) s.px(x, y, ramp, figure.stepAt(i, j));
  });
}

const pin = (ramp: string): Img =>
  new Img(9, 13)
    .rect(4, 7, 1, 5, 'stone', 2)
    .form(oval(4.5, 4.5, 3.4), ramp, 4, { edge: 1, band: 1 })
    .px(3, 3, 'wax', 7);

const bench = (): Img =>
  new Img(24, 16)
    .form(oval(12, 13, 12, 3), 'grass', 4, { band: 1 })
    .rect(4, 1, 2, 13, 'wood', 1)
    .rect(18, 1, 2, 13, 'wood', 1)
    .rect(3, 2, 18, 5, 'wood', (_, y) => [5, 4, 1, 5, 3][y - 2]!)
    .rect(2, 8, 20, 3, 'wood', (_, y) => [5, 4, 2][y - 8]!)
    .form(oval(7, 7, 3, 2), 'barn', 4, { band: 1 });

export const sheet: Sheet = {
  output: 'files',
  materials: HAIR_COLOURS,
  paint: () => ({
    paper: countyPaper(),
    bench: bench(),
    pin: pin('barn'),
    'pin-sketch': pin('stone'),
    ...Object.fromEntries(PERSON_IDS.map((person) => [`face-${person}`, face(CAST[person], 'teal')])),
    ...Object.fromEntries(
      COUNTY_PLACE_IDS.flatMap((place) => [
        [place, vignette(place)],
        [`${place}-sketch`, pencilled(vignette(place))],
      ]),
    ),
  }),
};
