import { CellLook } from '#shared/domain/comb.ts';
import { t } from '../../../text/index.ts';
import { spriteUrl } from '../../../ui/index.ts';

const IDS = new Map<number, string>(Object.entries(CellLook).map(([id, look]) => [look, id]));

export const lookName = (look: CellLook): string => t(`comb.look.${IDS.get(look)}`);
export const lookPicture = (look: CellLook): string | undefined => spriteUrl(`field-notes/cell-${IDS.get(look)}`);
