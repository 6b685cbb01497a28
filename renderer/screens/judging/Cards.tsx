import type { ClassView, ScoreCard as Card } from '#shared/contracts/fair.ts';
import { dateOf } from '#shared/domain/calendar.ts';
import { CRITERIA } from '#shared/domain/fair.ts';
import type { HoneyLabel } from '#shared/domain/honey.ts';
import { t } from '../../text/index.ts';
import { at, ItemIcon, OfferButton } from '../../ui/index.ts';
import { EntrySheet, ScoreSheet } from './Sheets.tsx';

const ON_THE_CLOTH = at(44, 250, 632, 98);

export function ScoreCard({ marks }: { marks: Card['marks'] }) {
  return <ScoreSheet fair="fair" className="tent-card" style={ON_THE_CLOTH} criteria={CRITERIA} marks={marks} />;
}

function JarLabel({ label: { name, colour, flavour, flowers, day, measured } }: { label: HoneyLabel }) {
  return (
    <span className="judging-label">
      {t(name)}
      <small className="ui-soft">{t('label.taste', { colour, flavour: t(`flavour.${flavour}`) })}</small>
      {flowers.map(({ source, percent }) => (
        <small key={source}>{t('label.flower', { plant: t(`plant.${source}`), percent })}</small>
      ))}
      <small className="ui-soft">{t('fair.form.bottled', { day, year: dateOf(day).year })}</small>
      {measured && (
        <small>
          {t('label.measured', { grade: t(`grade.${measured.grade}`), moisture: measured.moisturePercent })}
        </small>
      )}
    </span>
  );
}

export function EntryForm({ shown }: { shown: ClassView }) {
  return (
    <EntrySheet fair="fair" className="tent-form" style={ON_THE_CLOTH} shown={shown}>
      {shown.choices.map(({ label, enter }, i) => (
        <OfferButton
          key={i}
          tone="bare"
          offer={enter}
          aria-label={t('fair.form.jar', { honey: label.name, colour: label.colour, day: label.day })}
        >
          <ItemIcon look={{ item: 'honey-jar', tint: label.tint }} />
          <JarLabel label={label} />
        </OfferButton>
      ))}
    </EntrySheet>
  );
}
