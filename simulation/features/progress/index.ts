import { z } from 'zod';
import { noticed } from '#shared/contracts/notices.ts';
import { levelReached, xpGained } from '#shared/contracts/status.ts';
import type { ItemId } from '#shared/domain/items.ts';
import { LEVELS } from '#shared/domain/levels.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { MOST_STANDING, STANDING_TIERS } from '../../content/levels.ts';
import {
  definePoint,
  defineSlice,
  type Feature,
  type Reader,
  type Requirement,
  type Writer,
} from '../../kernel/index.ts';
import { buffFactor } from '../buffs/index.ts';

const slice = defineSlice(
  'progress',
  z.object({
    xp: z.int().min(0),
    spentXp: z.int().min(0),
    standing: z.int().min(0).max(MOST_STANDING),
  }),
  {
    xp: 0,
    spentXp: 0,
    standing: 0,
  },
);

export interface Unlock {
  level: number;
  text: Message;
  item?: ItemId;
}

export const unlocks = definePoint<Unlock>('progress.unlocks');

export const lifetimeXp = (game: Reader): number => game.read(slice).xp;
export const xpToSpend = (game: Reader): number => lifetimeXp(game) - game.read(slice).spentXp;
export const levelOf = (game: Reader): number => LEVELS.filter((level) => level.fromXp <= lifetimeXp(game)).length;
export const roomForHives = (game: Reader): number => LEVELS[levelOf(game) - 1]!.hives;

export const atLevel =
  (level: number): Requirement =>
  (game) =>
    levelOf(game) >= level ? null : message('refusal.needsLevel', { level });

export function gainXp(game: Writer, earned: number): void {
  const xp = Math.round(earned * buffFactor(game, 'keen'));
  const before = levelOf(game);
  game.edit(slice).xp += xp;
  game.emit(xpGained, { xp });
  for (let level = before + 1; level <= levelOf(game); level++) {
    const gained = game.gather(unlocks).filter((unlock) => unlock.level === level);
    game.emit(levelReached, { level, unlocks: gained.map(({ text }) => text) });
  }
}

/** Levels go by lifetime XP, which this leaves as it is. */
export function spendXp(game: Writer, xp: number): void {
  game.edit(slice).spentXp += xp;
}

export function standingOf(game: Reader): { points: number; tier: Message; bonusPercent: number } {
  const points = game.read(slice).standing;
  const { id, bonusPercent } = STANDING_TIERS.findLast((tier) => tier.from <= points)!;
  return { points, tier: message(`standing.${id}`), bonusPercent };
}

export function gainStanding(game: Writer, points: number): void {
  const before = standingOf(game);
  game.edit(slice).standing = Math.min(MOST_STANDING, before.points + points);
  const { tier, bonusPercent } = standingOf(game);
  if (bonusPercent > before.bonusPercent) {
    game.emit(noticed, { tone: 'good', text: message('standing.risen', { tier, bonusPercent }) });
  }
}

export const progress: Feature = {
  slices: [slice],
  faults: (game) => [xpToSpend(game) < 0 && 'more XP has been spent than was earned'],
};
