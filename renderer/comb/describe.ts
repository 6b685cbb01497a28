import type { Reading } from '#shared/contracts/inspection.ts';
import { CellLook, COLUMNS, type CombFace } from '#shared/domain/comb.ts';
import { SIGN_OF_LOOK, type Oddities } from '#shared/domain/signs.ts';
import { formatList, t } from '../text/index.ts';
import { kindOf, type Region, regionsOf } from './regions.ts';

const IDS = new Map<number, string>(Object.entries(CellLook).map(([id, look]) => [look, id]));

/** A sign of sickness is only ever told by its appearance, and anything else is until the player has learned its name. */
function wordsFor(
  { look, detail }: Pick<Region, 'look' | 'detail'>,
  named: readonly CellLook[],
  count: number,
): string {
  const manner = named.includes(look) && !SIGN_OF_LOOK.has(look) ? 'named' : 'plain';
  return t(`describe.${manner}.${IDS.get(look)}`, { count, detail: String(detail) });
}

export const describeCell = (face: CombFace, cell: number, named: readonly CellLook[]): string =>
  wordsFor(kindOf(face, cell), named, 1);

export const cellPlace = (cell: number): string =>
  t('describe.cell', { row: Math.floor(cell / COLUMNS) + 1, column: (cell % COLUMNS) + 1 });

/** A side is described again each time that the pointer moves over it. */
const surveyed = new WeakMap<CombFace, Region[]>();

/** What the eye sees on a side, and where. It gives no numbers. */
export function describeFace(face: CombFace, named: readonly CellLook[]): string {
  const regions = surveyed.get(face) ?? regionsOf(face);
  surveyed.set(face, regions);
  return regions
    .map(({ shape, place, gappy, cells, ...kind }, i) =>
      t('describe.region', {
        shape: shape === 'ring' && regions[i - 1]?.shape === 'ring' ? 'outerRing' : shape,
        what: wordsFor(kind, named, cells.length),
        where: t('describe.place', { place }),
        gappy: String(gappy),
      }),
    )
    .join(' ');
}

const CROWDS = [1, 80, 500];

/** The bees that walk on a side, leaving out the queen, who has to be found. */
export function describeBees({
  workers,
  drones,
  oddities,
}: {
  workers: number;
  drones: number;
  oddities: Oddities;
}): string {
  const odd = Object.entries(oddities).flatMap(([kind, count]) => (count > 0 ? [t(`describe.odd.${kind}`)] : []));
  const crowd = t('describe.bees', { crowd: String(CROWDS.filter((least) => workers >= least).length) });
  const others = [...(drones > 0 ? [t('describe.odd.drones')] : []), ...odd];
  return others.length > 0 ? `${crowd} ${t('describe.among', { others: formatList(others) })}` : crowd;
}

/** The words and figures that the player's level gives them. */
export const describeReading = ({ words, figures }: Reading): string =>
  [...words.map((word) => t(word)), ...figures.map(({ label, value }) => `${t(label)}: ${t(value)}.`)].join(' ');
