import { noticed, remarked } from '#shared/contracts/notices.ts';
import { lookOverTree, plantTree, tendTree, treesWorked, type TreeJob } from '#shared/contracts/trees.ts';
import { dateOf } from '#shared/domain/calendar.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { saplingOf } from '#shared/domain/trees.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { PLANTING_MONTHS, SPECIES, TREE_JOBS } from '../../content/trees.ts';
import { handle, refuse, type Reader, type Writer } from '../../kernel/index.ts';
import { today } from '../clock/index.ts';
import { recordDeed } from '../deeds/index.ts';
import { countOf, give, noRoomFor, take, takeOut, type Stack } from '../inventory/index.ts';
import { learn } from '../knowledge/index.ts';
import { gainXp } from '../progress/index.ts';
import { outOfReach } from '../world/index.ts';
import { CARE, JOBS } from './jobs.ts';
import { nameOf, remarkOn, spriteOf, willShoot } from './looks.ts';
import { daysToMaturity, grove, isLiving, newTree, siteOf, SPOTS, treeAt, type Tree } from './tree.ts';

interface Work {
  spot: string;
  job: TreeJob;
  trees?: number | undefined;
}

const DEEDS = { prune: 'prunedTree', feed: 'fedTree', fell: 'felledTree' } as const;

const cannotReach = (game: Reader, spot: string): Message | null =>
  SPOTS.has(spot) ? outOfReach(game, siteOf(spot)) : message('refusal.nothingThere');

const wanting = (game: Reader, job: TreeJob): string[] =>
  Object.entries(game.read(grove).trees).flatMap(([spot, tree]) =>
    JOBS[job].suits(tree, today(game), spot) ? [spot] : [],
  );

/** The tree at hand, and for a batch as many more as were asked for and there is tree food for. */
export function roundOf(game: Reader, { spot, job, trees = 1 }: Work): string[] {
  if (!CARE.includes(job)) return [spot];
  const most = job === 'feed' ? Math.min(trees, countOf(game, 'fertilizer')) : trees;
  return [spot, ...wanting(game, job).filter((other) => other !== spot)].slice(0, Math.max(1, most));
}

function yieldOf(game: Reader, job: TreeJob, spots: readonly string[]): Stack[] {
  const stacks = spots.flatMap((spot) => JOBS[job].gives?.(treeAt(game, spot)!, today(game)) ?? []);
  return stacks.slice(0, 1).map(({ item }) => ({ item, count: sumOf(stacks, ({ count }) => count) }));
}

function caution(game: Reader, job: TreeJob, tree: Tree): Message | false {
  if (job === 'feed') return dateOf(today(game)).month !== 'quickening' && message('warning.feedingLate');
  if (willShoot(tree)) return message('warning.tree.coppice');
  if (CARE.includes(job) || !isLiving(tree)) return false;
  return message(`warning.tree.${job}`, { coppices: String(SPECIES[tree.kind].coppices) });
}

function work(game: Writer, order: Work): void {
  const { job } = order;
  const [spots, day, { tool }] = [roundOf(game, order), today(game), JOBS[job]];
  const [got] = yieldOf(game, job, spots);
  const trees = spots.map((spot) => ({ spot, sprite: spriteOf(spot, treeAt(game, spot), day) }));
  const [before, count] = [treeAt(game, order.spot)!, spots.length];
  if (tool) takeOut(game, tool);
  if (job === 'feed') take(game, 'fertilizer', count);
  for (const spot of spots) {
    const after = JOBS[job].after(treeAt(game, spot)!, day);
    if (after) game.edit(grove).trees[spot] = after;
    else delete game.edit(grove).trees[spot];
  }
  if (got) give(game, got);
  const values = {
    trees: count,
    got: got?.count ?? 0,
    from: before.condition,
    to: treeAt(game, order.spot)?.condition ?? 0,
  };
  game.emit(treesWorked, { job, trees });
  game.emit(noticed, { tone: 'good', text: message(`trees.did.${job}`, values), icon: { item: got?.item ?? tool! } });
  if (TREE_JOBS[job].xp > 0) gainXp(game, TREE_JOBS[job].xp * count);
  if (job !== 'pick' && job !== 'grub') recordDeed(game, DEEDS[job], { count });
  if (job === 'prune') learn(game, 'forage-trees');
}

export const treeWork = [
  handle(plantTree, {
    check(game, { spot, kind }) {
      const away = cannotReach(game, spot);
      if (away) return refuse(away);
      const { energy, minutes } = TREE_JOBS.plant;
      return {
        cost: { energy, minutes },
        refusals: [
          treeAt(game, spot) && message('refusal.spotTaken'),
          !PLANTING_MONTHS.includes(dateOf(today(game)).month) && message('refusal.plantingMonths'),
          countOf(game, saplingOf(kind)) === 0 && message('refusal.noSapling'),
        ],
      };
    },
    apply(game, { spot, kind }) {
      const tree = newTree(kind, today(game));
      take(game, saplingOf(kind), 1);
      game.edit(grove).trees[spot] = tree;
      const grown = dateOf(today(game) + daysToMaturity(kind));
      const text = message('trees.did.plant', {
        tree: nameOf(spot, tree, today(game)),
        month: message(`month.${grown.month}`),
        year: grown.year,
      });
      game.emit(treesWorked, { job: 'plant', trees: [{ spot, sprite: 'stake' }] });
      game.emit(noticed, { tone: 'good', text, icon: { item: saplingOf(kind) } });
      gainXp(game, TREE_JOBS.plant.xp);
      recordDeed(game, 'plantedTree');
    },
  }),
  handle(tendTree, {
    check(game, order) {
      const { spot, job } = order;
      const away = cannotReach(game, spot);
      if (away || !wanting(game, job).includes(spot)) return refuse(away ?? message('refusal.treeWantsNothing'));
      const [spots, { tool }, { energy, minutes }] = [roundOf(game, order), JOBS[job], TREE_JOBS[job]];
      return {
        cost: { energy: energy * spots.length, minutes: minutes * spots.length },
        refusals: [
          tool && countOf(game, tool) === 0 && message(`refusal.without.${tool}`),
          noRoomFor(game, ...yieldOf(game, job, spots)),
        ],
        warnings: [caution(game, job, treeAt(game, spot)!)],
      };
    },
    apply: work,
  }),
  handle(lookOverTree, {
    check: (game, { spot }) => ({ refusals: [cannotReach(game, spot)] }),
    apply: (game, { spot }) => game.emit(remarked, { thing: null, text: remarkOn(treeAt(game, spot), today(game)) }),
  }),
];
