import { Container, Sprite, type Texture } from 'pixi.js';
import { rng } from '#assets/art/paint/noise.ts';
import { COMB_ZOOMS, HEADINGS, OPEN_BOX } from '#shared/domain/combArt.ts';
import { mix } from '#shared/domain/numbers.ts';
import { workerKind } from '../bees/populate.ts';
import { barX } from '../layout.ts';
import type { Art } from './art.ts';
import { dusk } from './motion.ts';

const MOST_IN_A_SEAM = 30;
const MOST_FACES = 9;

interface Climber {
  sprite: Sprite;
  frames: Texture[];
  y: number;
  phase: number;
  /** How far down between the bars she is, 0 to 1. */
  depth: number;
  /** How far she walks to and fro along the seam. */
  range: number;
}

export interface Seams {
  view: Container;
  /** `sunk` is how far smoke has driven them down, 0 to 1. */
  update(time: number, sunk: number): void;
}

/** The bees in the gaps between the top bars. A keeper judges a colony's strength by how many seams they fill. */
export function seams(art: Art, crowds: readonly number[], seed: number): Seams {
  const random = rng(seed);
  const climbers: Climber[] = [];
  for (let seam = 0; seam <= crowds.length; seam++) {
    const crowd = ((crowds[seam - 1] ?? 0) + (crowds[seam] ?? 0)) / 2;
    const add = (frames: Texture[], share: number, depth: number, range: number): void => {
      const sprite = new Sprite({ texture: frames[0]!, scale: 1 / COMB_ZOOMS[art.size] });
      sprite.x = barX(seam - 0.5) + random(-5, 5);
      const y = OPEN_BOX.length / 2 + (share - 0.5) * mix(250, 500, Math.sqrt(crowd));
      climbers.push({ sprite, frames, y, depth, range, phase: random(100) });
    };
    const walkers = Math.round(crowd * MOST_IN_A_SEAM);
    for (let i = 0; i < walkers; i++) {
      const kind = workerKind(random(0.1, 1));
      const heading = (HEADINGS / 4) * random.pick([1, 3]) + random.pick([-2, -1, 0, 0, 1, 2]);
      const frames = ['left', 'stand', 'right', 'stand'].map((pose) => art.bees(`${kind}/${pose}/${heading}`));
      add(frames, random(), 0.75 * (1 - i / walkers) ** 1.5, random(6, 20));
    }
    const faces = Math.round(crowd * MOST_FACES);
    for (let i = 0; i < faces; i++) add(art.bees.frames('face'), (i + random(0.7)) / faces, 0, 1);
  }
  return {
    view: new Container({ children: climbers.map(({ sprite }) => sprite) }),
    update(time, sunk) {
      for (const { sprite, frames, y, phase, depth, range } of climbers) {
        sprite.texture = frames[Math.floor(time * 4 + phase) % frames.length]!;
        sprite.anchor.copyFrom(sprite.texture.defaultAnchor!);
        sprite.y = y + Math.sin(time * 0.7 + phase) * range;
        sprite.tint = dusk(mix(Math.max(0, depth + Math.sin(time * 0.9 + phase) * 0.16), 1, sunk * 0.7));
      }
    },
  };
}
