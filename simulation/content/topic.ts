import type { Expression } from '#shared/domain/people.ts';
import type { LookName } from '../features/knowledge/index.ts';
import type { Requirement } from '../kernel/index.ts';

/** Something a person may say. Its pages are the messages `talk.<person>.<id>.1`, `.2` and so on. */
export interface Topic {
  id: string;
  /** The face for each page. */
  pages: Expression[];
  when?: Requirement[];
  /** `once` is said a single time, in the order listed. `pressing` comes before small talk, at most once a week. */
  kind?: 'once' | 'pressing';
  /** Cells that the player can name from then on. */
  teaches?: LookName[];
}
