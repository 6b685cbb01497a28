import { TILE_PX, type PlaceMap } from '#shared/maps/place.ts';
import { terrainAt, tilesOf, type TerrainKind } from '#shared/maps/terrain.ts';
import type { Img } from '../paint/img.ts';
import { fbm, hash, noise } from '../paint/noise.ts';
import { box } from '../paint/shapes.ts';

const { floor } = Math;

type KindAt = (x: number, y: number) => TerrainKind | undefined;

/** Street pavers in running bond. The joints stay faint so that the street stays quiet. */
function brick(g: Img, kindAt: KindAt, x: number, y: number): void {
  const row = floor(y / 6);
  const along = x + (row & 1) * 6;
  const column = floor(along / 12);
  const isLost = kindAt(column * 12 - hash(column, row, 1) * 40, y) === 'gravel';
  if (isLost) {
    g.px(x, y, 'gravel', 3 + +(noise(x / 9, y / 3) > 0.3));
    return;
  }
  // A gutter of headers runs along each kerb.
  const isGutter = kindAt(x, y - 12) === 'sidewalk' || kindAt(x, y + 8) === 'sidewalk';
  const wear = hash(column, row) * 0.5 + fbm(column / 7, row / 5, 3) * 0.6;
  const isBed = y % 6 === 5 && noise(x / 7, row, 2) < 0.7;
  const isJoint = isGutter
    ? x % 6 === 0 || !(kindAt(x, y - 11) === 'sidewalk' || kindAt(x, y + 7) === 'sidewalk')
    : isBed || (along % 12 === 0 && wear < 0.7);
  const shade = +(kindAt(x, y - 4) === 'sidewalk');
  if (isJoint) g.px(x, y, 'paver', 3 - +isGutter - shade);
  else g.px(x, y, 'paver', (isGutter || wear < 0.24 ? 3 : wear > 0.86 && y % 6 < 5 ? 5 : 4) - shade * 2);
}

function sidewalk(g: Img, kindAt: KindAt, x: number, y: number): void {
  const isEdge = (dx: number, dy: number): boolean => kindAt(x + dx, y + dy) !== 'sidewalk';
  if (kindAt(x, y + 8) === 'brick' || kindAt(x, y - 4) === 'brick') {
    const isFace = kindAt(x, y + 4) === 'brick';
    g.px(x, y, 'stone', x % 40 === 0 || isEdge(0, 1) || isEdge(0, -1) ? 2 : isFace ? 3 : 4 + +(noise(x / 6, y) > 0.4));
    return;
  }
  const isJoint = x % 32 === 0 || y % 28 === 8 || isEdge(-1, 0) || isEdge(1, 0) || isEdge(0, 1);
  const isCrack = hash(x >> 5, floor((y - 8) / 28), 4) > 0.8 && Math.abs(noise(x / 13, y / 11, 9) - 0.5) < 0.02;
  const stain = fbm(x / 14, y / 8, 11) + hash(x, y) * 0.1;
  if (isJoint && noise(x / 5, y / 5, 12) > 0.84) g.px(x, y, 'lawn', 3);
  else g.px(x, y, 'concrete', isJoint || isCrack ? 2 : stain > 0.82 || hash(x, y, 2) > 0.985 ? 3 : 4);
}

/** Limestone flags of uneven length, which break up raggedly into the lawn. */
function flagstone(g: Img, kindAt: KindAt, x: number, y: number): void {
  const row = floor(y / 16);
  const length = 18 + floor(hash(row, 7) * 3) * 5;
  const along = x + floor(hash(row, 3) * 20);
  const u = along % length;
  const v = y % 16;
  if (kindAt(x - u + length / 2, y) !== 'flagstone' || g.rampAt(x, y) === 'concrete') return;
  const tone = hash(floor(along / length), row, 8);
  const isJoint = u === 0 || v === 15 || ((u === 1 || u === length - 1) && (v === 0 || v === 14));
  if (isJoint && noise(x / 16, y / 12, 5) > 0.6) g.px(x, y, 'lawn', 3);
  else if (isJoint) g.px(x, y, 'limestone', 2);
  else g.px(x, y, 'limestone', 3 + +((v < 2 && u < length * tone) || noise(x / 7, y / 3, 6) + tone * 0.35 > 0.98));
}

export function pave(g: Img, { terrain }: PlaceMap): void {
  const kindAt: KindAt = (x, y) => terrainAt(terrain, floor(x / TILE_PX), floor(y / TILE_PX))?.kind;
  const lay = (kind: TerrainKind, overhang: number, paint: typeof brick): void => {
    for (const { x, y } of tilesOf(terrain, kind)) {
      g.each(box(x * TILE_PX - overhang, y * TILE_PX, TILE_PX + overhang * 2, TILE_PX), (i, j) =>
        paint(g, kindAt, i, j),
      );
    }
  };
  lay('brick', 0, brick);
  lay('sidewalk', 0, sidewalk);
  lay('flagstone', 16, flagstone);
}
