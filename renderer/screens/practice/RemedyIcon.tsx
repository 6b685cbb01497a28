import type { ItemId } from '#shared/domain/items.ts';
import type { CaseRemedy } from '#shared/domain/practice.ts';
import { spriteUrl } from '../../ui/index.ts';

const ICONS: Readonly<Record<CaseRemedy | 'leave', ItemId>> = {
  leave: 'complete-hive',
  addSuper: 'drawn-super',
  openNest: 'drawn-frame',
  reduceSpace: 'entrance-reducer',
  split: 'nuc',
  syrup: 'feeder',
  patty: 'pollen-patty',
  requeen: 'queen-bee',
  openBrood: 'brood-frame',
  cutCells: 'hive-tool',
  shakeOut: 'package-bees',
  oxalic: 'oxalic',
  formic: 'formic',
  synthetic: 'synthetic',
  antibiotic: 'antibiotic',
  beetleTrap: 'beetle-trap',
  burn: 'matchsticks',
};

export const RemedyIcon = ({ remedy }: { remedy: CaseRemedy | 'leave' }) => (
  <img className="practice-remedy" src={spriteUrl(`icons/${ICONS[remedy]}`)} alt="" />
);
