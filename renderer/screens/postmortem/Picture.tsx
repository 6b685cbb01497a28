import type { Cause, ClueId } from '#shared/domain/postmortem.ts';
import { spriteUrl } from '../../ui/index.ts';

export const CluePicture = ({ id }: { id: ClueId }) => (
  <img className="deadout-print" src={spriteUrl(`postmortem/clues/${id}`)} alt="" />
);

export const CausePicture = ({ id }: { id: Cause }) => (
  <img className="deadout-plate" src={spriteUrl(`postmortem/causes/${id}`)} alt="" />
);
