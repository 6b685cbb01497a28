import { Container, Sprite, Texture } from 'pixi.js';
import type { InspectionView } from '#shared/contracts/inspection.ts';
import { mix } from '#shared/domain/numbers.ts';
import { PALETTE } from '#shared/domain/palette.ts';
import { leaveAfterimage } from '../../../motion/afterimage.ts';
import { isSteady, isStill, slidFor, unlessStill } from '../../../motion/index.ts';
import { part, type Crawler } from '../bees/crawl.ts';
import { dance } from '../bees/dancing.ts';
import { BOARD, BOX_ORIGIN, combOrigin } from '../layout.ts';
import type { Handling } from '../store.ts';
import type { Art } from './art.ts';
import { flourishes } from './flourishes.ts';
import { DRAWING, hands } from './hands.ts';
import { lens } from './lens.ts';
import { dusk, eased, lamplight, towards } from './motion.ts';
import { openBox, type OpenBox } from './openBox.ts';
import { SHADOW, smoker } from './smoker.ts';

/** With no flashes, the bright grass takes this long to give way to the dark behind a frame. */
const DIMMING_SECONDS = 1.2;

export interface Inspection {
  view: Container;
  update(seconds: number, view: InspectionView, handling: Handling): void;
  /** The bees that can be pointed at, or null unless a frame is held steady. */
  bees(): readonly Crawler[] | null;
  atBox(): boolean;
  sting(): void;
  celebrate(): void;
}

/** The whole scene, in the board's units. It follows the view, and animates whatever has changed in it. */
export function inspection(art: Art, scale: number, suited: boolean): Inspection {
  const middle = { x: BOARD.width / 2, y: BOARD.height / 2 };
  const gloom = new Sprite({ texture: Texture.WHITE, anchor: 0.5, ...middle, tint: PALETTE.leaf[0], alpha: 0.87 });
  gloom.setSize(BOARD.width * 3, BOARD.height * 3);
  const lawn = new Sprite({ texture: art.lawn('lawn'), ...middle, scale: 2, tint: dusk(0.17) });
  const hive = new Container({ ...BOX_ORIGIN });
  const tool = { texture: art.box('hiveTool'), x: 1290, y: 700 };
  hive.addChild(new Sprite({ ...tool, x: tool.x + 7, y: tool.y + 6, ...SHADOW }), new Sprite(tool));
  const ground = new Container({ children: [lawn, hive] });
  const held = hands(art, scale, suited);
  const glass = lens(art);
  const air = flourishes(art);
  const bellows = smoker(art, air);
  hive.addChild(bellows.shadow);
  const root = new Container({ children: [gloom, ground, held.view, glass.view, bellows.view, air.view] });
  // Nothing is in its place until the first update.
  root.alpha = 0;

  let open: { level: number; stacked: number; box: OpenBox; drop: number } | undefined;
  let puffs: number | undefined;
  let arrived = 0;
  let magnifying = 0;
  let shaking = 0;
  let dimmed: number | undefined;
  let sinceHaze = 0;
  let origin = combOrigin('deep', false);

  function showBox(seconds: number, view: InspectionView, chosen: number): void {
    if (open?.level !== view.box || open.stacked !== view.boxes.length) {
      const drop = open ? Math.sign(open.level - view.box) || 1 : 0;
      open?.box.view.destroy({ children: true });
      open = { level: view.box, stacked: view.boxes.length, box: openBox(art, view), drop };
      hive.addChild(open.box.view);
    }
    open.drop = towards(open.drop, 0, slidFor(seconds) * 4);
    open.box.view.y = open.drop ** 3 * -150;
    const away = eased(held.lift, DRAWING);
    const dark = eased(away, 0.1, 0.75);
    dimmed = isSteady() ? towards(dimmed ?? dark, dark, seconds / DIMMING_SECONDS) : dark;
    ground.y = unlessStill(away * 110);
    ground.alpha = 1 - dimmed;
    ground.visible = away < 1 || dimmed < 1;
    const drawn = held.side?.box !== view.box ? 0 : held.lift > DRAWING ? 2 : eased(held.lift, 0, DRAWING);
    if (ground.visible) open.box.update(Math.min(seconds, 0.1), view, held.side?.lifted.frame ?? chosen, drawn);
    bellows.update(seconds, away * 900);
  }

  function showSmoke(seconds: number, view: InspectionView): void {
    if (view.puffs > (puffs ?? view.puffs)) {
      bellows.puff();
      open?.box.smoke();
      if (held.side) part(held.side.crawl);
    }
    puffs = view.puffs;
    if (view.oversmoked && (sinceHaze += seconds) > 0.35) {
      sinceHaze = 0;
      air.haze();
    }
  }

  function showDances(seconds: number, { dances }: Handling): void {
    const { side } = held;
    if (side && side.lifted.frame === dances?.frame && side.lifted.side === dances.side)
      dance(side.crawl, dances.dancers, seconds);
  }

  function showLoupe(seconds: number, { loupe, aim, notes }: Handling): void {
    magnifying = towards(magnifying, Number(loupe && held.lift === 1), seconds * 7);
    held.view.tint = lamplight(isSteady() ? 0 : magnifying);
    glass.view.visible = magnifying > 0 && held.steady && aim !== null;
    if (!held.side) return;
    origin = combOrigin(held.side.lifted.face.depth, notes);
    if (!aim || !glass.view.visible) return;
    glass.view.position.set(Math.round(origin.x + aim.x), Math.round(origin.y + aim.y));
    glass.view.scale = isStill() ? 1 : mix(0.5, 1, eased(magnifying));
    glass.view.alpha = magnifying;
    glass.look(held.side, aim);
  }

  return {
    view: root,
    update(seconds, view, handling) {
      // With reduced motion a frame would fill the window, or leave it, in an instant.
      if (open && isStill() && isSteady() && held.lift !== Number(view.lifted !== null)) leaveAfterimage();
      held.update(seconds, view, handling.notes);
      showBox(seconds, view, handling.chosen);
      showSmoke(seconds, view);
      showDances(seconds, handling);
      showLoupe(seconds, handling);
      air.update(seconds);
      arrived = view.lifted ? 1 : towards(arrived, 1, seconds * 4);
      root.alpha = arrived;
      shaking = towards(shaking, 0, seconds * 2);
      root.pivot.set(Math.sin(shaking * 43) * shaking * 20, Math.sin(shaking * 31) * shaking * 13);
    },
    bees: () => (held.steady && held.side ? held.side.crawl.bees : null),
    atBox: () => held.lift === 0 && arrived === 1,
    sting() {
      shaking = Number(!isStill());
      air.dart();
    },
    celebrate() {
      const queen = held.side?.crawl.queen;
      if (queen) air.sparkle({ x: origin.x + queen.x, y: origin.y + queen.y });
    },
  };
}
