import type { Station } from '#shared/contracts/crafting.ts';
import { FRAMES_A_BOX } from '#shared/domain/comb.ts';
import type { ItemId } from '#shared/domain/items.ts';
import type { PlaceId } from '#shared/maps/place.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { allHives } from '../features/hives/index.ts';
import { ownedCount } from '../features/inventory/index.ts';
import { roomForHives } from '../features/progress/index.ts';
import type { Reader } from '../kernel/index.ts';

export interface Recipe {
  id: string;
  station: Station;
  makes: ItemId;
  from: readonly (readonly [item: ItemId, count: number])[];
  energy: number;
  minutes: number;
  /** What to think about before making so many. */
  warning?: (game: Reader, times: number) => Message | false;
}

export const STATION_PLACES: Readonly<Record<Station, PlaceId>> = { workbench: 'shed' };

const FRAMES = ['frames', FRAMES_A_BOX] as const;

export const RECIPES: readonly Recipe[] = [
  { id: 'deep', station: 'workbench', makes: 'deep-box', from: [['deep-kit', 1], FRAMES], energy: 6, minutes: 40 },
  { id: 'super', station: 'workbench', makes: 'super-box', from: [['super-kit', 1], FRAMES], energy: 5, minutes: 30 },
  {
    id: 'hive',
    station: 'workbench',
    makes: 'complete-hive',
    from: [['hive-kit', 1], ['deep-kit', 1], FRAMES],
    energy: 12,
    minutes: 90,
    warning: (game, times) =>
      allHives(game).length + ownedCount(game, 'complete-hive') + times > roomForHives(game) &&
      message('crafting.noStand', { hives: roomForHives(game) }),
  },
];
