import { Container, Sprite, type Texture } from 'pixi.js';
import { rng } from '#assets/art/paint/noise.ts';
import { mix } from '#shared/domain/numbers.ts';
import type { Point } from '../../../comb/index.ts';
import { isSteady, isStill, unlessStill } from '../../../motion/index.ts';
import { BOARD } from '../layout.ts';
import type { Art } from './art.ts';
import { eased } from './motion.ts';

interface Fleeting {
  sprite: Sprite;
  age: number;
  seconds: number;
  move(sprite: Sprite, share: number): void;
}

export interface Flourishes {
  view: Container;
  /** A bellowsful of smoke, rolling from the spout across the board. */
  billow(spout: Point): void;
  /** A thread of smoke from a smoker at rest. */
  wisp(spout: Point): void;
  /** One slow bank of the haze that too much smoke leaves. */
  haze(): void;
  sparkle(round: Point): void;
  /** A guard bee flies at the veil. */
  dart(): void;
  update(seconds: number): void;
}

export function flourishes({ props, loupeBees }: Art): Flourishes {
  const random = rng(1);
  const view = new Container();
  const billows = props.frames('billow');
  const living = new Set<Fleeting>();
  const add = (texture: Texture, seconds: number, delay: number, move: Fleeting['move']): void =>
    void living.add({ sprite: view.addChild(new Sprite({ texture, visible: false })), age: -delay, seconds, move });

  function cloud(from: Point, to: Point, sizes: [number, number], alpha: number, seconds: number, delay = 0): void {
    const spin = random(-0.5, 0.5);
    add(random.pick(billows), seconds, delay, (sprite, share) => {
      // With reduced motion a cloud comes and goes where it would have been halfway.
      const gone = isStill() ? 0.4 : share;
      const out = 1 - (1 - gone) ** 2.6;
      sprite.position.set(mix(from.x, to.x, out), mix(from.y, to.y, out) - gone * gone * 110);
      sprite.scale = mix(...sizes, out);
      sprite.rotation = spin * gone;
      const gathered = isStill() || isSteady() ? 0.6 * eased(share, 0, 0.4) : eased(share, 0, sizes[0] * 0.15);
      sprite.alpha = alpha * gathered * (1 - share) ** 1.6;
    });
  }

  return {
    view,
    billow(spout) {
      for (let i = 0; i < 26; i++) {
        const to = { x: spout.x + 250 + (26 - i) * 40 + random(-140, 140), y: random(250, 720) };
        cloud(spout, to, [0.12, random(1.1, 2.1)], 0.95, random(1.8, 2.8), 0.2 + i * 0.018);
      }
    },
    wisp: (spout) => cloud(spout, { x: spout.x + random(20, 80), y: spout.y - 90 }, [0.05, 0.4], 0.8, 2.4),
    haze() {
      const from = { x: random(BOARD.width), y: random(150, BOARD.height) };
      cloud(from, { x: from.x + 260, y: from.y }, [2.6, 4], 0.6, 5);
    },
    sparkle({ x, y }) {
      for (let i = 0; i < 22; i++) {
        const [angle, far, size] = [i * 2.4, random(90, 190), random(1, 2.1)];
        add(props('sparkle'), random(0.9, 1.5), i * 0.02, (sprite, share) => {
          const out = 50 + (far - 50) * (isStill() ? 1 : 1 - (1 - share) ** 3);
          sprite.position.set(x + Math.cos(angle) * out, y + Math.sin(angle) * out + unlessStill(share * share * 30));
          const bright = Math.sin(Math.sqrt(share) * Math.PI);
          sprite.scale = isStill() ? size : size * bright;
          sprite.alpha = isStill() ? bright : 1;
        });
      }
    },
    dart() {
      if (isStill()) return;
      const from = { x: random(600, 1300), y: random(500, 800) };
      add(loupeBees('dusky/stand/12'), 0.9, 0, (sprite, share) => {
        const near = eased(share, 0, 0.3);
        const off = eased(share, 0.68, 1);
        const buzz = Math.sin(share * 90) * near;
        sprite.position.set(mix(from.x, 1010, near) + buzz * 9 + off * 900, mix(from.y, 400, near) - off * 800);
        sprite.scale = mix(0.25, 2.2, near * near);
        sprite.rotation = buzz * 0.07 + off * 0.8 - 0.2;
      });
    },
    update(seconds) {
      for (const one of living) {
        one.age += seconds;
        one.sprite.visible = one.age >= 0;
        if (one.age > one.seconds) {
          one.sprite.destroy();
          living.delete(one);
        } else if (one.age >= 0) one.move(one.sprite, one.age / one.seconds);
      }
    },
  };
}
