import './pause.css';
import { useState } from 'react';
import { guideView } from '#shared/contracts/guide.ts';
import { springView } from '#shared/contracts/planning.ts';
import { session, useClockHold, useView } from '../../client/index.ts';
import { PickButton } from '../../explain/PickButton.tsx';
import { t } from '../../text/index.ts';
import { Button, OfferButton } from '../../ui/index.ts';
import { showCabinet } from '../achievements/store.ts';
import { openLog } from '../log/store.ts';
import { ReportButton } from '../problems/Report.tsx';
import { SettingsButton } from '../settings/SettingsButton.tsx';
import { SaveAs } from '../title/SaveAs.tsx';
import { Controls } from './Controls.tsx';
import { Porch } from './Porch.tsx';
import { Levels } from './Levels.tsx';
import { People } from './People.tsx';
import { Standing } from './Standing.tsx';
import { useLeaving } from './leaving.tsx';
import { exportSave, save } from './saving.ts';

/** `onMap` is left out where the player is too busy to travel. */
export function PauseMenu({ onClose, onMap }: { onClose: () => void; onMap?: () => void }) {
  useClockHold();
  const guide = useView(guideView);
  const planSpring = useView(springView)?.open;
  const [page, setPage] = useState<'saveAs' | 'controls' | 'people' | 'standing' | 'levels'>();
  const { saveAnd, unsaved } = useLeaving();
  const leaveFor = (open: () => void): void => {
    onClose();
    open();
  };
  return (
    <Porch
      onClose={onClose}
      list={
        <>
          <Button onPress={save}>{t('pause.save')}</Button>
          <Button onPress={() => setPage('saveAs')}>{t('pause.saveAs')}</Button>
          <Button onPress={exportSave}>{t('pause.export')}</Button>
          <ReportButton />
          <Button tip={t('pause.savesFirst')} onPress={() => saveAnd(session.toTitle)}>
            {t('pause.toTitle')}
          </Button>
          <Button tip={t('pause.savesFirst')} onPress={() => saveAnd(session.quit)}>
            {t('pause.quit')}
          </Button>
        </>
      }
      tiles={
        <>
          <Button className="pause-to-people" onPress={() => setPage('people')}>
            {t('people.title')}
          </Button>
          <Button className="pause-to-standing" onPress={() => setPage('standing')}>
            {t('pause.standing')}
          </Button>
          <Button className="pause-to-levels" onPress={() => setPage('levels')}>
            {t('pause.levels')}
          </Button>
          <Button className="pause-to-log" onPress={() => leaveFor(openLog)}>
            {t('log.title')}
          </Button>
          <Button className="pause-to-cabinet" onPress={() => leaveFor(showCabinet)}>
            {t('cabinet.open')}
          </Button>
          {onMap && (
            <Button className="pause-to-map" onPress={onMap}>
              {t('county.title')}
            </Button>
          )}
          <SettingsButton className="pause-to-settings" />
          <Button className="pause-to-controls" onPress={() => setPage('controls')}>
            {t('pause.controls')}
          </Button>
          <PickButton className="pause-to-explain" onClose={onClose} />
        </>
      }
    >
      <div className="pause-offers">
        {guide && <OfferButton offer={guide.skip} onSent={onClose} />}
        {planSpring && <OfferButton offer={planSpring} onSent={onClose} />}
      </div>
      {page === 'saveAs' && <SaveAs onClose={() => setPage(undefined)} />}
      {page === 'controls' && <Controls onClose={() => setPage(undefined)} />}
      {page === 'people' && <People onClose={() => setPage(undefined)} />}
      {page === 'standing' && <Standing onClose={() => setPage(undefined)} />}
      {page === 'levels' && <Levels onClose={() => setPage(undefined)} />}
      {unsaved}
    </Porch>
  );
}
