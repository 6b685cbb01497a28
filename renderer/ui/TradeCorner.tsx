import { leave } from '#shared/contracts/activity.ts';
import { statusView } from '#shared/contracts/status.ts';
import { send, useView } from '../client/index.ts';
import { t } from '../text/index.ts';
import { Button } from './Button.tsx';
import { Panel } from './Panel.tsx';
import { Purse } from './Purse.tsx';

/** The player's money and the way out, for any screen across a counter. */
export function TradeCorner() {
  const cents = useView(statusView)?.cents ?? 0;
  return (
    <div className="ui-trade-corner">
      <Button intent="back" onPress={() => send(leave({}))}>
        {t('screen.leave')}
      </Button>
      <Panel kind="plaque">
        <Purse cents={cents} />
      </Panel>
    </div>
  );
}
