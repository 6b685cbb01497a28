import { Img, key } from '../paint/img.ts';
import { box, limb } from '../paint/shapes.ts';
import { CAST } from '../people/cast.ts';
import { paintFigure } from '../people/figure.ts';
import type { Clothes, DrawnFacing, Look, Paint } from '../people/look.ts';
import { posesOf } from '../people/poses.ts';
import { CANVAS, VIEWS } from '../people/view.ts';

export const SITTING_FRAMES = 12;

const shirt = ([ramp, step]: Paint): Clothes => ({
  ...CAST.keeper.clothes,
  paints: { ...CAST.keeper.clothes.paints, c: [ramp, step - 1], b: [ramp, step], A: [ramp, step + 1] },
  sleeves: [ramp, step],
  gloves: undefined,
});

const overalls: Clothes = {
  ...CAST.bob.clothes,
  paints: key({ wax: '....qrR', soil: '.jJ', honey: '.....y' }),
  sleeves: ['wax', 6],
  trousers: ['soil', 2],
};

const local = (look: Pick<Look, 'skin' | 'hair' | 'clothes'> & Partial<Look>): Look => ({
  build: { legs: 16, trunk: 14, shoulders: 7, paunch: 1, stoop: 0 },
  eyes: ['wood', 1],
  features: [],
  work: 'gesture',
  ...look,
});

/** People who are always in the same seat. Their hair is in plain ramps, as a room's sheet has no others. */
export const REGULARS = {
  farmer: local({
    skin: 'skinFair',
    hair: { cut: 'fringe', colour: 'stone' },
    hat: { kind: 'seed-cap', paint: ['barn', 4] },
    clothes: overalls,
  }),
  trucker: local({
    skin: 'skinTan',
    hair: { cut: 'tousled', colour: 'soil' },
    hat: { kind: 'seed-cap', paint: ['honey', 4] },
    features: ['beard'],
    clothes: shirt(['leaf', 3]),
  }),
  widow: local({
    skin: 'skinFair',
    hair: { cut: 'curls', colour: 'white' },
    features: ['spectacles'],
    clothes: shirt(['bloom', 2]),
  }),
  quilter: local({ skin: 'skinTan', hair: { cut: 'curls', colour: 'white' }, clothes: shirt(['barn', 4]) }),
  teacher: local({ skin: 'skinDeep', hair: { cut: 'curls', colour: 'shadow' }, clothes: shirt(['teal', 3]) }),
};

/** Someone seated, who breathes, blinks and lifts a hand now and then. The anchor is on the seat. */
export function sitter(look: Look, facing: DrawnFacing, frame: number): Img {
  const lift = [0, 0, 20, 50, 50, 20][frame] ?? 0;
  const pose = {
    ...posesOf(look).idle[frame]!,
    arms: [
      [25, 60 + lift],
      [25, 60],
    ] as const,
  };
  const seat = CANVAS.footY - look.build.legs + 2;
  const body = paintFigure(look, pose, VIEWS[facing]).rect(0, seat, CANVAS.w, CANVAS.h, null, 0);
  const s = new Img(CANVAS.w, CANVAS.h).anchor(CANVAS.footX, seat);
  const { trousers, boots } = look.clothes;
  const x = CANVAS.footX;
  if (facing === 'e') {
    s.form(limb(2, x + 9, seat + 11, x + 13, seat + 11), ...boots, { band: 1 });
    s.form(limb(3, x - 1, seat - 1, x + 9, seat, x + 9, seat + 7), ...trousers);
  } else s.form(limb(3, x - 5, seat - 1, x + 5, seat - 1), ...trousers);
  return s.outline(0).stamp(body, 0, 0);
}

/** Puts a picture's anchor on a point, facing either way. */
export function place(s: Img, picture: Img, x: number, y: number, flip = false): Img {
  picture.each(box(0, 0, picture.w, picture.h), (i, j) => {
    const ramp = picture.rampAt(i, j);
    const across = i - picture.anchorX;
    if (ramp) s.px(x + (flip ? -1 - across : across), y + j - picture.anchorY, ramp, picture.stepAt(i, j));
  });
  return s;
}
