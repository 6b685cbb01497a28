import { Container, Sprite } from 'pixi.js';
import { rng } from '#assets/art/paint/noise.ts';
import type { InspectionView } from '#shared/contracts/inspection.ts';
import { OPEN_BOX } from '#shared/domain/combArt.ts';

import { PAINTS } from '#shared/domain/woodenware.ts';
import { livelyPace } from '../../../motion/index.ts';
import { advance, hatch, part, startle, type Crawl } from '../bees/crawl.ts';
import { beeLayer } from '../bees/layer.ts';
import { workerKind } from '../bees/populate.ts';
import { barX, SLOTS } from '../layout.ts';
import type { Art } from './art.ts';
import { lamplight, towards } from './motion.ts';
import { seams } from './seams.ts';
import { stainsOn } from './stains.ts';

const MOST_ON_A_BAR = 8;
const LOOSENED = 18;
/** How high a frame is drawn straight up before it can be swung round. */
export const DRAWN_UP = 150;

export interface OpenBox {
  view: Container;
  smoke(): void;
  /** `drawn` is how far the chosen frame has been pulled up, 0 to 1. Past 1 it is in the keeper's hands. */
  update(seconds: number, view: InspectionView, chosen: number, drawn: number): void;
}

/** The walls of the open box and of everything beneath it. */
function walls({ box: sprite }: Art, { boxes, box, excluderAbove }: InspectionView): Sprite[] {
  const pieces = [new Sprite(sprite(`rim/${boxes[box]!.paint}`))];
  if (boxes[box]!.wear > 0) pieces.push(new Sprite(sprite(`worn/rim/${boxes[box]!.wear}`)));
  let y: number = OPEN_BOX.length;
  const stand = (name: string): void => {
    const piece = new Sprite({ texture: sprite(name), y });
    pieces.push(piece);
    y += piece.height;
  };
  for (let level = box; level >= 0; level--) {
    if (level < box && level === excluderAbove) stand('excluder');
    const { paint, depth, wear } = boxes[level]!;
    const top = y;
    stand(`front/${paint}/${depth}`);
    if (wear > 0) pieces.push(new Sprite({ texture: sprite(`worn/${depth}/${wear}`), y: top }));
  }
  stand('bottomBoard');
  return pieces;
}

function beesOnTop(crowds: readonly number[], seed: number): Crawl {
  const random = rng(seed);
  const bees = crowds.flatMap((crowd, slot) =>
    Array.from({ length: Math.round(crowd ** 1.5 * MOST_ON_A_BAR) }, () => {
      const home = {
        x: barX(slot + random(-0.5, 0.5)),
        y: OPEN_BOX.length / 2 + random(-150, 150) + random(-130, 130),
      };
      return hatch(workerKind(random()), home, random);
    }),
  );
  return { bees, queen: undefined, width: OPEN_BOX.width, height: OPEN_BOX.length, parted: 0, running: false, random };
}

/** One box of the hive with its lid off, seen from above. */
export function openBox(art: Art, first: InspectionView): OpenBox {
  const crowds = first.frames.map(({ crowd }) => crowd);
  const seed = first.box * 5 + PAINTS.indexOf(first.boxes[first.box]!.paint);
  const between = seams(art, crowds, seed);
  const crawl = beesOnTop(crowds, seed);
  const { random } = crawl;
  startle(
    crawl,
    Array.from({ length: first.topBars.beetles }, () => ({
      x: barX(random(0, 9)),
      y: random(90, OPEN_BOX.length - 90),
    })),
  );
  const onTop = beeLayer(art.bees, art.size);
  const middle = OPEN_BOX.length / 2;
  const bars = SLOTS.map((slot) => {
    const wood = new Sprite(art.box(`bar/${(slot * 3 + seed) % SLOTS.length}`));
    return new Container({
      children: [wood, ...stainsOn(art, first.topBars, slot + seed * 10)],
      x: barX(slot),
      y: middle,
    });
  });
  const endBar = new Sprite(art.box('endBar'));
  const cage = new Sprite({ texture: art.box('queenCage'), x: barX(5.5), y: middle - 120 });
  const glow = new Sprite(art.box('chosen'));

  const resting = new Container({ children: bars });
  const view = new Container({
    children: [
      new Sprite(art.box('well')),
      between.view,
      ...walls(art, first),
      resting,
      cage,
      endBar,
      onTop.view,
      glow,
    ],
  });
  const lifts = SLOTS.map(() => 0);
  let time = 0;
  let sunk = 0;

  return {
    view,
    smoke: () => part(crawl),
    update(seconds, { frames, oversmoked, cage: caged }, chosen, drawn) {
      time += seconds * livelyPace() * (oversmoked ? 3 : 1);
      sunk = towards(sunk, Number(crawl.parted > 2), seconds * (crawl.parted > 2 ? 1.2 : 0.3));
      cage.visible = caged;
      crawl.running = oversmoked;
      advance(crawl, seconds, livelyPace());
      between.update(time, sunk);
      onTop.show(crawl.bees.slice(Math.round(crawl.bees.length * sunk * 0.7)));
      bars.forEach((bar, slot) => {
        lifts[slot] = towards(lifts[slot]!, slot === chosen ? LOOSENED : 0, seconds * 120);
        bar.y = middle - lifts[slot] - (slot === chosen ? Math.min(1, drawn) * DRAWN_UP : 0);
        bar.tint = lamplight(0.3 * (1 - lifts[slot] / LOOSENED));
        bar.visible = frames[slot]!.present && (slot !== chosen || drawn <= 1);
      });
      const bar = bars[chosen]!;
      glow.position.copyFrom(bar);
      glow.visible = drawn === 0;
      endBar.visible = bar.visible;
      endBar.height = middle - bar.y + 1;
      endBar.position.set(bar.x, bar.y + middle - 26);
    },
  };
}
