import './garden.css';
import { gardenView, handsView } from '#shared/contracts/garden.ts';
import type { Tile } from '#shared/maps/place.ts';
import { useView } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { Confirm } from '../../ui/index.ts';
import { sameTile } from '../geometry.ts';
import { PlantTag } from './PlantTag.tsx';
import { useGardening } from './state.ts';
import { workOn } from './sweep.ts';
import { WorkBar } from './WorkBar.tsx';

const stopAsking = (): void => useGardening.setState({ asking: null });

export function GardenOverlay() {
  const { aimed, pointed, asking, sweeping } = useGardening();
  const beds = useView(gardenView)?.beds ?? [];
  const inReach = useView(handsView)?.tiles.find((tile) => aimed && sameTile(tile, aimed));
  const plantedAt = (tile: Tile | null) => beds.find((bed) => tile && bed.plant && sameTile(bed, tile));
  const tagged = !sweeping && (plantedAt(pointed) ?? plantedAt(aimed));
  return (
    <>
      {tagged && tagged.plant && <PlantTag tile={tagged} plant={tagged.plant} />}
      {inReach && <WorkBar tile={inReach} sweeping={sweeping} />}
      {asking?.use && (
        <Confirm
          warnings={asking.use.warnings.map((warning) => t(warning))}
          action={t(asking.use.label)}
          onCancel={stopAsking}
          onConfirm={() => {
            stopAsking();
            workOn(asking, true);
          }}
        />
      )}
    </>
  );
}
