// What is filmed, and how it is cut into the trailer and the loops. tests/press/scenes.ts stages each scene.
import { readPassage } from '#assets/music/notation.ts';
import { perform } from '#assets/music/perform.ts';
import { METRES } from '#assets/music/score.ts';
import { quickening } from '#assets/music/scores/quickening.ts';

/** A frame is a whole number of hundredths of a second, as a GIF's must be. */
export const FPS = 25;
export const SCREEN = { width: 1920, height: 1080 };

/** The height at which each scene is filmed: the least at which its art and words are in whole pixels. */
export const HEIGHTS = {
  morning: 540,
  yard: 540,
  lift: 720,
  loupe: 720,
  frame: 720,
  read: 720,
  stack: 720,
  swarm: 540,
  uncap: 720,
  spin: 720,
  bottle: 720,
  town: 540,
  square: 540,
  market: 720,
  spring: 540,
  summer: 540,
  fall: 540,
  winter: 540,
  title: 720,
};

export type SceneId = keyof typeof HEIGHTS;

/** Left, top, width and height, in the film's own pixels. */
export type Crop = readonly [number, number, number, number];

interface Shot {
  scene: SceneId;
  bars: number;
  card?: string;
  /** The card goes at the top, to keep clear of what happens below. */
  high?: true;
  crop?: Crop;
  /** Whether it comes up from the dark, goes down into it, or both. */
  fades?: readonly ('in' | 'out')[];
}

const SHOTS: readonly Shot[] = [
  { scene: 'morning', bars: 2, card: 'Uncle Bob’s bees are yours now', fades: ['in'] },
  { scene: 'lift', bars: 1, card: 'Lift a frame' },
  { scene: 'loupe', bars: 2, card: 'Every cell is real', high: true },
  { scene: 'read', bars: 2, card: 'Read what the comb tells you', high: true },
  { scene: 'stack', bars: 1, card: 'Give them room…' },
  { scene: 'swarm', bars: 2, card: '…or watch them swarm', crop: [300, 20, 640, 360] },
  { scene: 'uncap', bars: 1, card: 'Bring in the honey' },
  { scene: 'spin', bars: 1 },
  { scene: 'bottle', bars: 1 },
  { scene: 'town', bars: 2, card: 'Make a name in Cedar Bend' },
  { scene: 'square', bars: 2, crop: [120, 110, 640, 360] },
  { scene: 'market', bars: 1 },
  { scene: 'spring', bars: 1, card: 'Keep them through the year' },
  { scene: 'summer', bars: 1 },
  { scene: 'fall', bars: 1 },
  { scene: 'winter', bars: 1 },
  { scene: 'yard', bars: 2, card: 'One hive is only the beginning', fades: ['out'] },
  { scene: 'title', bars: 2, fades: ['in', 'out'] },
];

/** The title theme, cut down to these passes of its form: the opening, the tune, the bridge, and the tune to its close. */
export const MUSIC = { month: 'quickening', score: quickening, passes: [0, 1, 3, 5] } as const;

const secondsBefore = (pass: number): number =>
  perform({ ...MUSIC.score, form: MUSIC.score.form.slice(0, pass) }).seconds;

/** The stretches of the recording that are heard, in seconds. */
export const stretches = () =>
  MUSIC.passes.map((pass) => {
    const { length } = readPassage(MUSIC.score, MUSIC.score.form[pass]![0]);
    return { from: secondsBefore(pass), to: secondsBefore(pass + 1), bars: length / METRES[MUSIC.score.metre].bar };
  });

/** When each bar of the trailer begins, and when the last ends. The band lingers only in a pass's last bar. */
export function barLines(): number[] {
  const { bar, beat } = METRES[MUSIC.score.metre];
  const lines = [0];
  for (const { from, to, bars } of stretches()) {
    const start = lines.at(-1)!;
    for (let nth = 1; nth < bars; nth++) lines.push(start + (nth * bar * 60) / (beat * MUSIC.score.tempo));
    lines.push(start + to - from);
  }
  return lines;
}

/** The trailer's shots, each with its length. Every cut is on the frame nearest to a bar line. */
export function cutList(): (Shot & { frames: number })[] {
  const lines = barLines().map((seconds) => Math.round(seconds * FPS));
  let bar = 0;
  return SHOTS.map((shot) => ({ ...shot, frames: -lines[bar]! + lines[(bar += shot.bars)]! }));
}

/** A loop is filmed for longer than it lasts, and the extra is dissolved into its beginning. */
export const LOOP = { frames: 4 * FPS, overlap: 12 };

/** Each is 640 by 360. */
export const LOOPS: Readonly<Record<string, { scene: SceneId; crop: Crop }>> = {
  comb: { scene: 'frame', crop: [320, 200, 640, 360] },
  'hive-yard': { scene: 'yard', crop: [160, 70, 640, 360] },
  market: { scene: 'square', crop: [120, 110, 640, 360] },
  snow: { scene: 'winter', crop: [280, 70, 640, 360] },
};

/** Enough for every use that is made of the scene. */
export const framesOf = (scene: SceneId): number =>
  Math.max(
    ...cutList().map((shot) => (shot.scene === scene ? shot.frames : 0)),
    ...Object.values(LOOPS).map((loop) => (loop.scene === scene ? LOOP.frames + LOOP.overlap : 0)),
  );
