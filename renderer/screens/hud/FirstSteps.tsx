import { useEffect, useState } from 'react';
import { worldView } from '#shared/contracts/world.ts';
import { watchView } from '../../client/index.ts';
import { useControls } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { KeyCap, Panel } from '../../ui/index.ts';

const STEPS_TO_LEARN = 12;

/** The keys for getting about, until the player has walked a little. */
export function FirstSteps({ hidden }: { hidden: boolean }) {
  const byPad = useControls(({ lastUsed }) => lastUsed === 'pad');
  const [steps, setSteps] = useState(0);
  useEffect(() => {
    const trodden = new Set<string>();
    return watchView(worldView, ({ tile }) => setSteps(trodden.add(`${tile.x} ${tile.y}`).size));
  }, []);
  if (hidden || steps > STEPS_TO_LEARN) return null;
  return (
    <Panel kind="paper" className="hud-keys" role="group" aria-label={t('hud.keys')}>
      <p>
        <KeyCap intent="up" />
        <KeyCap intent="left" />
        <KeyCap intent="down" />
        <KeyCap intent="right" />
        {t('pause.controls.walk')}
      </p>
      <p>
        <KeyCap intent="use" />
        {t('pause.controls.use')}
      </p>
      {byPad ? (
        <p>
          <KeyCap intent="actions" />
          {t('pad.everything')}
        </p>
      ) : (
        <p className="ui-soft">{t('hud.keys.click')}</p>
      )}
    </Panel>
  );
}
