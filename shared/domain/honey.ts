import type { Message } from '../protocol/message.ts';
import type { HoneyGrade } from './items.ts';
import { sumOf } from './numbers.ts';
import type { Flavour, Source } from './plants.ts';

/** Each source's honey as it looks in a pound jar held to the light, as 0xRRGGBB. */
export const HONEY_TINTS: Readonly<Record<Source, number>> = {
  wildflower: 0xeea226,
  syrup: 0xf0eee6,
  maple: 0xd9993d,
  willow: 0xe0b232,
  dandelion: 0xf9c80e,
  fruitBlossom: 0xf8cd78,
  locust: 0xf6efb4,
  whiteClover: 0xf8d45c,
  sweetClover: 0xecd048,
  basswood: 0xd9e28e,
  bergamot: 0xe39a48,
  coneflower: 0xe89432,
  soybean: 0xdcaa4c,
  sunflower: 0xfa9a0a,
  goldenrod: 0xc8700f,
  aster: 0xb8792e,
  vegetable: 0xe2a838,
  strawberry: 0xf7c47c,
  cucumber: 0xe4d262,
  squash: 0xe5861c,
  muskmelon: 0xf6b44e,
  chives: 0xd6a82c,
  basil: 0xdcc44e,
  thyme: 0xc2601c,
  lavender: 0xf3d284,
  dill: 0xb9902a,
  lemonBalm: 0xf0dc56,
  catnip: 0xdfb858,
  aniseHyssop: 0xf2dc7c,
  buckwheat: 0x3e1a12,
  borage: 0xf6f3d8,
  phacelia: 0xd8cc7a,
  crimsonClover: 0xfbd294,
  cosmos: 0xf0983e,
  alfalfa: 0xf9e590,
  mustard: 0xefd92e,
};

const CHANNELS = [16, 8, 0] as const;

const byChannel = (level: (of: (tint: number) => number) => number): number =>
  CHANNELS.reduce<number>(
    (tint, shift) => tint | (Math.round(255 * level((one) => ((one >> shift) & 255) / 255)) << shift),
    0,
  );

const RED = 0xff0000;

/** A little dark honey takes much of the green and blue out of a pale one and less of the red, so blends go amber. */
export function tintOfParts(parts: readonly (readonly [source: Source, amount: number])[]): number {
  const whole = sumOf(parts, ([, amount]) => amount);
  const averaged = byChannel((of) => sumOf(parts, ([source, amount]) => (of(HONEY_TINTS[source]) * amount) / whole));
  const filtered = byChannel((of) =>
    parts.reduce((light, [source, amount]) => light * of(HONEY_TINTS[source]) ** (amount / whole), 1),
  );
  return (averaged & RED) | (filtered & ~RED);
}

/** From an outline to a glint: how much honey the light has come through, and how much light there was. */
const DEPTHS = [
  [3.2, 0.42],
  [2.2, 0.72],
  [1.5, 0.9],
  [1, 1],
  [0.62, 1],
  [0.26, 1],
] as const;
const INK = 0x1d0e14;

export const HONEY_STEPS = DEPTHS.length;

/** The steps that a honey is painted in, dark to light. Its own tint is step 3. */
export const honeyRamp = (tint: number): number[] =>
  DEPTHS.map(([depth, light]) => byChannel((of) => Math.max(of(INK), light * of(tint) ** depth)));

/** Wax, with the honey behind it showing through by `share`. */
export const stained = (wax: number, tint: number, share: number): number =>
  byChannel((of) => of(wax) * of(tint) ** share);

/** What is written on a batch. */
export interface HoneyLabel {
  name: Message;
  tint: number;
  varietal: Source | null;
  /** The chief ones, largest first. */
  flowers: { source: Source; percent: number }[];
  colour: Message;
  flavour: Flavour;
  site: Message;
  day: number;
  /** Null until it has been measured. */
  measured: { moisturePercent: number; grade: HoneyGrade } | null;
}
