import { create } from 'zustand';
import type { CaseRemedy, Diagnosis } from '#shared/domain/practice.ts';

interface Notes {
  watched: boolean;
  hefted: boolean;
  diagnosis: Diagnosis | null;
  remedies: CaseRemedy[];
  monthShown: boolean;
}

const BLANK: Notes = { watched: false, hefted: false, diagnosis: null, remedies: [], monthShown: false };

/** What the learner has done and is minded to say of each hive. It outlasts a look inside. */
export const useNotebook = create<Record<string, Notes>>(() => ({}));

export const useNotes = (hive: string): Notes => useNotebook((book) => book[hive] ?? BLANK);

export const note = (hive: string, change: Partial<Notes>): void =>
  useNotebook.setState((book) => ({ [hive]: { ...(book[hive] ?? BLANK), ...change } }));
