import { PICTURE_SIZE, type Species, type Viewpoint } from '#shared/domain/visitors.ts';
import { oval } from '../paint/shapes.ts';
import { within, type Anatomy } from './anatomy.ts';
import { bumbleBee, carpenterBee, honeyBee, leafcutterBee, masonBee, sweatBee } from './bees.ts';
import { headOf } from './head.ts';
import { legsOf } from './legs.ts';
import { bandedHoverfly, droneFly, paperWasp, yellowjacket } from './mimics.ts';
import { OPACITY } from './materials.ts';
import { monarch, soldierBeetle } from './others.ts';
import { Plate } from './plate.ts';
import type { Camera, Vec } from './space.ts';
import { bead, paintCoat, paintSkin, rod, type Spindle } from './spindle.ts';
import { paintWings } from './wings.ts';

const ANATOMY: Readonly<Record<Species, Anatomy>> = {
  honeyBee,
  bumbleBee,
  carpenterBee,
  sweatBee,
  leafcutterBee,
  masonBee,
  bandedHoverfly,
  droneFly,
  yellowjacket,
  paperWasp,
  monarch,
  soldierBeetle,
};

export const CAMERAS: Readonly<Record<Viewpoint, Camera>> = {
  above: { yaw: 0, elevation: 90, zoom: 1, x: 120, y: 100 },
  side: { yaw: -10, elevation: 16, zoom: 1, x: 120, y: 155 },
};

function trunkOf({ thorax, abdomen, shield, wings }: Anatomy, height: number): Spindle[] {
  const half = thorax.length / 2;
  const start: Vec = [half + abdomen.waist, 0, height - 3];
  const tail: Vec = [start[0] + abdomen.length, 0, start[2] + abdomen.lift];
  const trunk: Spindle[] = [
    { ...thorax, from: [-half, 0, height], to: [half, 0, height], part: 'thorax' },
    { ...abdomen, from: start, to: tail, part: 'abdomen' },
  ];
  if (abdomen.waist > 0)
    trunk.push(rod([half - 3, 0, height - 2], [start[0] + 4, 0, start[2]], 2.8, 'umber', { part: 'waist' }));
  if (shield)
    trunk.push({ ...shield, from: [-half - shield.length + 8, 0, height + 2], to: [-half + 8, 0, height + 7] });
  for (const side of [-1, 1]) {
    if (wings.form === 'fly') {
      const knob: Vec = [half + 9, side * (abdomen.girth[0] + 5), height + 3];
      trunk.push(
        rod([half - 7, side * 16, height + 3], knob, 0.9, 'buff'),
        bead(knob, 3.2, 'buff', { part: 'halter' }),
      );
    }
    if (wings.form === 'covers') {
      trunk.push({
        from: [-half + 6, side * 10.6, height + 9],
        to: [-half + 6 + wings.length, side * 11.4, height - 1],
        girth: [10.6, 11],
        ends: [0.14, 0.26],
        arch: 2,
        pits: 0.3,
        gloss: 0.5,
        part: 'wing',
        skin: (t, a) => (within(t, a, 0.73, 0.05, 0.19, 0.33) ? 'jet' : wings.membrane),
      });
    }
  }
  return trunk;
}

/** A claw or a bristle is thinner than the line that would go round it. */
const isFine = ({ girth }: Spindle): boolean => girth[0] < 0.7;

export function drawInsect(species: Species, viewpoint: Viewpoint, frame: number): Plate {
  const plate = new Plate(PICTURE_SIZE.w, PICTURE_SIZE.h, CAMERAS[viewpoint]);
  const anatomy = ANATOMY[species];
  const { thorax, head, shield } = anatomy;
  const height = thorax.girth[1] + 24;
  const neck =
    thorax.length / 2 + (shield ? shield.length - 10 : 0) + head.girth[1] * 0.9 + (thorax.coat && !shield ? 2 : 0);
  const solids = [
    ...trunkOf(anatomy, height).map((piece) => [piece]),
    ...headOf(anatomy, [-neck, 0, height - head.length * 0.12], frame),
    ...legsOf(anatomy, height),
  ];
  for (const solid of solids) {
    plate.begin();
    for (const piece of solid) if (!isFine(piece)) paintSkin(plate, piece);
  }
  plate.overhangs(3);
  plate.contours(0, 2.5);
  solids.flat().forEach((piece, i) => paintCoat(plate, piece, i));
  plate.fringe();
  for (const piece of solids.flat().filter(isFine)) paintSkin(plate, piece);
  paintWings(plate, anatomy, height, viewpoint, frame);
  return plate;
}

/** Lays the insect's shadow on whichever flower is put under it. */
export function withShadow({ img, parts }: Plate, viewpoint: Viewpoint) {
  const opaque = !img.ramp.some((material) => material && material in OPACITY);
  const solid = img.ramp.map((material, i) => material && (opaque || !/wing/i.test(parts[i] ?? '')));
  const [core, edge] = [oval(140, 158, 44, 5), oval(142, 158, 62, 10)];
  const pool = (x: number, y: number) => core(x, y) || (edge(x, y) && (x + y) % 2 === 0);
  return img.each(oval(140, 100, 200), (x, y) => {
    const shaded = viewpoint === 'side' ? pool(x, y) : img.has(x - 5, y - 6) && solid[(y - 6) * img.w + x - 5];
    if (shaded && !img.rampAt(x, y)) img.px(x, y, 'cast', 0);
  });
}
