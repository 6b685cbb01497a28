import { Sprite } from 'pixi.js';
import type { Point } from '../../../comb/index.ts';
import type { Art } from './art.ts';
import type { Flourishes } from './flourishes.ts';
import { eased, mix } from './motion.ts';

const ON_THE_GRASS: Point = { x: 290, y: 880 };
const SPOUT: Point = { x: 55, y: -280 };
const AIMED = { x: 170, y: 800, rotation: 0.55 };
const PUFF_SECONDS = 1.2;

export interface Smoker {
  view: Sprite;
  puff(): void;
  /** `drop` is how far the grass has fallen out of sight. */
  update(seconds: number, drop: number): void;
}

/** Smoulders beside the box, and is picked up and tipped towards the bees for each puff. */
export function smoker({ props }: Art, air: Flourishes): Smoker {
  const view = new Sprite(props('smoker/open'));
  let sincePuff = PUFF_SECONDS;
  let sinceWisp = 0;
  const spoutOf = ({ x, y, rotation }: typeof AIMED): Point => ({
    x: x + SPOUT.x * Math.cos(rotation) - SPOUT.y * Math.sin(rotation),
    y: y + SPOUT.x * Math.sin(rotation) + SPOUT.y * Math.cos(rotation),
  });
  return {
    view,
    puff() {
      sincePuff = Math.min(0.2, Math.max(0, PUFF_SECONDS - sincePuff));
      air.billow(spoutOf(AIMED));
    },
    update(seconds, drop) {
      sincePuff += seconds;
      const raised = eased(sincePuff, 0, 0.2) - eased(sincePuff, 0.85, PUFF_SECONDS);
      view.position.set(mix(ON_THE_GRASS.x, AIMED.x, raised), mix(ON_THE_GRASS.y + drop, AIMED.y, raised));
      view.rotation = AIMED.rotation * raised;
      view.texture = props(sincePuff > 0.22 && sincePuff < 0.66 ? 'smoker/squeezed' : 'smoker/open');
      view.anchor.copyFrom(view.texture.defaultAnchor!);
      if ((sinceWisp += seconds) > 0.3 && drop === 0) {
        sinceWisp = 0;
        air.wisp(spoutOf(view));
      }
    },
  };
}
