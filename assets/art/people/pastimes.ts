import type { Pastime } from '#shared/domain/people.ts';
import { CHORE_POSES, SMOKE, STANDING, type Pose, type Tool } from './poses.ts';
import type { Arm } from './stances.ts';

const holding = (kind: Tool['kind'], angle: number, right: Arm, left: Arm = STANDING.arms[1], slump = 0): Pose => ({
  ...STANDING,
  arms: [right, left],
  slump,
  tool: { kind, angle },
});

/** To chat is the `work` motion, which everyone has. */
export const PASTIME_POSES: Record<Exclude<Pastime, 'chat'>, Pose[]> = {
  hoe: CHORE_POSES.hoe!,
  pour: CHORE_POSES.pour!,
  pick: CHORE_POSES.pick!,
  smoke: SMOKE,
  sip: [
    holding('cup', 0, [12, 78]),
    holding('cup', 0, [12, 78], undefined, 1),
    holding('cup', 0, [20, 90]),
    { ...holding('cup', 0, [62, 100]), blink: true },
  ],
  gaze: [0, 0, 1, 1].map((slump): Pose => ({ ...holding('binoculars', 0, [92, 48], [70, 60], slump), lean: -1 })),
  write: [0, 14, 4, 18].map((by) => holding('notebook', 0, [18, 72], [16 + by, 78], 1)),
  hammer: [
    holding('hammer', 185, [70, 70], [24, 50]),
    holding('hammer', 150, [50, 55], [24, 50]),
    holding('hammer', 92, [30, 42], [24, 50], 1),
    holding('hammer', 110, [34, 48], [24, 50], 1),
  ],
  fish: [128, 126, 128, 134].map((angle, i) => holding('rod', angle, [20, 62], [16, 66], i % 2)),
};
