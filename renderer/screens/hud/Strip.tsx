import './hud.css';
import { useState } from 'react';
import type { Activity } from '#shared/contracts/activity.ts';
import { statusView } from '#shared/contracts/status.ts';
import { useSession, useView } from '../../client/index.ts';
import { keyLabel } from '../../input/index.ts';
import { formatMinute, t } from '../../text/index.ts';
import { Button, Panel, Sign } from '../../ui/index.ts';
import { LogTab } from '../log/LogTab.tsx';
import { PauseMenu } from '../pause/PauseMenu.tsx';
import { PracticePause } from '../pause/PracticePause.tsx';
import { EnergyBar } from './Bars.tsx';

/** Work at the hives and the extractor costs energy and time, so those two stay in sight. */
const HANDS_ON: readonly Activity[] = [
  'inspection',
  'harvest',
  'stack',
  'cutaway',
  'splitting',
  'checks',
  'catching',
  'treatment',
  'crafting',
  'sorting',
  'tools',
  'grafting',
  'rearing',
];

/** What is left of the HUD during an activity. It always leads to the pause menu, so a game can be saved anywhere. */
export function Strip({ activity }: { activity?: Activity }) {
  const status = useView(statusView);
  const [paused, setPaused] = useState(false);
  const practice = useSession().phase === 'practice';
  const Pause = practice ? PracticePause : PauseMenu;
  const handsOn = activity !== undefined && HANDS_ON.includes(activity);
  return (
    <>
      <Panel
        kind="plaque"
        className={handsOn ? `hud-strip hud-strip-${activity}` : 'hud-lone-pause'}
        data-bare={practice || undefined}
        role="group"
        aria-label={t('hud.label')}
      >
        {handsOn && status && !practice && (
          <>
            <EnergyBar status={status} />
            <time>{formatMinute(status.minute)}</time>
          </>
        )}
        <Button
          tone="bare"
          className="hud-pause"
          intent="pause"
          preventFocusOnPress
          aria-label={t('pause.open')}
          tip={practice ? undefined : t('pause.tip', { key: keyLabel('pause') })}
          onPress={() => setPaused(true)}
        >
          <Sign name="pause" />
        </Button>
      </Panel>
      {activity === 'inspection' && !practice && <LogTab inHive />}
      {paused && <Pause onClose={() => setPaused(false)} />}
    </>
  );
}
