import './pause.css';
import { useState } from 'react';
import { practiceView } from '#shared/contracts/practice.ts';
import { session, useView } from '../../client/index.ts';
import { PickButton } from '../../explain/PickButton.tsx';
import { t } from '../../text/index.ts';
import { Button, toastFailure } from '../../ui/index.ts';
import { HintsButton } from '../practice/parts.tsx';
import { ReportButton } from '../problems/Report.tsx';
import { SettingsButton } from '../settings/SettingsButton.tsx';
import { Controls } from './Controls.tsx';
import { Porch } from './Porch.tsx';

export function PracticePause({ onClose }: { onClose: () => void }) {
  const view = useView(practiceView);
  const [listingKeys, setListingKeys] = useState(false);
  return (
    <Porch
      onClose={onClose}
      list={
        <>
          {view && <HintsButton view={view} />}
          <ReportButton />
          <Button onPress={() => toastFailure(session.toTitle())}>{t('pause.toTitle')}</Button>
          <Button onPress={() => toastFailure(session.quit())}>{t('pause.quit')}</Button>
        </>
      }
      tiles={
        <>
          <SettingsButton className="pause-to-settings" />
          <Button className="pause-to-controls" onPress={() => setListingKeys(true)}>
            {t('pause.controls')}
          </Button>
          <PickButton className="pause-to-explain" onClose={onClose} />
        </>
      }
    >
      <p className="ui-small ui-soft">{t('practice.unsaved')}</p>
      {listingKeys && <Controls onClose={() => setListingKeys(false)} />}
    </Porch>
  );
}
