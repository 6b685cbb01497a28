import './problems.css';
import { useEffect } from 'react';
import type { Recovery } from '#shared/protocol/problems.ts';
import { useClockHold, useComeback, useSession } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { Button, KeeperPortrait, Modal, Panel, Sign, toast } from '../../ui/index.ts';
import { ReportButton } from './Report.tsx';

const dismiss = (): void => useComeback.setState({ game: null });

function WelcomeBack({ after, whole, day, minute }: Recovery) {
  useClockHold();
  return (
    <Modal title={t('problems.back.title')} role="alertdialog" className="problem problem-back" onClose={dismiss}>
      <div className="problem-news">
        <KeeperPortrait expression="glad" />
        <div>
          <p>{t('problems.back.why', { after })}</p>
          <p>{t(whole ? 'problems.back.whole' : 'problems.back.part')}</p>
        </div>
      </div>
      <Panel kind="paper" className="problem-file">
        <Sign name="calendar" /> {t('problems.back.when', { backDay: day, backMinute: minute })}
      </Panel>
      <div className="ui-row">
        <ReportButton />
        <Button autoFocus tone="honey" onPress={dismiss}>
          {t('problems.back.carryOn')}
        </Button>
      </div>
    </Modal>
  );
}

/** Says that the game, or its window, has come back. It follows the toasts, which a change of phase clears. */
export function Comeback() {
  const { phase, problem } = useSession();
  const { game, window } = useComeback();
  useEffect(() => {
    if (phase === 'title') useComeback.setState({ game: null, window: false });
    if (phase === 'practice' && problem) toast({ tone: 'bad', text: problem });
  }, [phase, problem]);
  useEffect(() => {
    if (phase !== 'playing' || !window) return;
    toast({ tone: 'good', text: t('problems.windowBack') });
    useComeback.setState({ window: false });
  }, [phase, window]);
  return phase === 'playing' && game && <WelcomeBack {...game} />;
}
