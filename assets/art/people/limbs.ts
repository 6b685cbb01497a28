import { key, type Img } from '../paint/img.ts';
import { box, limb, oval, union, where } from '../paint/shapes.ts';
import { CARRIED, GRIPS } from './belongings.ts';
import { contour } from './contour.ts';
import { paintTool } from './garden-tools.ts';
import type { Look } from './look.ts';
import type { Pose } from './poses.ts';
import type { Arm } from './stances.ts';
import { project, snap, type Point, type View } from './view.ts';

/** 0 is the person's right and 1 their left. */
export type Side = 0 | 1;

const ANKLE = 4;
const RADIANS = Math.PI / 180;

export const collarHeight = ({ build }: Look, pose: Pose): number => build.legs + build.trunk + pose.bob - pose.slump;

export function paintLeg(s: Img, look: Look, pose: Pose, view: View, side: Side): void {
  const { trousers, cuffs, boots } = look.clothes;
  const [stride, lift, toe] = pose.feet[side];
  const ahead = stride * (look.cane ? 0.7 : 1) * (view.out !== 0 && Math.abs(stride) <= 1 ? 0 : 1);
  // Turned partly away, a wide stance would hide one leg behind the other on every second stride.
  const left = (side ? 1 : -1) * (view.across && Math.abs(stride) > 3 ? 1.6 : 3.4);
  const hipUp = look.build.legs + pose.bob;
  const ankleUp = ANKLE + lift + Math.max(0, -toe) * 0.6;
  // The thigh and shin keep their length, so whatever the hip and ankle do not use pushes the knee forward.
  const span = Math.hypot(ahead, hipUp - ankleUp);
  const bend = Math.sqrt(Math.max(0, (look.build.legs - ANKLE) ** 2 - span ** 2)) * 0.42;
  const hip = snap(project(view, (side ? 1 : -1) * 3.1, hipUp, 0));
  const knee = snap(
    project(view, left, (hipUp + ankleUp) / 2 + (bend * ahead) / span, ahead / 2 + (bend * (hipUp - ankleUp)) / span),
  );
  const ankle = snap(project(view, left, ankleUp, ahead));
  const heel = project(view, left, ankleUp - 2, ahead - 0.5);
  const tip = project(view, left, ankleUp - 2.4 + toe * 0.8, ahead + 3 - Math.abs(toe) * 0.4);
  const dim = Number(view.across > 0 ? side === 1 : ahead * view.out < -3);
  const boot = union(limb(2.4, ...ankle, ...heel), limb(view.across ? 1.8 : 2.3, ...heel, ...tip));
  const shin = where(limb(2.6, ...knee, ...ankle), (x, y) => along(knee, ankle, x, y) < 0);
  const leg = union(limb(2.9, ...hip, ...knee), shin);
  contour(s, boot, boots[0], 0).form(boot, boots[0], boots[1] - dim, {
    band: 0,
    texture: (x, y) => -Number(!boot(x, y + 1)),
  });
  contour(s, leg, trousers[0], 1)
    .form(leg, trousers[0], trousers[1] - dim, {
      band: 2,
      rim: 0,
      texture: (x, y) => Number(!leg(x - 2, y) && leg(x - 1, y) && y > knee[1] - 4 && y < knee[1]),
    })
    .fill(
      where(shin, (x, y) => along(knee, ankle, x, y) > -1.6),
      cuffs[0],
      cuffs[1] - dim,
    );
}

/** How far a pixel lies beyond the end of a bone. */
function along([ax, ay]: Point, [bx, by]: Point, x: number, y: number): number {
  return ((x + 0.5 - bx) * (bx - ax) + (y + 0.5 - by) * (by - ay)) / (Math.hypot(bx - ax, by - ay) || 1);
}

const SMOKER =
  '.........ba. .......abba. .....abbbc.. ....abbbcc.. ....kkkkkk.. ....babbcc.. ....bacbcd.. ....bacbcd.. ....bacbcd.. ....babbcc.. .....cccd...';

function paintSmoker(s: Img, [x, y]: Point, open: number): void {
  contour(s, union(box(x + 3, y - 4, 6, 8), limb(1.5, x + 5, y - 4, x + 9, y - 6)), 'stone', 0);
  s.grid(x - 1, y - 7, SMOKER, key({ stone: '.kdcba' }));
  for (let row = 0; row < 7; row++) {
    const w = Math.ceil((open * (7 - row)) / 7);
    s.rect(x + 3 - w, y - 4 + row, w, 1, 'barn', (at) => 3 + (at & 1)).px(x + 2 - w, y - 4 + row, 'wood', 4);
  }
}

export function paintArm(s: Img, look: Look, pose: Pose, view: View, side: Side): void {
  const { build, clothes } = look;
  const onCane = look.cane && side === 0 && !pose.tool;
  const carried = side === 0 && !pose.tool && !pose.bellows ? look.carries : undefined;
  const grip = carried && GRIPS[carried];
  const held = onCane ? ([14, 52] as const) : grip?.arm;
  const [swing, bend, flare = 0, tuck = 0]: Arm = held ? [held[0] + pose.arms[0][0] / 4, held[1]] : pose.arms[side];
  const sign = side ? 1 : -1;
  const bone = build.trunk * 0.38;
  const up = collarHeight(look, pose) - 3.5;
  const ahead = pose.lean * 0.8 + build.stoop * 0.4 - 0.5;
  const elbowUp = up - Math.cos(swing * RADIANS) * bone;
  const elbowAhead = ahead + Math.sin(swing * RADIANS) * bone;
  const handAhead = elbowAhead + Math.sin((swing + bend) * RADIANS) * bone;
  const handLeft =
    sign *
    (build.shoulders + (onCane ? 3 : (grip?.out ?? 1.8)) - tuck - (bend > 60 ? Math.max(0, handAhead) * 0.4 : 0));
  const shoulder = project(view, sign * (build.shoulders - 0.2), up, ahead);
  const elbow = project(view, sign * (build.shoulders + 1.5 + flare), elbowUp + flare / 4, elbowAhead);
  const hand = snap(project(view, handLeft, elbowUp - Math.cos((swing + bend) * RADIANS) * bone, handAhead));
  const dim = Number(view.across > 0 && side === 1);
  const [cloth, step] = clothes.sleeves;
  const [palm, tone] = clothes.gloves ?? [look.skin, 4];
  const forearm = limb(1.8, ...elbow, ...hand);
  const upper = limb(2.2, ...shoulder, ...elbow);
  const sleeve = clothes.rolled ? upper : union(upper, forearm);
  if (onCane) {
    const [footX, footY] = snap(project(view, handLeft, 1, handAhead + 1));
    s.line('wood', 4, hand[0] - 1, hand[1], footX - 1, footY).line('wood', 2, ...hand, footX, footY);
  }
  if (carried) CARRIED[carried](s, hand, view);
  if (pose.bellows && side === 0) paintSmoker(s, [hand[0] + 2, hand[1]], pose.bellows);
  if (pose.tool && side === 0) paintTool(s, view, hand, pose.tool);
  const fist = oval(...hand, 2.1);
  // The sleeve has no line at the shoulder, where it joins the shirt.
  contour(s, sleeve, cloth, Math.max(1, step - 3), shoulder[1] - Number(view.out === 0) * 2);
  if (clothes.rolled) contour(s, forearm, look.skin, 1).form(forearm, look.skin, 4 - dim, { band: 1, rim: 0 });
  s.form(sleeve, cloth, step - dim, {
    band: 1,
    texture: (_, y) => (clothes.plaid && (y - Math.round(shoulder[1])) % 4 === 1 ? -1 : 0),
  });
  if (!clothes.rolled) s.shade(where(forearm, (x, y) => along(elbow, hand, x, y) > -3));
  contour(s, fist, palm, 1, hand[1] - 1).form(fist, palm, tone - dim, { band: 1, rim: 0 });
}
