import type { DancerView } from '#shared/contracts/dances.ts';
import { POLLEN_TINTS } from '#shared/domain/dances.ts';
import { followersAt, stepAt } from '../dances/figure.ts';
import { hatch, shove, type Crawl, type Crawler } from './crawl.ts';

/** Where each of a side's dancers performs, as shares of the comb: low down, toward the entrance. */
const FLOORS = [
  [0.44, 0.76],
  [0.25, 0.7],
  [0.64, 0.72],
] as const;
const CLEARING = 120;

const troupes = new WeakMap<Crawl, { ids: string; seconds: number; casts: Crawler[][] }>();

function cast(crawl: Crawl, dancer: DancerView, place: number): Crawler[] {
  const [across, down] = FLOORS[place % FLOORS.length]!;
  const home = { x: across * crawl.width, y: down * crawl.height };
  const member = (kind: Crawler['kind']): Crawler => ({ ...hatch(kind, home, crawl.random), dance: dancer.id });
  return [
    { ...member('golden'), ...(dancer.pollen && { pollen: POLLEN_TINTS[dancer.pollen] }) },
    ...followersAt(dancer.runs, 0).map(() => member('dusky')),
  ];
}

/** Puts a side's dancers and their followers among its bees, moves them on, and keeps the rest out of their way. */
export function dance(crawl: Crawl, dancers: readonly DancerView[], seconds: number): void {
  const ids = dancers.map(({ id }) => id).join();
  let troupe = troupes.get(crawl);
  const arriving = troupe?.ids !== ids;
  if (!troupe || arriving) {
    troupe = { ids, seconds: 0, casts: dancers.map((dancer, i) => cast(crawl, dancer, i)) };
    troupes.set(crawl, troupe);
    crawl.bees = [...crawl.bees.filter((bee) => bee.dance === undefined), ...troupe.casts.flat().toReversed()];
  }
  troupe.seconds += seconds;
  for (const [i, members] of troupe.casts.entries()) {
    const [{ runs }, now] = [dancers[i]!, troupe.seconds + i * 0.9];
    const steps = [stepAt(runs, now), ...followersAt(runs, now)];
    members.forEach((bee, n) => {
      const { x, y, turn, waggling } = steps[n]!;
      Object.assign(bee, { x: bee.home.x + x, y: bee.home.y + y, turn, left: now, act: waggling ? 'waggle' : 'walk' });
      bee.walked += seconds * 30;
    });
    for (const bee of crawl.bees) shove(bee, members[0]!.home, CLEARING, arriving ? 1 : Math.min(1, seconds * 4));
  }
}
