import { WEAR_STAGES } from '#shared/domain/upkeep.ts';
import { PAINTS } from '#shared/domain/woodenware.ts';
import { looseShadow } from '../land/shadows.ts';
import type { Sheet } from '../paint/sheet.ts';
import { deadMark, doorWeb } from '../postmortem/yard.ts';
import { polishedWall, smallCountyTag, weatheredWall } from '../upkeep/weathering.ts';
import { feeder, reducer, wrap } from './dress.ts';
import { burlap, fallenBees, sicknessAtTheDoor } from './trouble.ts';
import { bottomBoard, COATS, DEEP_PX, emptyStand, excluder, hiveBox, hiveStand, lid, SUPER_PX } from './woodenware.ts';

/** Weathering and polish, to be laid over a box of any paint. */
const overlays = Object.entries({ deep: DEEP_PX, super: SUPER_PX }).flatMap(([depth, height]) => [
  ...WEAR_STAGES.slice(1).map(
    (stage) =>
      [`${depth}-worn-${stage}`, () => weatheredWall(34, height, 2, stage, height).anchor(17, height)] as const,
  ),
  [`${depth}-polished`, () => polishedWall(34, height, 2).anchor(17, height)] as const,
]);

export const sheet: Sheet = {
  output: 'indexed',
  paint: () => ({
    stand: hiveStand(),
    'stand.shadow': looseShadow(22),
    'empty-stand': emptyStand(),
    'bottom-board': bottomBoard(),
    excluder: excluder(),
    wrap: wrap(),
    'county-tag': smallCountyTag(),
    ...Object.fromEntries(overlays.map(([name, paint]) => [name, paint()])),
    reducer: reducer(),
    burlap: burlap(),
    'fallen-few': fallenBees(8),
    'fallen-many': fallenBees(70),
    'dead-mark': deadMark(),
    'door-web': doorWeb(),
    ...sicknessAtTheDoor(),
    feeder: feeder(false),
    'feeder-full': feeder(true),
    lid: lid(false),
    'lid@winter': lid(true),
    'lid@bare': lid(false),
    ...Object.fromEntries(
      PAINTS.flatMap((paint) => [
        [`deep-${paint}`, hiveBox(DEEP_PX, COATS[paint])],
        [`super-${paint}`, hiveBox(SUPER_PX, COATS[paint])],
      ]),
    ),
  }),
};
