import { create } from 'zustand';
import type { ClueSpot, PostmortemView } from '#shared/contracts/postmortem.ts';
import type { ClueId } from '#shared/domain/postmortem.ts';
import type { Point } from '../../comb/index.ts';

interface Looking {
  /** What is in front of the keeper while no frame is. */
  at: 'bench' | 'board' | 'causes' | 'verdict';
  /** The first of the boxes that are set out. */
  firstBox: number;
  /** Where the glass is, in the comb's units. */
  aim: Point | null;
  /** The clue that the glass was last taken to, which wins over any other in the same place. */
  sought: ClueSpot['id'] | null;
  /** The clue that the notebook is open at. Otherwise it is open at the newest. */
  reading: ClueId | null;
}

export const useLooking = create<Looking>(() => ({ at: 'bench', firstBox: 0, aim: null, sought: null, reading: null }));

/** A hive whose cause has been named opens at its verdict. */
export const lookAfresh = ({ verdict }: Pick<PostmortemView, 'verdict'>): void =>
  useLooking.setState({ ...useLooking.getInitialState(), at: verdict ? 'verdict' : 'bench' });

export const turnTo = (at: Looking['at']): void => useLooking.setState({ at, aim: null, sought: null });
