import { useState } from 'react';
import type { CardView, Verdict } from '#shared/contracts/visitors.ts';
import type { PlacedMark } from '#shared/domain/visitors.ts';
import { t } from '../../text/index.ts';
import { at, Panel, Sign } from '../../ui/index.ts';
import { MarkKey, NumberedMarks } from './Marks.tsx';
import { Ring, Scene, type Sight } from './Plate.tsx';
import { Print } from './Print.tsx';

interface Props {
  card: CardView;
  verdict: Verdict;
}

const Heading = ({ verdict: { right, heading } }: Pick<Props, 'verdict'>) => (
  <h2 role="alert" className={right ? 'visitor-right' : 'visitor-wrong'}>
    <Sign name={right ? 'good' : 'warning'} />
    {t(heading)}
  </h2>
);

/** The one picture, with its marks: after a right answer, or a wrong one that named no kind to set beside it. */
export function Explained({ card, verdict }: Props) {
  const [chosen, setChosen] = useState(0);
  const { picture } = card;
  const marks = { marks: verdict.rings, chosen, ink: verdict.right ? 'right' : 'missed' } as const;
  return (
    <>
      <Print card={card}>
        <NumberedMarks {...marks} />
      </Print>
      <div className="visitor-side" style={at(492, 32, 182, 316)}>
        <Panel kind="paper" className="visitor-notes">
          <Heading verdict={verdict} />
          {picture ? <MarkKey {...marks} onChoose={setChosen} /> : <p className="ui-soft">{t('visitors.emptyWhy')}</p>}
        </Panel>
        {(verdict.xp > 0 || verdict.results.length > 0) && (
          <Panel kind="plaque" className="visitor-results">
            {verdict.xp > 0 && (
              <p className="visitor-xp">
                <Sign name="star" />
                {t('visitors.xp', { xp: verdict.xp })}
              </p>
            )}
            {verdict.results.map((result, i) => (
              <p key={result.key} className={i > 0 ? 'ui-small' : undefined}>
                {t(result)}
              </p>
            ))}
          </Panel>
        )}
      </div>
    </>
  );
}

interface SpecimenProps {
  left: number;
  sight: Sight;
  title: string;
  ring: PlacedMark | undefined;
  ink: 'missed' | 'ink';
}

function Specimen({ left, sight, title, ring, ink }: SpecimenProps) {
  return (
    <figure className="visitor-specimen" style={at(left - 6, 62, 292)}>
      <div className="plate visitor-print">
        <Scene {...sight} />
        {ring && <Ring at={ring} ink={ink} />}
      </div>
      <figcaption>
        <Panel kind="plaque" className="visitor-caption">
          {title}
        </Panel>
        <Panel kind="paper" className="visitor-mark">
          {ring && (
            <b className={`visitor-${ink}`}>{t('visitors.markName', { mark: t(`fieldMark.${ring.mark}.name`) })} </b>
          )}
          {t(ring ? `fieldMark.${ring.mark}.text` : 'visitors.emptyWhy')}
        </Panel>
      </figcaption>
    </figure>
  );
}

/** What was there, with the mark that was missed, beside what it was taken for. */
export function Compared({ card, verdict, takenFor }: Props & { takenFor: NonNullable<Verdict['takenFor']> }) {
  return (
    <>
      <div className="ui-row" style={at(60, 22, 600)}>
        <Panel kind="paper">
          <Heading verdict={verdict} />
        </Panel>
      </div>
      <Specimen
        left={66}
        sight={card}
        title={
          card.picture
            ? t('visitors.youSawSpecies', { name: t(`species.${card.picture.species}.name`) })
            : t('visitors.youSaw')
        }
        ring={verdict.rings[0]}
        ink="missed"
      />
      <Specimen
        left={374}
        sight={{ ...card, picture: takenFor.picture }}
        title={t('visitors.youNamed', { kind: t(`insect.${takenFor.picture.kind}.name`) })}
        ring={takenFor.ring}
        ink="ink"
      />
      {verdict.results.length > 0 && (
        <Panel kind="plaque" className="visitor-footnote ui-small">
          {verdict.results.map((result) => t(result)).join(' ')}
        </Panel>
      )}
    </>
  );
}
