import { fliersView, type Flier } from '#shared/contracts/visitors.ts';
import { clamp } from '#shared/domain/numbers.ts';
import { watchView } from '../../client/index.ts';
import { livelyPace } from '../../motion/index.ts';
import type { Effect } from '../effects/effect.ts';
import { type Pose, poseOf } from './flight.ts';

const ARRIVING_SECONDS = 1.4;

interface Airborne {
  flier: Flier;
  /** Its own clock, which stops while it is pointed at. */
  seconds: number;
  away: number;
  leaving: boolean;
  pointedAt: boolean;
  facingLeft: boolean;
  pose: Pose;
}

/** The insects being drawn, by id. One that has left the view stays until it has flown off. */
export const air = new Map<string, Airborne>();

function admit(fliers: Flier[]): void {
  for (const one of air.values()) one.leaving = !fliers.some(({ id }) => id === one.flier.id);
  for (const flier of fliers) {
    const arrival = { seconds: 0, away: 1, leaving: false, pointedAt: false, facingLeft: false };
    air.set(flier.id, { ...arrival, pose: poseOf(flier, 0, 1), ...air.get(flier.id), flier });
  }
}

export function pointAt(id: string, pointedAt: boolean): void {
  const one = air.get(id);
  if (one) one.pointedAt = pointedAt;
}

export function followFliers(): () => void {
  const stop = watchView(fliersView, admit);
  return () => {
    stop();
    air.clear();
  };
}

export const fliers: Effect = (pen, { seconds, elapsed }) => {
  for (const [id, one] of air) {
    if (one.leaving || !one.pointedAt) one.seconds += elapsed * livelyPace();
    one.away = Math.max(0, one.away + (one.leaving ? elapsed : -elapsed) / ARRIVING_SECONDS);
    if (one.away > 1) air.delete(id);
    const pose = poseOf(one.flier, one.seconds, one.away);
    if (pose.x !== one.pose.x) one.facingLeft = pose.x < one.pose.x;
    one.pose = pose;
    const sprite = `${one.flier.species}/${pose.sitting ? 'rest' : 'fly'}`;
    const beats = one.flier.species === 'monarch' ? 7 : 20;
    pen(sprite, seconds * beats, pose.x, pose.y, clamp((1 - one.away) * 3, 0, 1), one.facingLeft);
  }
};
