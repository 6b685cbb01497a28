import type { HarvestView, TankView } from '#shared/contracts/harvest.ts';
import { pinnedAt } from '../../closeup/Pinboard.tsx';
import { t } from '../../text/index.ts';
import { ItemIcon, Panel } from '../../ui/index.ts';
import { EYEPIECE } from './paintBottling.ts';
import type { Station } from './table.ts';

function Tank({ tank: { name, grams, body, measured, shade } }: { tank: TankView }) {
  return (
    <>
      <Panel
        kind="paper"
        role="group"
        aria-label={t('table.tank')}
        className="closeup-note harvest-note"
        style={pinnedAt(24, 62, 168)}
      >
        <h2>{t('table.tank.holds', { name, grams })}</h2>
        <p className="ui-soft">{t(body)}</p>
        {!measured && <p className="ui-soft">{t('table.tank.ungraded')}</p>}
      </Panel>
      {measured && (
        <Panel
          kind="paper"
          role="group"
          aria-label={t('table.refractometer')}
          className="ui-row harvest-note harvest-reading"
          style={pinnedAt(EYEPIECE.x + 46, EYEPIECE.y)}
        >
          <ItemIcon look={{ item: 'honey-jar', shade, grade: measured.grade }} />
          <div>
            <h2>{t(`grade.${measured.grade}`)}</h2>
            <p className="ui-soft">{t('table.moisture', { percent: measured.moisturePercent })}</p>
          </div>
        </Panel>
      )}
    </>
  );
}

/** What is pinned up beside a station. */
export function Notes({ view, station }: { view: HarvestView; station: Station }) {
  if (station === 'bottle' && view.tank) return <Tank tank={view.tank} />;
  if (view.tank || view.capped.length + view.uncapped.length > 0) return null;
  const finished = station === 'bottle' && view.fullJars > 0;
  return (
    <Panel
      kind="paper"
      className="closeup-note harvest-note"
      style={station === 'uncap' ? pinnedAt(190, 76, 260) : pinnedAt(16, 56, 184)}
    >
      <h2>{t(finished ? 'table.done' : 'table.bare')}</h2>
      <p className="ui-soft">{t(finished ? 'table.done.next' : 'table.bare.how')}</p>
    </Panel>
  );
}
