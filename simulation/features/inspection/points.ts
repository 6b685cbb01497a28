import type { InspectionAct } from '#shared/contracts/inspection.ts';
import type { Showing } from '#shared/domain/signs.ts';
import { definePoint } from '../../kernel/index.ts';
import type { Hive } from '../hives/index.ts';
import type { Open } from './visit.ts';

/** What other features let the keeper do while a hive is open. They lie in the tool tray. */
export const inspectionActs = definePoint<(open: Open) => InspectionAct[]>('inspection.acts');

/** What shows on a hive's bees and top bars once it is open. */
export const showingInside = definePoint<(hive: Hive) => Partial<Showing>>('inspection.showing');

/** Provided where a hive is opened only to learn from it, with no stings and no XP. */
export const forPractice = definePoint<boolean>('inspection.forPractice');
