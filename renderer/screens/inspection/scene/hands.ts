import { Container, Matrix, Sprite } from 'pixi.js';
import type { InspectionView } from '#shared/contracts/inspection.ts';
import { COMB_WIDTH, OPEN_BOX, WOOD } from '#shared/domain/combArt.ts';
import { mix } from '#shared/domain/numbers.ts';
import { sameFace } from '../../../comb/index.ts';
import { isStill, livelyPace, slidFor } from '../../../motion/index.ts';
import { advance } from '../bees/crawl.ts';
import { beeLayer } from '../bees/layer.ts';
import { barX, BOARD, BOX_ORIGIN, combOrigin } from '../layout.ts';
import type { Art } from './art.ts';
import { heldSide, type HeldSide } from './heldSide.ts';
import { eased, towards } from './motion.ts';
import { DRAWN_UP } from './openBox.ts';
import { queenPointer } from './queenPointer.ts';
import { dressQueen } from '../bees/populate.ts';

const SECONDS = { lift: 0.85, halfFlip: 0.24, halfChange: 0.2 };
/** The share of a lift that is spent drawing the frame straight up out of the box. */
export const DRAWING = 0.3;
/** The middle of the top bar, about which the frame turns. */
const PIVOT = { x: COMB_WIDTH / 2, y: -WOOD.top / 2 };
const LUG = COMB_WIDTH / 2 + WOOD.end + WOOD.lug;
/** The size of a frame still over its box, and how steeply the keeper then looks down on it. */
const OVER_BOX = { scale: 0.55, pitch: 0.72 };

export interface Hands {
  view: Container;
  side: HeldSide | null;
  /** 0 with the frame in its box, and 1 with it held up. */
  lift: number;
  /** Whether it is held flat and still, to be read. */
  steady: boolean;
  update(seconds: number, view: InspectionView, notesOpen: boolean): void;
}

/** Lifts, turns and changes frames until the side in hand is the one that the view names. */
export function hands(art: Art, scale: number, suited: boolean): Hands {
  const bees = beeLayer(art.bees, art.size);
  const pointer = queenPointer();
  const frame = new Container({ children: [bees.view, pointer.view] });
  const gloves = ['left', 'right'].map((hand) => new Sprite(art.props(`glove/${suited ? 'suit' : 'shirt'}/${hand}`)));
  /** Quarter turns: up to 1 as the old side turns away, and from -1 as the new one comes round. */
  let turn = 0;
  let dip = 0;
  let boxesWhenLifted = 0;
  let aside: number | undefined;

  function take(side: HeldSide | null): void {
    self.side?.picture.destroy({ children: true });
    self.side = side;
    if (side) frame.addChildAt(side.picture, 0);
  }

  function follow(seconds: number, { box, boxes, frames, lifted }: InspectionView): void {
    if (lifted) boxesWhenLifted = boxes.length;
    self.lift = towards(self.lift, Number(lifted !== null), seconds / SECONDS.lift);
    const { side } = self;
    const changing = !!side && !!lifted && (side.box !== box || side.lifted.frame !== lifted.frame);
    const flipping = !!side && !!lifted && !changing && side.lifted.side !== lifted.side;
    const harvested =
      !!side && !lifted && (boxes.length < boxesWhenLifted || side.box !== box || !frames[side.lifted.frame]!.present);
    dip = towards(dip, Number(changing || harvested), seconds / SECONDS.halfChange);
    turn = towards(turn, Number(flipping), seconds / SECONDS.halfFlip);
    if (!lifted) {
      if (self.lift === 0) take(null);
    } else if (!side || dip === 1 || turn === 1) {
      take(heldSide(art, box, lifted, scale));
      turn = -turn;
    } else if (!changing && !flipping && !sameFace(side.lifted.face, lifted.face)) {
      take(heldSide(art, box, lifted, scale, side.crawl));
    }
    // She may be marked, or taken off the frame, while it is in hand.
    if (self.side && lifted && !changing && !flipping) dressQueen(self.side.crawl, lifted.queen);
    self.steady = self.lift === 1 && turn === 0 && dip === 0;
  }

  function pose({ lifted }: HeldSide, notesShare: number): void {
    const up = eased(self.lift, DRAWING);
    const [centred, beside] = [combOrigin(lifted.face.depth, false), combOrigin(lifted.face.depth, true)];
    const x = mix(BOX_ORIGIN.x + barX(lifted.frame), mix(centred.x, beside.x, notesShare) + PIVOT.x, up);
    const y =
      mix(BOX_ORIGIN.y + OPEN_BOX.length / 2 - DRAWN_UP, centred.y + PIVOT.y, up) +
      dip * dip * BOARD.height * 1.1 +
      turn * turn * 70;
    const flip = turn * Math.abs(turn) ** 0.4;
    const yaw = (1 - up + flip) * Math.PI * 0.485;
    const pitch = OVER_BOX.pitch * (1 - up) + Math.abs(flip) * 0.12;
    const size = mix(OVER_BOX.scale, 1, up) - Math.abs(flip) * 0.06;
    const [a, b, d] = [Math.cos(yaw) * size, -Math.sin(yaw) * Math.sin(pitch) * size, Math.cos(pitch) * size];
    frame.setFromMatrix(new Matrix(a, b, 0, d, x - a * PIVOT.x, y - b * PIVOT.x - d * PIVOT.y));
    gloves.forEach((glove, i) => {
      const reach = (i * 2 - 1) * LUG;
      glove.position.set(x + (i * 2 - 1) * Math.max(60, LUG * a), y + reach * b);

      glove.alpha = eased(self.lift, DRAWING, DRAWING + 0.15);
    });
  }

  const self: Hands = {
    view: new Container({ children: [frame, ...gloves] }),
    side: null,
    lift: 0,
    steady: false,
    update(seconds, view, notesOpen) {
      // A frame that is already up when the scene is built, as after a resize, is not lifted again.
      if (aside === undefined) self.lift = Number(view.lifted !== null);
      follow(slidFor(seconds), view);
      // A side that was changed at a stroke comes to rest before it is drawn.
      if (isStill()) follow(Infinity, view);
      aside = towards(aside ?? Number(notesOpen), Number(notesOpen), slidFor(seconds) * 5);
      self.view.visible = self.lift > DRAWING;
      if (!self.side) return;
      pose(self.side, eased(aside));
      self.side.crawl.running = view.oversmoked;
      advance(self.side.crawl, Math.min(seconds, 0.1), livelyPace());
      bees.show(self.side.crawl.bees);
      pointer.follow(self.side.crawl.queen);
    },
  };
  return self;
}
