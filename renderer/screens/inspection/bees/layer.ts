import { Container, Graphics, Particle, ParticleContainer, type ContainerOptions, type Texture } from 'pixi.js';
import { BEE_POSES, COMB_ZOOMS, HEADINGS, type BeePose, type CombSize } from '#shared/domain/combArt.ts';
import { PALETTE } from '#shared/domain/palette.ts';
import type { Atlas } from '../../../stage/index.ts';
import { basketsOf } from '../dances/figure.ts';
import type { Crawler } from './crawl.ts';
import { MARK_STEPS } from '#shared/domain/queens.ts';

const STRIDE: readonly BeePose[] = ['left', 'stand', 'right', 'stand'];
const WAGGLES_A_SECOND = 7;
/** A queen's dot: how far ahead of her middle, and how wide. */
const DOT = { ahead: 11, radius: 6.5 };
const LOAD_RADIUS = 5;
const WORN_TINT = 0xc4b0a4;

const poseOf = ({ act, walked }: Crawler): BeePose =>
  act === 'poke' ? 'poke' : act === 'pause' ? 'stand' : STRIDE[Math.floor(walked / 3) % STRIDE.length]!;

function headingOf({ act, turn, left }: Crawler): number {
  const waggle = act === 'waggle' ? Math.sin(left * WAGGLES_A_SECOND * 2 * Math.PI) * 1.3 : 0;
  return Math.round((turn / (2 * Math.PI)) * HEADINGS + waggle) & (HEADINGS - 1);
}

export interface BeeLayer {
  view: Container;
  show(bees: readonly Crawler[]): void;
}

/** Draws any number of bees, and their shadows, in two calls. */
export function beeLayer(atlas: Atlas, size: CombSize): BeeLayer {
  const zoom = COMB_ZOOMS[size];
  const headings = (name: string): Texture[] => atlas.frames(name);
  const textures = new Map(
    [...BEE_POSES].map(([kind, poses]) => [kind, new Map(poses.map((pose) => [pose, headings(`${kind}/${pose}`)]))]),
  );
  const texture = atlas('golden/stand/0');
  const particles: Particle[] = [];
  const flock = (look?: Pick<ContainerOptions, 'x' | 'y' | 'tint' | 'alpha'>): ParticleContainer =>
    new ParticleContainer({
      ...look,
      texture,
      particles,
      roundPixels: true,
      dynamicProperties: { position: true, vertex: true, uvs: true, color: true },
    });
  const shadows = flock({ x: 3 * zoom, y: 4 * zoom, tint: PALETTE.wood[1], alpha: 0.62 });
  const bodies = flock();
  const dot = new Graphics({ visible: false }).circle(0, 0, DOT.radius * zoom).fill(0xffffff);
  const loads = new Container();
  function showLoads(bees: readonly Crawler[]): void {
    for (const load of loads.children) load.visible = false;
    let shown = 0;
    for (const bee of bees) {
      if (bee.pollen === undefined) continue;
      for (const { x, y } of basketsOf(bee, (headingOf(bee) / HEADINGS) * 2 * Math.PI)) {
        const load =
          loads.children[shown++] ??
          loads.addChild(
            new Graphics()
              .circle(0, 0, LOAD_RADIUS * zoom)
              .fill(0xffffff)
              .stroke({ color: 0x555555, width: zoom }),
          );
        Object.assign(load, { visible: true, tint: bee.pollen, x: x * zoom, y: y * zoom });
      }
    }
  }
  return {
    view: new Container({ scale: 1 / zoom, children: [shadows, bodies, loads, dot] }),
    show(bees) {
      if (particles.length !== bees.length) {
        while (particles.length < bees.length) particles.push(new Particle(texture));
        particles.length = bees.length;
        shadows.update();
        bodies.update();
      }
      showLoads(bees);
      dot.visible = false;
      bees.forEach((bee, i) => {
        const particle = particles[i]!;
        const poses = textures.get(bee.kind)!;
        // The odd kinds are painted only in mid-stride.
        particle.texture = (poses.get(poseOf(bee)) ?? poses.get('left')!)[headingOf(bee)]!;
        particle.anchorX = particle.texture.defaultAnchor!.x;
        particle.anchorY = particle.texture.defaultAnchor!.y;
        particle.x = Math.round(bee.x * zoom);
        particle.y = Math.round(bee.y * zoom);
        const tint = bee.look?.wear === 'worn' ? WORN_TINT : 0xffffff;
        if (particle.tint !== tint) particle.tint = tint;
        if (!bee.look?.mark) return;
        const [paint, step] = MARK_STEPS[bee.look.mark];
        const turn = (headingOf(bee) / HEADINGS) * 2 * Math.PI;
        dot.visible = true;
        dot.tint = PALETTE[paint][step + Number(paint !== 'honey')]!;
        dot.x = particle.x + Math.round(Math.cos(turn) * DOT.ahead * zoom);
        dot.y = particle.y + Math.round(Math.sin(turn) * DOT.ahead * zoom);
      });
    },
  };
}
