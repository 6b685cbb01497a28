import './field-guide.css';
import { useState } from 'react';
import { fieldGuideView } from '#shared/contracts/visitors.ts';
import { VISITOR_KINDS } from '#shared/domain/visitors.ts';
import { useClockHold, useView } from '../../client/index.ts';
import { useIntent } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { at, Backdrop, Button, FullScreen, Layer } from '../../ui/index.ts';
import { Contents } from './Contents.tsx';
import { KindSpread, type Meeting } from './KindSpread.tsx';

/** The contents come first. */
const SPREADS = [undefined, ...VISITOR_KINDS];

interface Props {
  openAt?: Meeting | undefined;
  onClose: () => void;
}

function Opened({ openAt, onClose }: Props) {
  const guide = useView(fieldGuideView);
  const [kind, turnTo] = useState(openAt?.picture.kind);
  useIntent('fieldGuide', onClose);
  if (!guide) return null;
  const page = guide.pages.find((one) => one.kind === kind);
  const turn = (by: number) => turnTo(SPREADS.at((SPREADS.indexOf(kind) + by) % SPREADS.length));
  return (
    <Backdrop label={t('fieldGuide.title')}>
      <Layer picture="watching/guide" />
      <div key={kind} className="guide-spread ui-lettered">
        {page ? (
          <KindSpread
            page={page}
            pages={guide.pages}
            met={kind === openAt?.picture.kind ? openAt : undefined}
            onTurn={turnTo}
          />
        ) : (
          <Contents guide={guide} onTurn={turnTo} />
        )}
      </div>
      <nav className="guide-ways" style={at(76, 353, 596)} aria-label={t('book.pages')}>
        <Button intent="useThird" onPress={() => turn(-1)}>
          {t('fieldGuide.back')}
        </Button>
        <Button intent="useSecond" onPress={() => turn(1)}>
          {t('fieldGuide.on')}
        </Button>
        {page && (
          <Button intent="check" onPress={() => turnTo(undefined)}>
            {t('fieldGuide.contents')}
          </Button>
        )}
        <Button intent="back" onPress={onClose}>
          {t('fieldGuide.close')}
        </Button>
      </nav>
    </Backdrop>
  );
}

/** It opens over whatever the player is doing, and gives it back as it was. */
export function FieldGuide(props: Props) {
  useClockHold();
  return (
    <FullScreen label={t('fieldGuide.title')} className="guide" onClose={props.onClose}>
      <Opened {...props} />
    </FullScreen>
  );
}
