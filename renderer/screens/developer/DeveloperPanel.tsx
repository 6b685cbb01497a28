import './developer.css';
import { useState } from 'react';
import { truthView } from '#shared/contracts/developer.ts';
import { skipDays } from '#shared/contracts/rest.ts';
import { activityView } from '#shared/contracts/activity.ts';
import { DAYS_A_MONTH } from '#shared/domain/calendar.ts';
import { send, useView } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { Button, Panel } from '../../ui/index.ts';

const figure = new Intl.NumberFormat('en-US', { maximumFractionDigits: 2 });

function Truth() {
  const colonies = useView(truthView)?.colonies ?? [];
  const names = [...new Set(colonies.flatMap(({ figures }) => Object.keys(figures)))];
  return (
    <Panel kind="paper" className="developer-truth ui-small">
      <table>
        <thead>
          <tr>
            <td />
            {colonies.map(({ hive }) => (
              <th key={hive}>{hive}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {names.map((name) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {colonies.map(({ hive, figures: { [name]: value } }) => (
                <td key={hive}>{typeof value === 'number' ? figure.format(value) : value}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}

export function DeveloperPanel() {
  const [open, setOpen] = useState(false);
  if (useView(activityView)) return null;
  return (
    <section className="developer" aria-label={t('screen.developer')}>
      <div className="ui-row">
        <Button intent="developer" preventFocusOnPress aria-expanded={open} onPress={() => setOpen(!open)}>
          {t('screen.developer')}
        </Button>
        {open &&
          [1, DAYS_A_MONTH].map((days) => (
            <Button key={days} preventFocusOnPress onPress={() => send(skipDays({ days }))}>
              {t('screen.developer.skip', { days })}
            </Button>
          ))}
      </div>
      {open && <Truth />}
    </section>
  );
}
