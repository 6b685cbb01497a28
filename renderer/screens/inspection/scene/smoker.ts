import { Sprite } from 'pixi.js';
import { clamp, mix } from '#shared/domain/numbers.ts';
import { PALETTE } from '#shared/domain/palette.ts';
import type { Point } from '../../../comb/index.ts';
import { isStill } from '../../../motion/index.ts';
import { BOX_ORIGIN } from '../layout.ts';
import type { Art } from './art.ts';
import type { Flourishes } from './flourishes.ts';
import { eased } from './motion.ts';

const ON_THE_GRASS: Point = { x: 250, y: 930 };
const SPOUT: Point = { x: 55, y: -280 };
const AIMED = { x: 190, y: 720, rotation: 0.55 };
const PUFF_SECONDS = 1.2;

export const SHADOW = { tint: PALETTE.leaf[0], alpha: 0.45 };

export interface Smoker {
  view: Sprite;
  /** To be laid on the grass, and placed from the box's corner. */
  shadow: Sprite;
  puff(): void;
  /** `drop` is how far the grass has fallen out of sight. */
  update(seconds: number, drop: number): void;
}

/** Smoulders beside the box, and is picked up and tipped towards the bees for each puff. */
export function smoker({ props }: Art, air: Flourishes): Smoker {
  const view = new Sprite(props('smoker/open'));
  const shadow = new Sprite({ texture: view.texture, ...SHADOW, scale: { x: 1.1, y: 0.5 }, skew: { x: -0.9, y: 0 } });
  shadow.position.set(ON_THE_GRASS.x - BOX_ORIGIN.x + 6, ON_THE_GRASS.y - BOX_ORIGIN.y + 12);
  let sincePuff = PUFF_SECONDS;
  let sinceWisp = 0;
  const spoutOf = ({ x, y, rotation }: typeof AIMED): Point => ({
    x: x + SPOUT.x * Math.cos(rotation) - SPOUT.y * Math.sin(rotation),
    y: y + SPOUT.x * Math.sin(rotation) + SPOUT.y * Math.cos(rotation),
  });
  return {
    view,
    shadow,
    puff() {
      sincePuff = clamp(PUFF_SECONDS - sincePuff, 0, 0.2);
      air.billow(spoutOf(AIMED));
    },
    update(seconds, drop) {
      sincePuff += seconds;
      const raised = isStill()
        ? Number(sincePuff < PUFF_SECONDS)
        : eased(sincePuff, 0, 0.2) - eased(sincePuff, 0.85, PUFF_SECONDS);
      view.position.set(mix(ON_THE_GRASS.x, AIMED.x, raised), mix(ON_THE_GRASS.y + drop, AIMED.y, raised));
      shadow.alpha = SHADOW.alpha * (1 - raised);
      view.rotation = AIMED.rotation * raised;
      view.texture = props(sincePuff > 0.22 && sincePuff < 0.66 ? 'smoker/squeezed' : 'smoker/open');
      view.anchor.copyFrom(view.texture.defaultAnchor!);
      if ((sinceWisp += seconds) > 0.3 && drop === 0 && !isStill()) {
        sinceWisp = 0;
        air.wisp(spoutOf(view));
      }
    },
  };
}
