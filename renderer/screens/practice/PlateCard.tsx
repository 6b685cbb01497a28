import type { EntryId } from '#shared/domain/knowledge.ts';
import type { Diagnosis } from '#shared/domain/practice.ts';
import { t } from '../../text/index.ts';
import { Button, spriteUrl } from '../../ui/index.ts';

/** The rest have cards of their own. */
const FROM_THE_LOG: Readonly<Partial<Record<Diagnosis, EntryId>>> = {
  failingQueen: 'failing-queen',
  swarmed: 'swarm',
  americanFoulbrood: 'foulbrood',
  europeanFoulbrood: 'twisted-larvae',
  sacbrood: 'canoe-larvae',
  chalkbrood: 'mummies',
  mites: 'varroa',
  hiveBeetle: 'black-beetles',
  waxMoth: 'silk-tunnels',
};

export function Plate({ of, captioned }: { of: Diagnosis; captioned?: boolean }) {
  const entry = FROM_THE_LOG[of];
  return (
    <>
      <img className="practice-plate" src={spriteUrl(entry ? `log/plates/${entry}` : `case-plates/${of}`)} alt="" />
      {captioned && entry && <p className="ui-small ui-soft">{t(`entry.${entry}.caption`)}</p>}
    </>
  );
}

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
