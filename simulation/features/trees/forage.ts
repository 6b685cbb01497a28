import { sumOf } from '#shared/domain/numbers.ts';
import { PLANTABLE, TREE_BLOOMS, type Plantable } from '#shared/domain/trees.ts';
import type { Grove } from '../../biology/index.ts';
import { SPECIES } from '../../content/trees.ts';
import type { Reader } from '../../kernel/index.ts';
import { today } from '../clock/index.ts';
import { bearingOf, grove, INHERITED, type Tree } from './tree.ts';

const bearing = (trees: Readonly<Record<string, Tree>>, kind: Plantable, day: number): number =>
  sumOf(Object.values(trees), (tree) => (tree.kind === kind ? bearingOf(tree, day) : 0));

/** The wild forage at home already counts the trees that came with the place, so only the difference from them is added. */
export const forageOfTrees = (game: Reader): Grove[] =>
  PLANTABLE.map((kind) => ({
    source: TREE_BLOOMS[kind],
    share: SPECIES[kind].share * (bearing(game.read(grove).trees, kind, today(game)) - bearing(INHERITED, kind, 0)),
  })).filter(({ share }) => share !== 0);
