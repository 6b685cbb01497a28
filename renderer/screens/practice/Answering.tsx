import { useState } from 'react';
import { answerCase } from '#shared/contracts/practice.ts';
import { CASE_REMEDIES, DIAGNOSES, type CaseRemedy, type Diagnosis } from '#shared/domain/practice.ts';
import { send } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { Button, Modal, Panel, Sign } from '../../ui/index.ts';
import { Plate, PlateCard } from './PlateCard.tsx';
import { RemedyIcon } from './RemedyIcon.tsx';
import { note, useNotes } from './store.ts';

interface StepProps {
  hive: string;
  onClose: () => void;
}

export function Diagnosing({ hive, onChosen, onClose }: StepProps & { onChosen: () => void }) {
  const chosen = useNotes(hive).diagnosis;
  return (
    <Modal title={t('practice.diagnose.title')} className="practice-sheet ui-lettered" onClose={onClose}>
      <p>{t('practice.diagnose.about')}</p>
      <div className="practice-plates">
        {DIAGNOSES.map((diagnosis) => (
          <PlateCard
            key={diagnosis}
            of={diagnosis}
            name={t(`case.diagnosis.${diagnosis}`)}
            chosen={diagnosis === chosen}
            onPress={() => {
              note(hive, { diagnosis });
              onChosen();
            }}
          />
        ))}
      </div>
    </Modal>
  );
}

function toggled(remedies: CaseRemedy[], remedy: CaseRemedy): CaseRemedy[] {
  if (remedies.includes(remedy)) return remedies.filter((other) => other !== remedy);
  return remedy === 'burn' ? [remedy] : [...remedies.filter((other) => other !== 'burn'), remedy];
}

export function Prescribing({
  hive,
  diagnosis,
  onBack,
  onClose,
}: StepProps & { diagnosis: Diagnosis; onBack: () => void }) {
  const { remedies } = useNotes(hive);
  const [pointed, setPointed] = useState<CaseRemedy | 'leave'>('leave');
  const [running, setRunning] = useState(false);
  async function runOn(): Promise<void> {
    if (running) return;
    setRunning(true);
    await send(answerCase({ diagnosis, remedies }));
    setRunning(false);
  }
  return (
    <Modal title={t('practice.remedies.title')} className="practice-sheet ui-lettered" onClose={onClose}>
      <div className="practice-prescribing">
        <div className="practice-remedies">
          {CASE_REMEDIES.map((remedy) => (
            <Button
              key={remedy}
              tone="bare"
              className="ui-paper practice-card"
              aria-pressed={remedies.includes(remedy)}
              onFocus={() => setPointed(remedy)}
              onBlur={() => setPointed('leave')}
              onPress={() => note(hive, { remedies: toggled(remedies, remedy) })}
            >
              <RemedyIcon remedy={remedy} />
              <span className="ui-small">{t(`case.remedy.${remedy}`)}</span>
              {remedies.includes(remedy) && <Sign name="good" />}
            </Button>
          ))}
        </div>
        <Panel kind="paper" className="practice-leaflet">
          <Plate of={diagnosis} />
          <p className="ui-small ui-soft">{t('practice.youSaid', { diagnosis: t(`case.diagnosis.${diagnosis}`) })}</p>
          {pointed === 'leave' && remedies.length > 0 ? (
            <p>{remedies.map((remedy) => t(`case.remedy.${remedy}`)).join(' · ')}</p>
          ) : (
            <>
              <h3>{t(`case.remedy.${pointed}`)}</h3>
              <p>{t(`case.remedy.${pointed}.about`)}</p>
            </>
          )}
        </Panel>
      </div>
      <div className="ui-row">
        <Button onPress={onBack}>{t('practice.rediagnose')}</Button>
        <Button tone="honey" onPress={runOn}>
          {running ? t('practice.running') : t('practice.runOn', { count: remedies.length })}
        </Button>
      </div>
    </Modal>
  );
}
