import { t } from '../../text/index.ts';
import type { Labelled } from './Row.tsx';
import { useSideways } from './sideways.ts';

export function Switch({ on, onChange, ...labelled }: Labelled & { on: boolean; onChange: (on: boolean) => void }) {
  const sideways = useSideways((by) => onChange(by > 0));
  return (
    <button
      {...labelled}
      {...sideways}
      type="button"
      role="switch"
      className="ui-bare settings-control settings-switch"
      aria-checked={on}
      onClick={() => onChange(!on)}
    >
      <span className="settings-trough" data-on={on} />
      <span className="settings-reading" aria-hidden>
        {t(on ? 'settings.on' : 'settings.off')}
      </span>
    </button>
  );
}
