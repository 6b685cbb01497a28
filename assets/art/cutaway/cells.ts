import type { Depth } from '#shared/domain/comb.ts';
import { cutHeight, cutWidth, HEX_COLUMNS, HEX_ROWS, hexCentre, type CutawaySize } from '#shared/domain/cutaway.ts';
import { hexagon, seam } from '../closeup/surfaces.ts';
import { LIQUID } from '../honey/liquid.ts';
import { Img } from '../paint/img.ts';
import { noise } from '../paint/noise.ts';
import { box, oval, shape, where, type Shape } from '../paint/shapes.ts';
import { isSoft } from '../paint/soft.ts';

/** Each row of a small cell's mouth, as the pixels left off its ends. */
const MOUTHS: Readonly<Record<number, readonly number[]>> = {
  10: [3, 1, 0, 0, 0, 0, 0, 0, 1, 3],
  8: [2, 1, 0, 0, 0, 0, 1, 2],
  6: [1, 0, 0, 0, 1],
};

const mouthOf = ({ across }: CutawaySize): Shape =>
  shape((x, y) => x >= (MOUTHS[across]![y] ?? across) && x < across - 1 - MOUTHS[across]![y]!, [0, 0, across, across]);

function small(size: CutawaySize, paint: (img: Img, mouth: Shape, middle: number) => unknown): Img {
  const img = new Img(size.across, size.across + 1);
  paint(img, mouthOf(size), (size.across - 1) / 2);
  return img.anchor(size.across >> 1, size.across >> 1);
}

/** A sheet of empty comb. `dim` is for comb that the keeper has not seen into. */
export function emptyComb(size: CutawaySize, depth: Depth, dim: boolean): Img {
  const [w, h] = [cutWidth(size), cutHeight(size, depth)];
  const wall = (depth === 'super' ? 5 : 4) - 2 * Number(dim);
  const img = new Img(w, h).rect(
    11,
    4,
    w - 22,
    h - 8,
    'wax',
    (x, y) => wall - Number(!dim && noise(x / 23, y / 15, h) > 0.62),
  );
  const hollow = small(size, (cell, mouth) =>
    cell.fill(mouth, 'wood', (x, y) =>
      Math.max(0, wall - 2 - Number(!mouth(x - 1, y - 1) || !mouth(x, y - 2)) + Number(dim)),
    ),
  );
  for (let hex = 0; hex < HEX_ROWS[depth] * HEX_COLUMNS; hex++) {
    const [x, y] = hexCentre(size, hex);
    img.stamp(hollow, x - hollow.anchorX, y - hollow.anchorY);
  }
  return img;
}

/** Honey and cappings are in pale wax, to be tinted. */
export function smallCells(size: CutawaySize): Record<string, Img> {
  const wet = (level: number): Img =>
    small(size, (img, mouth) => {
      const pool = where(mouth, (_, y) => y >= Math.floor(size.down * (1 - level)));
      img.fill(pool, 'wax', (x, y) => (level === 1 && !mouth(x - 1, y - 1) ? 4 : mouth(x + 1, y + 1) ? 6 : 7));
    });
  return {
    foundation: small(size, (img, mouth) => img.fill(mouth, 'wax', (x, y) => (mouth(x - 1, y - 1) ? 6 : 5))),
    'wet/0': wet(0.34),
    'wet/1': wet(0.62),
    'wet/2': wet(1),
    glint: small(size, (img, _, middle) => img.rect(2, Math.floor(middle) - 1, 1, size.across > 6 ? 2 : 1, 'wax', 7)),
    cap: small(size, (img, mouth) => img.form(mouth, 'wax', 6, { band: 1 })),
    'cap-wax': small(size, (img, mouth, middle) => {
      const rim = where(box(0, 0, img.w, img.h), (x, y) => !mouth(x, y) && (mouth(x - 1, y) || mouth(x, y - 1)));
      img.fill(rim, 'wax', 4).rect(Math.floor(middle) - 1, 2, size.across >> 2, 1, 'wax', 7);
    }),
    larva: small(size, (img, _, middle) => {
      const hole = oval(middle + 1.6, middle + 0.5, size.across / 4, size.across / 10);
      img.form(
        where(oval(middle, middle + 0.5, size.across * 0.33), (x, y) => !hole(x, y)),
        'white',
        5,
        { band: 1 },
      );
    }),
    brood: small(size, (img, mouth) => img.form(mouth, 'soil', 3, { band: 1 })),
    bread: small(size, (img, mouth) =>
      img.form(mouth, 'autumn', 4, { band: 1, texture: (x, y) => -Number((x + y * 2) % 4 === 0) }),
    ),
  };
}

const BIG = { radius: 29, wall: 4 } as const;
const bigCanvas = (): Img => new Img(64, 64).anchor(32, 32);
const BIG_MOUTH = hexagon(32, 32, BIG.radius - BIG.wall);

/** One cell, close up. */
export const bigCell = (): Img =>
  isSoft()
    ? bigCanvas().form(hexagon(32, 32, BIG.radius), 'wax', 5, { edge: 3, rim: 2 })
    : bigCanvas()
        .form(hexagon(32, 32, BIG.radius), 'wax', 5, { edge: 1, rim: 2 })
        .fill(BIG_MOUTH, 'wax', (x, y) =>
          !BIG_MOUTH(x - 3, y - 4)
            ? 1
            : y > 34 + Math.abs(x - 32) * -0.58 && Math.abs(x - 32) < (y - 34) / 0.58
              ? 3
              : x < 32
                ? 2
                : 3 - ((x + y) & 1),
        );

export const bigHoney = (): Img =>
  bigCanvas().fill(BIG_MOUTH, LIQUID, (x, y) => Math.max(1, seam(4.2 - Math.hypot(x - 37, y - 42) / 13, x, y)));

export const bigShine = (): Img =>
  bigCanvas()
    .fill(box(16, 25, 2, 10), 'wax', 7)
    .fill(box(16, 37, 2, 2), 'wax', 7);

/** A capping closes from the rim inward. At stage 3 it is sealed. */
export const bigCap = (stage: number): Img =>
  bigCanvas().form(
    where(BIG_MOUTH, (x, y) => stage === 3 || Math.hypot(x - 32, y - 32) + noise(x / 4, y / 4) * 3 > 19 - stage * 5.5),
    'wax',
    6,
    { rim: 2, texture: (x, y) => Number(noise(x / 3, y / 3, 4) > 0.7) - Number(noise(x / 4, y / 2, 9) > 0.76) },
  );

export function cobweb(): Img {
  const img = new Img(26, 26);
  const at = (spoke: number, far: number): number[] => [Math.cos(spoke * 0.52) * far, Math.sin(spoke * 0.52) * far];
  for (const spoke of [0, 1, 2, 3]) img.line('white', 3, 0, 0, ...at(spoke, 24));
  for (const far of [8, 14, 20])
    img.line('white', 4, ...[0, 0.5, 1, 1.5, 2, 2.5, 3].flatMap((spoke) => at(spoke, far - (spoke % 1) * 3)));
  return img;
}
