import { DARKEST, type Reading, type Wants } from '#shared/contracts/orders.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { FLAVOURS } from '#shared/domain/plants.ts';
import type { Random } from '../../kernel/index.ts';
import { atBest, blendOf, limitsOf, without, type Lot } from './matching.ts';

const TRIES = 60;
/** How far the band of colour reaches each way from the blend that the order was drawn from, widest first. */
const LEEWAYS = [5, 3];
/** A honey that misses a line by less than this is as good as what was asked for. */
const CLEAR_MISS = { colour: 2, flavour: 4, moisture: 3 };
/** Honeys whose colours and flavours all lie closer than this are not worth blending. */
const ALIKE = 12;
/** So many differing batches can leave no gap between them for an order to fall in. */
const WELL_STOCKED = 4;
/** The most lines on a note that one batch could fill. */
export const PLAIN_CONSTRAINTS = 2;
/** Nobody asks for a flavour that is fainter than this. */
const FAINTEST = 15;

export function areAlike(lots: readonly Lot[]): boolean {
  const scales = [
    lots.map(({ reading }) => reading.colour),
    ...FLAVOURS.map((flavour) => lots.map(({ reading }) => reading.flavours[flavour])),
  ];
  return scales.every((values) => Math.max(...values) - Math.min(...values) < ALIKE);
}

/** A pound at a time from up to three batches, with some of each where there is room. */
function someBlend(random: Random, lots: readonly Lot[], pounds: number): Reading {
  const poured: Lot[] = [];
  const kinds = random.int(2, 3);
  while (poured.length < pounds) {
    const used = new Set(poured.map(({ batch }) => batch));
    const left = without(
      lots,
      poured.map(({ batch }) => batch),
    );
    const wanted = left.filter(({ batch }) => used.has(batch) === used.size >= kinds);
    poured.push(random.pick(wanted.length > 0 ? wanted : left));
  }
  return blendOf(poured.map(({ reading }) => reading));
}

function wantsAround(random: Random, blend: Reading, pounds: number, constraints: number, leeway: number): Wants {
  const name = random.pick(FLAVOURS.filter((flavour) => blend.flavours[flavour] >= FAINTEST));
  const middle = blend.colour + random.int(-leeway, leeway);
  return {
    pounds,
    colour: constraints > 1 ? { from: Math.max(0, middle - leeway), to: Math.min(DARKEST, middle + leeway) } : null,
    flavour: constraints > 2 ? { name, least: blend.flavours[name] - (blend.flavours[name] % leeway) } : null,
    moisture: constraints > 3 ? { most: blend.moisture! + random.int(0, 1) } : null,
  };
}

/**
 * Draws an order round a blend of the honey that is `spare`, so it can always be met. It asks for a moisture only of
 * tested honey, and looks for an order that none of the batches `owned` would meet alone. Failing that, a
 * well-stocked shelf still gets an order of its tier, and any other a plain order at a plain price.
 */
export function devise(
  random: Random,
  { spare, owned }: Record<'spare' | 'owned', readonly Lot[]>,
  pounds: number,
  constraints: number,
): Wants {
  const missedByAll = (wants: Wants, clearly: boolean): boolean =>
    atBest(owned).every(({ reading }) =>
      limitsOf(wants).some(
        ({ want, from, to, of }) => Math.max(from - of(reading), of(reading) - to) >= (clearly ? CLEAR_MISS[want] : 1),
      ),
    );
  const plain = wantsAround(
    random,
    someBlend(random, spare, pounds),
    pounds,
    Math.min(PLAIN_CONSTRAINTS, constraints),
    LEEWAYS[0]!,
  );
  if (areAlike(owned)) return plain;
  const measured = spare.filter(({ reading }) => reading.moisture !== null);
  const enoughMeasured = sumOf(measured, (lot) => lot.pounds) >= pounds;
  const kinds = [
    ...(constraints > 3 && enoughMeasured ? [{ lots: measured, count: constraints }] : []),
    { lots: spare, count: Math.min(3, constraints) },
  ];
  const drafts = kinds.flatMap(({ lots, count }) =>
    LEEWAYS.flatMap((leeway) =>
      Array.from({ length: TRIES }, () => wantsAround(random, someBlend(random, lots, pounds), pounds, count, leeway)),
    ),
  );
  const clear = drafts.find((wants) => missedByAll(wants, true));
  if (clear || spare.length < WELL_STOCKED || areAlike(spare)) return clear ?? plain;
  return drafts.find((wants) => missedByAll(wants, false)) ?? drafts[0]!;
}
