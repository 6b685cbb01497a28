import { useEffect, useEffectEvent, useMemo } from 'react';
import type { HindsightView, WhatIf } from '#shared/contracts/hindsight.ts';
import { dateOf } from '#shared/domain/calendar.ts';
import { isStill } from '../../motion/index.ts';
import { gramsAUnit, t } from '../../text/index.ts';
import { at, Button, spriteUrl } from '../../ui/index.ts';
import type { Ask } from './asking.ts';
import { Charts } from './Charts.tsx';
import { latest, mostOf } from './moments.ts';
import { heightOf, OpenHive } from './OpenHive.tsx';
import { usePlayhead } from './playhead.ts';
import { plotOf, type Layout } from './plot.ts';
import { Transport } from './Transport.tsx';

const LAYOUT: Layout = {
  box: [374, 58, 264, 212],
  left: 26,
  rows: [
    [33, 88],
    [101, 143],
    [156, 198],
  ],
};

/** The playhead starts this many days before the two lives part. */
const RUN_UP = 7;
const FLYING_CELSIUS = 12;

interface Props {
  view: HindsightView;
  whatIf: WhatIf;
  ask: Ask;
  onChoose: () => void;
}

/** What happened, and beside it what would have. */
export function Beside({ view, whatIf, ask, onChoose }: Props) {
  const { was, instead, lastDay } = whatIf;
  const unit = gramsAUnit();
  const plot = useMemo(() => plotOf(LAYOUT, unit, view, lastDay, was, instead), [unit, view, lastDay, was, instead]);
  const playhead = usePlayhead(view.firstDay, lastDay, lastDay);
  const begin = useEffectEvent(() => {
    if (!isStill()) playhead.playFrom((whatIf.day ?? 0) - RUN_UP);
  });
  useEffect(() => begin(), []);
  const { day } = playhead;
  const { season } = dateOf(Math.floor(day));
  const hive = {
    day,
    tallest: useMemo(() => mostOf([was, instead], heightOf), [was, instead]),
    snowy: season === 'winter',
    flying: latest(view.weather, day).highCelsius >= FLYING_CELSIUS,
  };
  return (
    <>
      <div style={at(84, 56, 262, 150)}>
        <img className="ui-layer" src={spriteUrl(`hindsight/yard-${season}`)} alt="" />
        <OpenHive side="was" x={67} course={was} {...hive} />
        <OpenHive side="instead" x={193} course={instead} {...hive} />
      </div>
      <div className="hindsight-change-made" style={at(86, 234, 260, 114)}>
        <h1>
          <img src={spriteUrl(`icons/${whatIf.item}`)} alt="" />
          {t(whatIf.text)}
        </h1>
        <div>
          {whatIf.day !== null &&
            (['sooner', 'later'] as const).map((way) => (
              <Button
                key={way}
                intent={way === 'sooner' ? 'fewer' : 'more'}
                refusal={whatIf[way] ? '' : t(`hindsight.refusal.${way}`)}
                onPress={() => ask(whatIf[way]!)}
              >
                {t(`hindsight.${way}`)}
              </Button>
            ))}
          {whatIf.skip && <Button onPress={() => ask(whatIf.skip!)}>{t(whatIf.skip.label)}</Button>}
        </div>
        <Button intent="useSecond" onPress={onChoose}>
          {t('hindsight.another')}
        </Button>
      </div>
      <Charts
        plot={plot}
        sheet="narrow"
        day={day}
        flags={whatIf.day === null ? [] : [{ kind: 'change', day: whatIf.day }]}
        onScrub={playhead.moveTo}
      />
      <div className="hindsight-outcome" data-tone={whatIf.tone} style={at(376, 275, 262, 73)} role="status">
        <p>{whatIf.outcome.map((line) => t(line)).join(' ')}</p>
        {whatIf.caveat && <p className="ui-small ui-soft">{t(whatIf.caveat)}</p>}
      </div>
      <Transport playhead={playhead} weather={view.weather} />
    </>
  );
}
