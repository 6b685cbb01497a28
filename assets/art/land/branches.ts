import type { Img } from '../paint/img.ts';
import type { Rng } from '../paint/noise.ts';
import { limb } from '../paint/shapes.ts';
import type { Mass } from './crown.ts';

const { cos, hypot, min, sin, sqrt, PI } = Math;

interface Joint {
  x: number;
  y: number;
  /** The length of wood between here and the fork. */
  run: number;
  /** How many joints this one carries, which sets its thickness. */
  load: number;
  parent?: Joint;
}

interface Boughs {
  masses: readonly Mass[];
  /** How far above the anchor the trunk divides. */
  fork: number;
  girth: number;
  bark: string;
  /** The distance between joints. */
  twig: number;
}

/** Grows outward from the fork: each bud joins the wood that gives it the shortest way down. */
function grow({ masses, fork, twig }: Boughs, r: Rng): Joint[] {
  const buds: { x: number; y: number }[] = [];
  for (let i = 0; i < 1500; i++) {
    const [cx, cy, a, b] = r.pick(masses);
    const turn = r(2 * PI);
    const out = sqrt(r());
    const bud = { x: cx + cos(turn) * out * a, y: cy + sin(turn) * out * b };
    if (bud.y < -fork && buds.every(({ x, y }) => hypot(x - bud.x, y - bud.y) > twig)) buds.push(bud);
  }
  const joints: Joint[] = [{ x: 0, y: -fork, run: 0, load: 1 }];
  for (const bud of buds.toSorted((p, q) => hypot(p.x, p.y + fork) - hypot(q.x, q.y + fork))) {
    const reach = (joint: Joint): number => hypot(joint.x - bud.x, joint.y - bud.y);
    const cost = (joint: Joint): number => reach(joint) + joint.run * 0.5 + Math.max(0, bud.y - joint.y + 3) * 1.5;
    const parent = joints.reduce((best, joint) => (cost(joint) < cost(best) ? joint : best));
    joints.push({ ...bud, run: parent.run + reach(parent), load: 1, parent });
    for (let below: Joint | undefined = parent; below; below = below.parent) below.load++;
  }
  return joints;
}

/** Paints the thick wood, and returns a painter for the twigs, which go on after the outline to stay thin. */
export function branches(s: Img, boughs: Boughs, r: Rng): (snowy: boolean) => void {
  const { girth, bark } = boughs;
  const joints = grow(boughs, r);
  const light = bark === 'white' ? 4 : 2;
  const wood = joints.flatMap(({ x, y, load, parent }) =>
    parent
      ? [
          {
            radius: min(girth * 0.8, girth * (load / joints.length) ** 0.62 * 1.05),
            ends: [s.anchorX + parent.x, s.anchorY + parent.y, s.anchorX + x, s.anchorY + y] as const,
          },
        ]
      : [],
  );
  for (const { radius, ends } of wood.toReversed()) {
    if (radius >= 1) s.fill(limb(radius, ...ends), bark, light);
  }
  return (snowy) => {
    for (const { radius, ends } of wood) {
      const [ax, ay, bx, by] = ends;
      if (radius < 1) {
        s.line(bark === 'white' ? 'wood' : bark, radius < 0.6 ? 2 : 1, ...ends);
        s.line(bark === 'white' ? 'wood' : bark, 2, bx, by, bx + (bx - ax) * 0.2 + r(-3, 3), by - r(2, 5));
      }
      if (snowy && radius > 0.62 && Math.abs(bx - ax) > Math.abs(by - ay) * 0.7) {
        s.line('snow', 4, ax, ay - radius - 0.5, bx, by - radius - 0.5);
      }
    }
  };
}
