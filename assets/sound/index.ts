import { BEDS } from './beds.ts';
import { BEES } from './bees.ts';
import { CALLS } from './calls.ts';
import { EFFECTS } from './effects.ts';
import type { Recipe } from './recipe.ts';

export const RECIPES: Readonly<Record<string, Recipe>> = { ...BEDS, ...BEES, ...CALLS, ...EFFECTS };
