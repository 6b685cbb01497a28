import { toolUsed } from '#shared/contracts/world.ts';
import { mix } from '#shared/domain/numbers.ts';
import { onEvent } from '../../client/index.ts';
import { mime, now, SWING_SECONDS } from '../garden/labour.ts';
import { FEET_PX, type Point } from '../geometry.ts';
import { footOf } from '../things.ts';
import { keeper } from '../walking/keeper.ts';
import { type Effect, fadeEnds, luck } from './effect.ts';

const SCRAPS = 3;
const CAKES = 3;
const PUFFS = 14;
/** When the first cake is turned out, and when all is over. */
const AT_SECONDS = { cakes: 2, end: 3.4 };
const TOSS_SECONDS = 0.45;
/** Heights above the melter's foot, and above the keeper's. */
const UP_PX = { pot: 50, hands: 26 };
/** The keeper stands in front of the melter, so things are handed round to one side. */
const ASIDE_PX = 14;

let work: { melter: string; at: number } | null = null;

onEvent(toolUsed, ({ thing, item }) => {
  if (item !== 'rendered-wax') return;
  work = { melter: thing, at: now() };
  mime('scatter', SCRAPS * SWING_SECONDS);
});

const arc = (from: Point, to: Point, life: number): [number, number] => [
  mix(from.x, to.x, life),
  mix(from.y, to.y, life) - 90 * life * (1 - life),
];

/** Old comb goes into the pot, which boils up, and the cakes go to the keeper. */
export const melting: Effect = (pen, { things }) => {
  const melter = work && things.find(({ id }) => id === work!.melter);
  if (!work || !melter || now() - work.at > AT_SECONDS.end) {
    work = null;
    return;
  }
  const age = now() - work.at;
  const { x, y } = footOf(melter);
  const hands = { x: keeper.x + ASIDE_PX, y: keeper.y + FEET_PX - UP_PX.hands };
  const pot = y - UP_PX.pot;

  for (let puff = 0; puff < PUFFS; puff++) {
    const life = (age - TOSS_SECONDS - puff * 0.13) / 1.2;
    if (life > 0 && life < 1)
      pen('smoke', life * 6, x + (luck(puff, 1) - 0.5) * (16 + 20 * life), pot - 4 - life * 36, 0.7 * (1 - life));
  }
  for (let scrap = 0; scrap < SCRAPS; scrap++) {
    const life = (age - scrap * SWING_SECONDS) / TOSS_SECONDS;
    if (life > 0 && life < 1) pen('comb-scrap', scrap, ...arc(hands, { x, y: pot }, life));
    const splash = life - 1;
    for (let drop = 0; drop < 5 && splash > 0 && splash < 1; drop++)
      pen('wax-drop', 0, x + (drop - 2) * 7 * splash, pot - (30 + 30 * luck(drop, scrap)) * splash * (1 - splash));
  }
  for (let cake = 0; cake < CAKES; cake++) {
    const life = (age - AT_SECONDS.cakes - cake * 0.3) / 0.7;
    if (life > 0 && life < 1) pen('wax-cake', 0, ...arc({ x, y: pot }, hands, life), fadeEnds(life));
  }
};
