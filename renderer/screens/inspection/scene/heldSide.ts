import type { Container } from 'pixi.js';
import type { LiftedView } from '#shared/contracts/inspection.ts';
import { buildFrame, layOut, seedOfSide, type PlacedCell } from '../../../comb/index.ts';
import type { Crawl } from '../bees/crawl.ts';
import { populate } from '../bees/populate.ts';
import type { Art } from './art.ts';

/** The side that is in the keeper's hands. During a flip or a change of frame it lags behind the view. */
export interface HeldSide {
  box: number;
  lifted: LiftedView;
  cells: PlacedCell[];
  picture: Container;
  crawl: Crawl;
}

/** Given a `crawl`, the bees stay where they are and only the comb is painted again. */
export function heldSide(art: Art, box: number, lifted: LiftedView, scale: number, crawl?: Crawl): HeldSide {
  const seed = seedOfSide(box, lifted.frame, lifted.side);
  const cells = layOut(lifted.face, seed);
  const picture = buildFrame(art, lifted.face, cells, scale);
  return { box, lifted, cells, picture, crawl: crawl ?? populate(lifted, seed) };
}
