import { useState } from 'react';
import type { OpenCase, PracticeView } from '#shared/contracts/practice.ts';
import { t } from '../../text/index.ts';
import { Button, OfferButton, Panel, Portrait, Sign } from '../../ui/index.ts';
import { Menu } from '../../ui/Menu.tsx';
import { actOut } from '../checks/store.ts';
import { Diagnosing, Prescribing } from './Answering.tsx';
import { Debrief } from './Debrief.tsx';
import { HintsButton, ShareCode } from './parts.tsx';
import { PassingMonth } from './PassingMonth.tsx';
import { note, useNotes } from './store.ts';

function Outside({ open: { hive, outside, sidesSeen } }: { open: OpenCase }) {
  const { watched, hefted } = useNotes(hive);
  const boxes = outside.parts.filter(({ part }) => part.kind !== 'excluder').toReversed();
  function heft(): void {
    note(hive, { hefted: true });
    actOut(hive, 'heft');
  }
  return (
    <Panel kind="paper" className="practice-findings ui-lettered" role="region" aria-label={t('practice.findings')}>
      <h2>{t('practice.findings')}</h2>
      <div aria-live="polite" tabIndex={0}>
        {watched && <p>{outside.about.map((line) => t(line)).join(' ')}</p>}
        {hefted &&
          boxes.map(({ id, name, about }) => (
            <p key={id} className="ui-small">
              <b>{t(name)}</b> {about.map((line) => t(line)).join(' ')}
            </p>
          ))}
        <p className="ui-small ui-soft">{t('practice.sidesSeen', { count: sidesSeen })}</p>
      </div>
      {!watched && <Button onPress={() => note(hive, { watched: true })}>{t('practice.watch')}</Button>}
      <Button onPress={heft}>{t('practice.heft')}</Button>
    </Panel>
  );
}

function Examining({ view, open }: { view: PracticeView; open: OpenCase }) {
  const [step, setStep] = useState<'diagnosis' | 'remedies'>();
  const { diagnosis } = useNotes(open.hive);
  const close = (): void => setStep(undefined);
  const looked = open.sidesSeen > 0;
  return (
    <Menu className="practice-visit" role="region" aria-label={t('practice.hive')}>
      <Panel kind="paper" className="practice-complaint ui-lettered">
        <header>
          <Portrait person="darlene" />
          <h2>
            <Sign name="calendar" />
            {t(open.date)}
          </h2>
        </header>
        <p className="ui-small ui-soft">{t('practice.ownerSays')}</p>
        <p>{t(open.complaint)}</p>
        <ShareCode code={open.code} />
      </Panel>
      <Outside open={open} />
      <div className="practice-bar">
        <OfferButton offer={open.leave} intent="back" />
        <HintsButton view={view} />
        <OfferButton offer={open.open} tone={looked ? 'wood' : 'honey'} autoFocus={!looked} />
        <Button tone={looked ? 'honey' : 'wood'} autoFocus={looked} onPress={() => setStep('diagnosis')}>
          {t('practice.diagnose')}
        </Button>
      </div>
      {step === 'diagnosis' && <Diagnosing hive={open.hive} onChosen={() => setStep('remedies')} onClose={close} />}
      {step === 'remedies' && diagnosis && (
        <Prescribing hive={open.hive} diagnosis={diagnosis} onBack={() => setStep('diagnosis')} onClose={close} />
      )}
    </Menu>
  );
}

/** One case, from the owner's complaint to the debrief. */
export function Visit({ view, open }: { view: PracticeView; open: OpenCase }) {
  const { monthShown } = useNotes(open.hive);
  if (!open.lesson) return <Examining view={view} open={open} />;
  if (monthShown) return <Debrief view={view} open={open} lesson={open.lesson} />;
  return <PassingMonth skies={open.lesson.skies} onDone={() => note(open.hive, { monthShown: true })} />;
}
