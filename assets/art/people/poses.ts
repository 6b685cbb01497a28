import type { Chore, Handiwork } from '#shared/domain/garden.ts';
import type { Look } from './look.ts';
import { STANCES, type Arm } from './stances.ts';

/** Pixels ahead of the hip, pixels off the ground, and how far the toe is above the heel. */
export type Foot = readonly [ahead: number, lift: number, toe: number];

/** What is in the right hand. A handle's angle is forward from straight down, and a can's is how far it is tipped. */
export interface Tool {
  kind: 'hoe' | 'axe' | 'shears' | 'can' | 'cup' | 'notebook' | 'hammer' | 'rod' | 'binoculars';
  angle: number;
  /** Held out to the side when seen from the front or the back, where the body would hide it. */
  wide?: boolean;
}

export interface Pose {
  /** Right, then left. */
  feet: readonly [Foot, Foot];
  arms: readonly [Arm, Arm];
  /** How far the hips are above their standing height. */
  bob: number;
  /** How far the shoulders sink towards the hips. */
  slump: number;
  lean: number;
  /** How far loose cloth trails to one side. */
  sway: number;
  blink?: boolean;
  /** With a smoker in hand: how far its bellows stand open. */
  bellows?: number;
  tool?: Tool;
}

export const STANDING: Pose = {
  feet: [
    [1, 0, 0],
    [-1, 0, 0],
  ],
  arms: [
    [-6, 16],
    [-2, 16],
  ],
  bob: 0,
  slump: 0,
  lean: 0,
  sway: 0,
};

/** One side's limbs are given for the whole cycle, and the other side follows half a cycle later. */
function gait(feet: Foot[], arms: Arm[], bobs: number[], lean: number): Pose[] {
  return feet.map((foot, i) => {
    const other = (i + feet.length / 2) % feet.length;
    return {
      feet: [foot, feet[other]!],
      arms: [arms[i]!, arms[other]!],
      bob: bobs[i % bobs.length]!,
      slump: 0,
      lean,
      sway: [0, 1, 1, 0, 0, -1, -1, 0][i]!,
    };
  });
}

/** Heel strike, taking the weight, passing, pushing off; then the same leg swings through. */
const WALK = gait(
  [
    [7, 0, 2],
    [4, 0, 0],
    [0, 0, 0],
    [-4, 0, 0],
    [-7, 0, -2],
    [-6, 2, -3],
    [-1, 3, -1],
    [6, 1.4, 2],
  ],
  [
    [-36, 12],
    [-28, 10],
    [-4, 14],
    [18, 24],
    [30, 34],
    [22, 30],
    [2, 18],
    [-22, 12],
  ],
  [-1, -2, -1, 0],
  1,
);

/** Both feet leave the ground on the third and fourth frames of each stride. */
const RUN = gait(
  [
    [6, 0, 1],
    [0, 0, 0],
    [-7, 1, -3],
    [-11, 5, -4],
    [-9, 8, -4],
    [-3, 7, -3],
    [5, 7, -1],
    [10, 4, 2],
  ],
  [
    [-45, 80],
    [-10, 85],
    [28, 90],
    [45, 90],
    [30, 90],
    [-5, 85],
    [-48, 75],
    [-68, 70],
  ],
  [-2, -3, 0, 1],
  3,
);

/** Two breaths and a blink. */
const IDLE: Pose[] = [0, 0, 0, 1, 1, 1, 0, 0, 0, 1, 1, 1].map((slump, i) => ({ ...STANDING, slump, blink: i === 7 }));

export const SMOKE: Pose[] = [4, 3, 1, 2].map((bellows) => ({
  ...STANDING,
  feet: [
    [-3, 0, 0],
    [3, 0, 0],
  ],
  arms: [
    [28, 50],
    [-18, 40],
  ],
  bob: -1,
  slump: bellows < 3 ? 1 : 0,
  lean: 2,
  bellows,
}));

const GESTURE: Pose[] = [70, 100, 120, 95].map((bend, i) => ({
  ...STANDING,
  arms: [STANDING.arms[0], [20, bend]],
  slump: i >> 1,
}));

type Stroke = Pick<Pose, 'arms' | 'bob' | 'slump' | 'lean' | 'tool'>;

const hoeing = (swing: number, bend: number, angle: number, stoop: number): Stroke => ({
  arms: [
    [swing, bend],
    [swing - 8, bend + 12],
  ],
  bob: -stoop,
  slump: stoop,
  lean: stoop * 2 - 1,
  tool: { kind: 'hoe', angle },
});

const oneHanded = (arm: Arm, stoop: number, tool?: Tool): Stroke => ({
  arms: [arm, [-12, 30]],
  bob: -stoop,
  slump: stoop >> 1,
  lean: 1 + stoop,
  ...(tool && { tool }),
});

const STROKES: Record<Chore, Stroke[]> = {
  hoe: [hoeing(85, 20, 160, 0), hoeing(50, 25, 128, 1), hoeing(22, 14, 52, 2), hoeing(10, 26, 44, 2)],
  pour: [10, 34, 48, 40].map((angle) => oneHanded([42, 40], 1, { kind: 'can', angle })),
  scatter: [oneHanded([-10, 95], 0), oneHanded([25, 60], 1), oneHanded([58, 14], 2), oneHanded([40, 20], 1)],
  pick: [oneHanded([30, 15], 2), oneHanded([34, 4], 5), oneHanded([20, 45], 3), oneHanded([50, 95], 0)],
};

const twoHanded = (kind: Tool['kind'], ...[swing, bend, angle, stoop]: Parameters<typeof hoeing>): Stroke => ({
  ...hoeing(swing, bend, angle, stoop),
  tool: { kind, angle, wide: true },
});

const HANDIWORK: Record<Handiwork, Stroke[]> = {
  chop: [
    twoHanded('axe', 30, 24, 88, 2),
    twoHanded('axe', 45, 50, 140, 1),
    twoHanded('axe', 88, 40, 168, 0),
    twoHanded('axe', 62, 22, 135, 1),
  ],
  snip: [20, 12, 3, 10].map((open) => twoHanded('shears', 72, 50 - open, open, 0)),
  nail: [
    oneHanded([70, 70], 0, { kind: 'hammer', angle: 168, wide: true }),
    oneHanded([55, 55], 0, { kind: 'hammer', angle: 150, wide: true }),
    oneHanded([36, 42], 2, { kind: 'hammer', angle: 92, wide: true }),
    oneHanded([40, 48], 1, { kind: 'hammer', angle: 110, wide: true }),
  ],
};

const braced = (strokes: Stroke[]): Pose[] => strokes.map((stroke) => ({ ...SMOKE[0]!, bellows: 0, ...stroke }));

export const HANDIWORK_POSES = Object.entries(HANDIWORK).map(([work, strokes]) => [work, braced(strokes)] as const);

/** Each chore is done once standing, and once to every two paces on the move. */
export const CHORE_POSES: Record<string, Pose[]> = Object.fromEntries(
  Object.entries(STROKES).flatMap(([chore, strokes]) => [
    [chore, braced(strokes)],
    [`${chore}-walk`, WALK.map((pace, i): Pose => ({ ...pace, ...strokes[i >> 1]!, bob: pace.bob }))],
  ]),
);

export const MOTIONS = ['idle', 'walk', 'run', 'work'] as const;

export const posesOf = (look: Look): Record<(typeof MOTIONS)[number], Pose[]> => ({
  idle: IDLE.map((pose) => (look.stance ? { ...pose, arms: STANCES[look.stance] } : pose)),
  walk: WALK,
  run: RUN,
  work: look.work === 'smoke' ? SMOKE : GESTURE,
});
