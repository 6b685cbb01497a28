import { Img } from '../paint/img.ts';
import { paintBag } from './belongings.ts';
import { shave } from './contour.ts';
import { paintHead, paintVeil } from './head.ts';
import { collarHeight, paintArm, paintLeg, type Side } from './limbs.ts';
import type { Look } from './look.ts';
import type { Pose } from './poses.ts';
import { paintApron, paintSkirt, paintTrunk } from './trunk.ts';
import { CANVAS, project, type Point, type View } from './view.ts';

const HEAD_PX = 14;

/** One person in one pose, painted from back to front. */
export function paintFigure(look: Look, pose: Pose, view: View): Img {
  const s = new Img(CANVAS.w, CANVAS.h).anchor(CANVAS.footX, CANVAS.footY);
  const sides: Side[] = [1, 0];
  const sideOn = view.across > 0;
  const reach = (side: Side): number =>
    (look.cane || look.carries) && side === 0 ? 30 : pose.arms[side][0] + pose.arms[side][1] / 3;
  const behind = (side: Side): boolean => (sideOn ? side === 1 : reach(side) * view.out < -12);
  const legs = sideOn ? sides : sides.toSorted((a, b) => (pose.feet[a][0] - pose.feet[b][0]) * view.out);
  const { stoop } = look.build;
  const head: Point = [
    Math.round(project(view, 0, 0, pose.lean * 1.2 + stoop)[0]),
    CANVAS.footY - collarHeight(look, pose) - HEAD_PX + Math.round(stoop / 2 + (pose.lean > 2 ? 1 : 0)),
  ];

  if (view.out >= 0) paintBag(s, look, collarHeight(look, pose), view);
  for (const side of sides.filter(behind)) paintArm(s, look, pose, view, side);
  for (const side of legs) paintLeg(s, look, pose, view, side);
  paintTrunk(s, look, pose, view);
  paintSkirt(s, look, pose, view);
  paintApron(s, look, pose, view);
  for (const side of sides) if (!behind(side)) paintArm(s, look, pose, view, side);
  if (view.out < 0) paintBag(s, look, collarHeight(look, pose), view);
  shave(s);
  paintHead(s, look, view, head, pose.blink ?? false);
  s.outline(0);
  if (look.veil) paintVeil(s, head, pose.sway, view);
  return s;
}
