import { Container, Graphics, Sprite } from 'pixi.js';
import { COMB_WIDTH, COMB_ZOOMS, combHeight, LENS_RADIUS, LENS_REACH } from '#shared/domain/combArt.ts';
import { PALETTE } from '#shared/domain/palette.ts';
import { combTexture, woodSprites, type Point } from '../../../comb/index.ts';
import { beeLayer } from '../bees/layer.ts';
import type { Art } from './art.ts';
import type { HeldSide } from './heldSide.ts';

const ZOOM = COMB_ZOOMS.loupe;

/** The whole comb at this size would be 21 million pixels, so it is painted in squares as the lens comes to them. */
const TILE = 256;
const MOST_TILES = 48;

export interface Lens {
  view: Container;
  look(side: HeldSide, at: Point): void;
}

/** The loupe, with its middle on its origin. */
export function lens(art: Art): Lens {
  const comb = new Container({ scale: 1 / ZOOM });
  const wood = new Container({ scale: 1 / COMB_ZOOMS.large });
  const bees = beeLayer(art.loupeBees, 'loupe');
  const magnified = new Container({ scale: ZOOM, children: [comb, wood, bees.view] });
  const disc = (): Graphics => new Graphics().circle(0, 0, LENS_RADIUS + 3).fill(PALETTE.leaf[0]);
  const edge = disc();
  const glass = new Container({ children: [magnified, edge], mask: edge });
  const shadow = new Sprite({ texture: art.props('loupe'), x: 16, y: 22, tint: PALETTE.shadow[1], alpha: 0.55 });
  const rimShade = new Graphics()
    .arc(4, 5, LENS_RADIUS, 2.3, 5.6)
    .stroke({ color: PALETTE.shadow[0], width: 16, alpha: 0.35 });
  const view = new Container({ children: [shadow, disc(), glass, rimShade, new Sprite(art.props('loupe'))] });
  const tiles = new Map<string, Sprite>();
  let shown: HeldSide | undefined;

  function keepTiles(count: number): void {
    for (const [key, tile] of [...tiles].slice(0, Math.max(0, tiles.size - count))) {
      tile.destroy();
      tiles.delete(key);
    }
  }

  function paintTile({ cells, lifted }: HeldSide, x: number, y: number): Sprite {
    const width = Math.min(TILE, COMB_WIDTH * ZOOM - x);
    const height = Math.min(TILE, combHeight(lifted.face.depth) * ZOOM - y);
    const texture = combTexture(art.cells, cells, 'loupe', { x, y, width, height });
    return comb.addChild(new Sprite({ texture, x, y })).once('destroyed', () => texture.destroy(true));
  }

  const tilesAlong = (middle: number, extent: number): number[] => {
    const first = Math.floor(Math.max(0, middle * ZOOM - LENS_RADIUS) / TILE);
    const end = Math.ceil(Math.min(extent * ZOOM, middle * ZOOM + LENS_RADIUS) / TILE);
    return Array.from({ length: end - first }, (_, i) => (first + i) * TILE);
  };

  return {
    view,
    look(side, at) {
      const { depth } = side.lifted.face;
      if (side !== shown) {
        keepTiles(0);
        for (const bar of wood.removeChildren()) bar.destroy();
        wood.addChild(...woodSprites(art.wood, 'large', depth));
        shown = side;
      }
      for (const tile of tiles.values()) tile.visible = false;
      for (const y of tilesAlong(at.y, combHeight(depth))) {
        for (const x of tilesAlong(at.x, COMB_WIDTH)) {
          const key = `${x},${y}`;
          const tile = tiles.get(key) ?? paintTile(side, x, y);
          tile.visible = true;
          // Putting it back at the end keeps the map in order of last use.
          tiles.delete(key);
          tiles.set(key, tile);
        }
      }
      keepTiles(MOST_TILES);
      magnified.position.set(-Math.round(at.x * ZOOM), -Math.round(at.y * ZOOM));
      const reach = LENS_REACH + 60;
      bees.show(side.crawl.bees.filter(({ x, y }) => Math.abs(x - at.x) < reach && Math.abs(y - at.y) < reach));
    },
  };
}
