import { hash } from '#assets/art/paint/noise.ts';
import type { Findings } from '#shared/contracts/checks.ts';
import { FRAMES_A_BOX } from '#shared/domain/comb.ts';
import { type Draw, shifted } from '../../closeup/easel.ts';
import { paintBee } from '../../closeup/meadow.ts';
import { glide } from '../../closeup/timing.ts';
import { paintLid } from '../stack/paintHive.ts';
import type { Pose } from '../stack/pose.ts';

const WAX_SHOWN = { bare: 0, started: 2, filling: 9, full: 22 };
const PROPPED = 36;
const GUARDS = 12;

/** The lid goes up on the hive tool, and shows the bees and the wax on the top bars. */
export function paintQuick(
  draw: Draw,
  pose: Pose,
  quick: NonNullable<Findings['quick']>,
  time: number,
  seconds: number,
): void {
  const { size, lidUp } = pose;
  const top = shifted(draw, -size.width / 2, -lidUp);
  const rim = size.width / 22;
  const pitch = (size.width - 2 * rim) / FRAMES_A_BOX;
  for (let i = 0; i < WAX_SHOWN[quick.topBox]; i++) {
    const back = 5 + hash(i, 4) * (size.side - 10);
    top(`white-wax/${i % 3}`, rim + (((i * 7) % FRAMES_A_BOX) + 0.6) * pitch + back, -back / 2);
  }
  const first = Math.ceil((FRAMES_A_BOX - quick.seams) / 2);
  for (let seam = first; seam < first + quick.seams; seam++)
    top(`${size.name}/seam/${(seam + Math.floor(seconds * 3)) % 3}`, rim + seam * pitch + 1, 0);
  const raised = glide(time, 0, 0.4);
  for (const x of [size.side / 2 + 2, size.width + size.side / 2 - 2])
    top('prop', x, -size.side / 4, { scaleY: raised });
  paintLid(shifted(draw, 0, -PROPPED * raised), pose, false);
  for (let i = 0; quick.temper === 'defensive' && i < GUARDS; i++) {
    const turn = seconds * (5 + hash(i, 1) * 3) + i;
    const reach = raised * (16 + hash(i, 2) * 50);
    paintBee(
      top,
      size.width * 0.6 + Math.cos(turn) * reach,
      -14 + Math.sin(turn * 1.7) * reach * 0.45,
      -Math.sin(turn),
      seconds * 30 + i,
    );
  }
}
