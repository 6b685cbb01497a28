import type { FallbackProps } from 'react-error-boundary';
import { activityView, leave } from '#shared/contracts/activity.ts';
import { send, useView } from '../client/index.ts';
import { ReportButton } from '../screens/problems/Report.tsx';
import { t } from '../text/index.ts';
import { Button, Modal } from '../ui/index.ts';

export function Fault({ resetErrorBoundary }: FallbackProps) {
  const activity = useView(activityView);
  const stepAway = () => send(leave({}));
  return (
    <Modal
      title={t('app.fault.title')}
      className="ui-confirm app-fault"
      onClose={activity ? stepAway : resetErrorBoundary}
    >
      <p>{t('app.fault.about')}</p>
      <div className="ui-row">
        <Button onPress={resetErrorBoundary}>{t('app.fault.retry')}</Button>
        {activity && <Button onPress={stepAway}>{t('app.fault.leave')}</Button>}
        <ReportButton />
      </div>
    </Modal>
  );
}
