import { Suspense } from 'react';
import type { CellLook } from '#shared/domain/comb.ts';
import { isAsPainted, Swatch, useCombStyle } from '../../../comb/index.ts';
import { lookPicture } from './looks.ts';

/** A cell for a key, which matches the comb beside it. */
export function LookPicture({ look, alt = '' }: { look: CellLook; alt?: string }) {
  return isAsPainted(useCombStyle()) ? (
    <img src={lookPicture(look)} alt={alt} />
  ) : (
    <Suspense>
      <Swatch look={look} alt={alt} />
    </Suspense>
  );
}
