import { namedLooksView } from '#shared/contracts/knowledge.ts';
import type { CellLook, CombFace } from '#shared/domain/comb.ts';
import { useView } from '../client/index.ts';
import { describeFace } from './describe.ts';

const NONE: CellLook[] = [];

export const useNamedLooks = (): CellLook[] => useView(namedLooksView) ?? NONE;

/** A side in words. It uses the names that the keeper has learned, or else only those given. */
export function useDescription(face: CombFace | undefined, only?: CellLook[]): string | undefined {
  const learned = useNamedLooks();
  return face && describeFace(face, only ?? learned);
}
