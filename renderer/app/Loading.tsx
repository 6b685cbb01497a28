import { statusView } from '#shared/contracts/status.ts';
import { useClockHold, useView } from '../client/index.ts';
import { t } from '../text/index.ts';
import { Countryside, Panel, sceneryAt, Sign } from '../ui/index.ts';

/** Stands in for a place that cannot be drawn yet. No time passes meanwhile. */
export function Loading({ says = 'hud.loading' }: { says?: string }) {
  const status = useView(statusView);
  useClockHold();
  return (
    <div className="app-screen app-loading ui-timed">
      <Countryside
        scenery={status ? sceneryAt(status) : { season: 'spring', sky: 'day', raining: false }}
        label={t(says)}
      >
        <Panel kind="plaque" className="ui-flowing app-loading-sign">
          <Sign name="hive" /> {t(says)}
        </Panel>
      </Countryside>
    </div>
  );
}
