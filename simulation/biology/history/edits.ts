import { z } from 'zod';
import type { Hive } from '../colony/colony.ts';
import { colonyEdits, colonyEditSchema, withColonyEdits } from './colony-edits.ts';
import { nestEdit, nestEditSchema, withNestEdit } from './nest-edits.ts';

/** All that was done to a hive, by anyone, between two bee days. */
export const editSchema = z.object({ colony: z.array(colonyEditSchema).max(400), nest: nestEditSchema.nullable() });
export type Edit = z.infer<typeof editSchema>;

/** Null if nothing was. */
export function editBetween(before: Hive, after: Hive): Edit | null {
  const edit = { colony: colonyEdits(before.colony, after.colony), nest: nestEdit(before.nest, after.nest) };
  return edit.colony.length > 0 || edit.nest ? edit : null;
}

/** On the hive that it was taken from, an edit gives exactly what it gave then. On another it does the like. */
export const withEdit = (hive: Hive, edit: Edit | null): Hive =>
  edit
    ? {
        colony: withColonyEdits(hive.colony, edit.colony),
        nest: edit.nest ? withNestEdit(hive.nest, edit.nest) : hive.nest,
      }
    : hive;
