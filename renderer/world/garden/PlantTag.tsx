import type { PlantView } from '#shared/contracts/garden.ts';
import type { Tile } from '#shared/maps/place.ts';
import { t } from '../../text/index.ts';
import { toWindow, toWorld } from '../camera.ts';
import { centreOf, FEET_PX, PERSON_HEIGHT_PX } from '../geometry.ts';
import { GrowerTag } from '../overlay/GrowerTag.tsx';
import { usePin } from '../overlay/pins.ts';
import { keeper } from '../walking/keeper.ts';

const ABOVE_PLANT_PX = 34;
const BELOW_PLANT_PX = 26;
const NEAR_PX = 72;

/** How a plant is doing. It rises over the keeper's head when they are near, so as to hide neither. */
export function PlantTag({ tile, plant: { crop, stage, about } }: { tile: Tile; plant: PlantView }) {
  const pin = usePin(({ offsetHeight }) => {
    const { x, y } = centreOf(tile);
    const isNear = Math.abs(x - keeper.x) < NEAR_PX * 2 && Math.abs(y - keeper.y) < NEAR_PX;
    const above = { x, y: Math.min(y - ABOVE_PLANT_PX, isNear ? keeper.y + FEET_PX - PERSON_HEIGHT_PX : y) };
    if (toWindow(above).y > offsetHeight) return above;
    // At the top of the window it goes beneath them both.
    const below = toWindow({ x, y: Math.max(y, isNear ? keeper.y : y) + BELOW_PLANT_PX });
    return toWorld({ x: below.x, y: below.y + offsetHeight });
  });
  return (
    <GrowerTag ref={pin} aria-label={t('garden.plant')} data-stage={stage} item={crop} about={about}>
      {t(`crop.${crop}`)}
    </GrowerTag>
  );
}
