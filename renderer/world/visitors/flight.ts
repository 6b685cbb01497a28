import type { Flier } from '#shared/contracts/visitors.ts';
import { mix } from '#shared/domain/numbers.ts';
import { centreOf, type Point } from '../geometry.ts';
import { fraction, luck } from '../effects/effect.ts';

const LEG_SECONDS = 5;
/** The share of each leg that is spent sitting on the flower. */
const SITTING = 0.62;
const FLOWER_HEIGHT_PX = 15;

export interface Pose extends Point {
  sitting: boolean;
}

const traitsOf = ({ stops }: Flier, slot: number): number => stops[0]!.x * 131 + stops[0]!.y * 977 + slot;

/** A laden forager makes slow figures of eight beside the entrance, in the gap between two hives. */
function loitering(flier: Flier, seconds: number): Pose {
  const { x, y } = centreOf(flier.stops[0]!);
  const swing = seconds * 0.7 + traitsOf(flier, 0);
  return { x: x - 32 + Math.sin(swing * 2) * 4, y: y + 6 + Math.sin(swing) * 12, sitting: false };
}

function doingRounds(flier: Flier, seconds: number): Pose {
  const self = traitsOf(flier, Number.parseInt(flier.id));
  const legs = (seconds / LEG_SECONDS) * (0.8 + luck(self, 1) * 0.4) + luck(self, 2) * 3;
  const flower = (leg: number): Point => {
    const { x, y } = centreOf(flier.stops[leg % flier.stops.length]!);
    return { x: x + (luck(self, leg + 3) - 0.5) * 18, y: y - FLOWER_HEIGHT_PX + (luck(self, -leg) - 0.5) * 8 };
  };
  const [from, to] = [flower(Math.floor(legs)), flower(Math.floor(legs) + 1)];
  const hop = Math.max(0, fraction(legs) - SITTING) / (1 - SITTING);
  const along = hop * hop * (3 - 2 * hop);
  const lift = Math.sin(hop * Math.PI);
  return {
    x: mix(from.x, to.x, along) + Math.sin(hop * Math.PI * 2) * 9 * lift,
    y: mix(from.y, to.y, along) - lift * 18 + Math.sin(seconds * 9) * 1.5 * lift,
    sitting: hop === 0,
  };
}

/** Where an insect is after so many seconds. While it is `away`, from 0 to 1, it is flying in or off. */
export function poseOf(flier: Flier, seconds: number, away: number): Pose {
  const { x, y, sitting } = flier.atHive ? loitering(flier, seconds) : doingRounds(flier, seconds);
  return { x: x - away * away * 110, y: y - away * 70, sitting: sitting && away === 0 };
}
