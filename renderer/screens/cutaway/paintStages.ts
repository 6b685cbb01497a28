import { hash } from '#assets/art/paint/noise.ts';
import type { Store } from '#shared/contracts/cutaway.ts';
import { mix } from '#shared/domain/numbers.ts';
import { type Draw, shifted } from '../../closeup/easel.ts';
import { inHoney } from '../../closeup/honey.ts';
import { arc, fall } from '../../closeup/timing.ts';
import { STAGES } from './layout.ts';
import { capTint, type Moment } from './paintComb.ts';

/** Rows of the big cell's picture. */
const CELL = { floor: 57, depth: 52 } as const;

/** The first pounds show the most. `half` is the weight that half fills the cell. */
const levelOf = (grams: number, half: number): number => (grams > 0 ? 0.14 + (0.86 * grams) / (grams + half) : 0);

function paintCell(draw: Draw, { tint }: Store, level: number): number {
  const surface = Math.round(CELL.floor - CELL.depth * level);
  draw('big/cell', 0, 0);
  if (level > 0) inHoney(draw, tint)('honey/big', 0, 0, { cutTop: surface });
  if (level > 0) draw('big/shine', 0, 0, { cutTop: surface + 2, alpha: 0.8 });
  return surface - 32;
}

/** Three cells, close up: one being filled, one being fanned and one being capped. */
export function paintStages(draw: Draw, { view, before, passed }: Moment, seconds: number): void {
  const { nectar, curing, capped } = view;
  const working = view.bees === 'working';
  const [filling, fanning, capping] = [
    shifted(draw, ...STAGES.nectar),
    shifted(draw, ...STAGES.curing),
    shifted(draw, ...STAGES.capped),
  ];

  paintCell(capping, capped, Number(capped.grams > 0));
  const sealing = working && curing.grams > 0;
  if (capped.grams > 0)
    capping(`big/cap/${sealing ? Math.min(3, Math.floor(seconds / 1.5) % 7) : 3}`, 0, 0, {
      tint: capTint(capped.tint),
    });
  const level = paintCell(fanning, curing, levelOf(curing.grams, 4000));
  const pool = paintCell(filling, nectar, levelOf(mix(before.nectar.grams, nectar.grams, passed), 2200));

  if (capped.grams > 0 && sealing)
    capping('big/bee', 6 + Math.sin(seconds * 2) * 2, 20 + Math.sin(seconds * 5), { scaleX: -1 });
  if (sealing) {
    fanning(`big/fanner/${Math.floor(seconds * 18) & 1}`, -14, 12, { scaleX: -1 });
    for (let i = 0; i < 5; i++) {
      const risen = (seconds * 0.45 + hash(i, 1)) % 1;
      fanning('vapour', i * 7 - 12 + risen * 6, level - risen * 18, { alpha: arc(risen) * 0.9 });
    }
  }
  if (working && view.flying > 0 && view.flowers.length > 0) {
    const drip = (seconds * 0.7) % 1;
    filling('droplet', -4, mix(-12, pool, fall(drip, 0.3, 1)), {
      tint: nectar.tint,
      scaleX: 1.5,
      scaleY: 1.5,
      alpha: drip * 5,
    });
    filling('big/bee', -4, -15 + Math.sin(seconds * 4.4), { scaleX: -1 });
  }
}
