import type { WorldView } from '#shared/contracts/world.ts';
import type { Exit } from '#shared/maps/place.ts';
import { t } from '../../text/index.ts';

export function exitLabel({ shutDoors }: WorldView, { to }: Exit): string {
  const exit = t(`world.exit.${to}`);
  return shutDoors.some((door) => door.to === to) ? t('world.exitShut', { exit }) : exit;
}
