import { hostStands, useSession } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { Button, Panel } from '../../ui/index.ts';
import { ReportButton } from '../problems/Report.tsx';
import { TitleScene } from './TitleScene.tsx';

/** A browser's tab outlives the game, whether the player quit or the line to the host was lost. */
export function Ended() {
  const { problem } = useSession();
  return (
    <TitleScene>
      <Panel className="ui-flowing title-ended" role={problem ? 'alert' : 'status'}>
        <p>{t(problem ?? 'title.goodbye')}</p>
        {hostStands() ? (
          <ReportButton />
        ) : (
          problem && <Button onPress={() => location.reload()}>{t('title.reconnect')}</Button>
        )}
      </Panel>
    </TitleScene>
  );
}
