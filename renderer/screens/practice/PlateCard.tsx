import type { EntryId } from '#shared/domain/knowledge.ts';
import type { Diagnosis } from '#shared/domain/practice.ts';
import { Button, spriteUrl } from '../../ui/index.ts';

const PLATES: Readonly<Record<Diagnosis, EntryId>> = {
  healthy: 'brood-pattern',
  emergencyCells: 'cell-builders',
  hopeless: 'queenless',
  layingWorkers: 'eggs',
  droneLayer: 'drones',
  failingQueen: 'failing-queen',
  virgin: 'mating',
  supersedure: 'queen-cups',
  swarmCells: 'swarm-impulse',
  swarmed: 'swarm',
  honeyBound: 'capped-honey',
  starving: 'dearth',
  americanFoulbrood: 'foulbrood',
  europeanFoulbrood: 'twisted-larvae',
  sacbrood: 'canoe-larvae',
  chalkbrood: 'mummies',
  mites: 'varroa',
  hiveBeetle: 'black-beetles',
  waxMoth: 'silk-tunnels',
};

export const Plate = ({ of }: { of: Diagnosis }) => (
  <img className="practice-plate" src={spriteUrl(`log/plates/${PLATES[of]}`)} alt="" />
);

interface PlateCardProps {
  of: Diagnosis;
  name: string;
  chosen?: boolean;
  onPress: () => void;
}

export const PlateCard = ({ of, name, chosen, onPress }: PlateCardProps) => (
  <Button tone="bare" className="ui-paper practice-card" aria-pressed={chosen} autoFocus={chosen} onPress={onPress}>
    <Plate of={of} />
    <span className="ui-small">{name}</span>
  </Button>
);
