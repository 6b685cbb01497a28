import { rng } from '../paint/noise.ts';
import { paintFloret, type Floret } from './floret.ts';
import type { Material } from './materials.ts';
import type { Plate } from './plate.ts';
import { add, type Vec } from './space.ts';
import { bead, paintSkin, rod } from './spindle.ts';

const HEAD: Vec = [14, 0, -34];
const BUTTON_RADIUS = 36;
const CALYXES = 130;
const UP: Vec = [0, 0, 1];

const LEAVES: Floret = { colour: 'green', petals: 4, length: 132, width: 0.2, tip: 'pointed' };
const BRACTS: Floret = { colour: 'green', throat: 'violet', petals: 7, length: 84, width: 0.22, tip: 'pointed' };

const tube = (along: number): Material => (along < 0.42 ? 'pink' : 'mauve');

/** A long tube that gapes at its end: a narrow hood with the stamens under it, and a broad lip that hangs. */
function paintTube(plate: Plate, angle: number, length: number, rise: number, curl: number): void {
  const at = (far: number, high: number, aside = 0): Vec => {
    const turn = angle + aside * curl;
    return add(add(HEAD, [Math.cos(turn), Math.sin(turn) * 0.86, 0], 24 + far * length), UP, high);
  };
  const part = (from: Vec, to: Vec, girth: [number, number], arch: number, skin: Material): void =>
    paintSkin(plate, { from, to, girth, arch, skin, gloss: 0.1, widest: 0.4, ends: [0.3, 0.6] });
  plate.begin();
  paintSkin(plate, {
    from: at(0, 4),
    to: at(0.68, rise),
    girth: [3.3, 3.3],
    widest: 0.85,
    ends: [0.35, 0.2],
    arch: 5,
    skin: tube,
    gloss: 0.1,
  });
  part(at(0.58, rise - 2), at(0.92, rise - 20, -1), [5.6, 1.8], 6, 'pink');
  plate.begin();
  part(at(0.56, rise), at(1, rise + 16, 1), [2.1, 2.1], 5, 'mauve');
  for (const aside of [0.9, 1.4])
    paintSkin(plate, rod(at(0.94, rise + 15, 0.9), at(1.13, rise + 14, aside), 0.55, 'mauve'));
}

/** Wild bergamot opens from the middle outwards, which leaves a ragged crown round a bald button of calyxes. */
export function paintBergamot(plate: Plate): void {
  const r = rng(7);
  plate.begin();
  paintSkin(plate, rod(HEAD, add(HEAD, [6, 0, -80]), 6, 'green', { ends: [0.05, 0.05] }));
  paintFloret(plate, LEAVES, add(HEAD, UP, -30), UP, 4);
  paintFloret(plate, BRACTS, add(HEAD, UP, -6), UP, 2);
  for (let i = 0; i < CALYXES; i++) {
    const far = Math.sqrt((i + 0.5) / CALYXES);
    const out: Vec = [Math.cos(i * 2.4), Math.sin(i * 2.4), 0];
    const mouth = add(add(HEAD, out, far * BUTTON_RADIUS), UP, 4 + Math.sqrt(1 - far * far) * 26);
    plate.begin();
    paintSkin(plate, rod(HEAD, mouth, 3.6, far > 0.55 ? 'green' : 'lime', { widest: 0.85, ends: [0.3, 0.3] }));
    paintSkin(plate, bead(add(mouth, UP, 0.4), 1.5 + far * 0.7, 'violet'));
  }
  for (const [count, length, rise] of [
    [27, 82, 14],
    [17, 54, 30],
  ] as const) {
    for (let i = 0; i < count; i++)
      paintTube(
        plate,
        ((i + r(0.6)) / count) * Math.PI * 2,
        length * r(0.8, 1.06),
        rise + r(-6, 6),
        r.pick([-1, 1]) * r(0.05, 0.13),
      );
  }
}
