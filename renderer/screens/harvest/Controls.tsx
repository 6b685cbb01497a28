import { useState } from 'react';
import { leave } from '#shared/contracts/activity.ts';
import type { HarvestView } from '#shared/contracts/harvest.ts';
import { send } from '../../client/index.ts';
import { keyLabel, useIntent } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { Button, CostTag, KeyCap, Keyed, Meter, OfferButton, Panel } from '../../ui/index.ts';
import { TURN } from './bench.ts';
import { hasWork, type Station, STATIONS, tableOf } from './table.ts';
import { allAt, goTo, oneAt, useWork } from './work.ts';

interface Props {
  view: HarvestView;
  station: Station;
}

export function StationPicker({ view, station }: Props) {
  const index = STATIONS.indexOf(station);
  useIntent('left', () => goTo(STATIONS[index - 1] ?? station));
  useIntent('right', () => goTo(STATIONS[index + 1] ?? station));
  return (
    <nav className="harvest-stations" aria-label={t('table.stations')}>
      <KeyCap intent="left" />
      {STATIONS.map((one) => (
        <Button
          key={one}
          tone={one === station ? 'honey' : 'wood'}
          aria-current={one === station && 'step'}
          onPress={() => goTo(one)}
        >
          {t(`table.${one}`)}
          {hasWork(tableOf(view), one) && <span className="harvest-waiting" />}
        </Button>
      ))}
      <KeyCap intent="right" />
    </nav>
  );
}

function Progress({ station }: { station: Station }) {
  return <Meter label={t(`table.${station}.progress`)} value={useWork((state) => state.percent)} max={100} />;
}

export function WorkBar({ view, station }: Props) {
  const one = oneAt(view, station);
  const showing = useWork((state) => state.showing);
  const { capped, uncapped, drawnFrames, waxGrams, emptyJars } = view;
  const [jarsBrought] = useState(view.fullJars);
  const fullJars = view.fullJars - jarsBrought;
  const turned = useWork((state) => state.percent >= TURN.start * 100) && station === 'uncap' && !showing;
  const counts = { capped: capped.length, uncapped: uncapped.length, drawnFrames, waxGrams, emptyJars, fullJars };
  return (
    <div className="harvest-bar">
      <Panel kind="plaque" className="harvest-line">
        <p className="harvest-hint">
          {one.refusals[0] ? (
            <span data-instruction>{t(showing ? `table.${station}.progress` : one.refusals[0])}</span>
          ) : (
            <>
              <span data-instruction>
                <Keyed>{t(turned ? 'table.uncap.otherSide' : `table.${station}.hint`, { key: keyLabel('use') })}</Keyed>
              </span>{' '}
              <CostTag cost={one.cost} />
            </>
          )}
        </p>
        <Progress station={station} />
        <p role="status" aria-label={t(`table.${station}`)}>
          {t(`table.${station}.status`, counts)}
        </p>
      </Panel>
      <div className="harvest-buttons">
        <Button intent="back" onPress={() => send(leave({}))}>
          {t('table.leave')}
        </Button>
        {station === 'bottle' && <OfferButton offer={view.bucket} intent="useSecond" />}
        <OfferButton key={station} offer={allAt(view, station)} intent="useThird" />
        <OfferButton offer={view.batch} intent="batch" tone="honey" />
      </div>
    </div>
  );
}
