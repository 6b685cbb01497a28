import { toolUsed } from '#shared/contracts/world.ts';
import { mix } from '#shared/domain/numbers.ts';
import { onEvent } from '../../client/index.ts';
import { mime, now, SWING_SECONDS } from '../garden/labour.ts';
import { FEET_PX, type Point } from '../geometry.ts';
import { footOf } from '../things.ts';
import { keeper } from '../walking/keeper.ts';
import { type Effect, luck } from './effect.ts';

const BLOWS = 4;
const CHIPS_A_BLOW = 5;
const SETTLE_SECONDS = 0.6;
/** How far in front of the keeper the hammer lands, and how high. */
const NAIL_PX = { ahead: 20, up: 24 };

let work: { site: string; at: number; nail?: Point } | null = null;

onEvent(toolUsed, ({ thing, item }) => {
  if (item !== 'hardware') return;
  work = { site: thing, at: now() };
  mime('nail', BLOWS * SWING_SECONDS);
});

function nailTowards(site: Point): Point {
  const share = NAIL_PX.ahead / Math.max(NAIL_PX.ahead, Math.hypot(site.x - keeper.x, site.y - keeper.y));
  return { x: mix(keeper.x, site.x, share), y: mix(keeper.y, site.y, share) + FEET_PX - NAIL_PX.up };
}

/** Chips and sawdust from a day's work on a building. */
export const hammering: Effect = (pen, { things }) => {
  const site = work && things.find(({ id }) => id === work!.site);
  if (!work || !site || now() - work.at > BLOWS * SWING_SECONDS + SETTLE_SECONDS) {
    work = null;
    return;
  }
  const { x, y } = (work.nail ??= nailTowards(footOf(site)));
  for (let blow = 0; blow < BLOWS; blow++) {
    const life = (now() - work.at - (blow + 0.5) * SWING_SECONDS) / SETTLE_SECONDS;
    if (life < 0 || life >= 1) continue;
    pen('dust', life * 4, x, y - life * 10, 1 - life);
    for (let chip = blow * CHIPS_A_BLOW; chip < (blow + 1) * CHIPS_A_BLOW; chip++) {
      const fallen = NAIL_PX.up * life * life - 70 * luck(chip, 2) * life * (1 - life);
      pen('chaff', chip, x + (luck(chip, 1) - 0.5) * 60 * life, y + fallen, Math.min(1, (1 - life) * 4));
    }
  }
};
