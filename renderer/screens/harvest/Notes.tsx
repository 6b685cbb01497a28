import type { HarvestView, TankView } from '#shared/contracts/harvest.ts';
import { isEnabled } from '#shared/protocol/offer.ts';
import { pinnedAt } from '../../closeup/Pinboard.tsx';
import { t } from '../../text/index.ts';
import { ItemIcon, Panel } from '../../ui/index.ts';
import { EYEPIECE } from './paintBottling.ts';
import type { Station } from './table.ts';
import { useWork } from './work.ts';

function Note({ heading, lines }: { heading: string; lines: string[] }) {
  return (
    <Panel kind="paper" role="note" className="closeup-note harvest-note">
      <h2>{heading}</h2>
      {lines.map((line) => (
        <p key={line} className="ui-soft">
          {line}
        </p>
      ))}
    </Panel>
  );
}

function Reading({ shade, measured }: { shade: number; measured: NonNullable<TankView['measured']> }) {
  return (
    <Panel
      kind="paper"
      role="note"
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
  );
}

/** What is pinned up beside a station. News of the outcome waits while the work is still `showing`. */
export function Notes({ view, station, showing }: { view: HarvestView; station: Station; showing: boolean }) {
  const tank = station === 'bottle' ? view.tank : null;
  const grams = useWork((state) => state.tankGrams);
  const noFrames = !showing && view.capped.length + view.uncapped.length === 0;
  const finished = noFrames && station === 'bottle' && view.fullJars > 0 && !isEnabled(view.jarOne);
  return (
    <>
      <div className="harvest-notes" style={station === 'uncap' ? pinnedAt(190, 84, 260) : pinnedAt(10, 42, 192)}>
        {tank && (
          <Note
            heading={t('table.tank.holds', { name: tank.name, grams })}
            lines={[t(tank.body), ...(tank.measured ? [] : [t('table.tank.ungraded')])]}
          />
        )}
        {finished && <Note heading={t('table.done')} lines={[t('table.done.next')]} />}
        {noFrames && !finished && (station === 'uncap' || !view.tank) && (
          <Note heading={t('table.bare')} lines={[t('table.bare.how')]} />
        )}
      </div>
      {tank?.measured && <Reading shade={tank.shade} measured={tank.measured} />}
    </>
  );
}
