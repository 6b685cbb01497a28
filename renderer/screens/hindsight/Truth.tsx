import { useMemo, useState } from 'react';
import type { DeedMark, HindsightView, LastChanceView, SignMark } from '#shared/contracts/hindsight.ts';
import type { LifeDeedKind } from '#shared/domain/history.ts';
import { gramsAUnit, t } from '../../text/index.ts';
import { at, Button, spriteUrl } from '../../ui/index.ts';
import type { Ask } from './asking.ts';
import { Charts } from './Charts.tsx';
import { inLanes } from './lanes.ts';
import { usePlayhead } from './playhead.ts';
import { plotOf, type Layout } from './plot.ts';
import { Transport } from './Transport.tsx';

const LAYOUT: Layout = {
  box: [82, 86, 556, 214],
  left: 36,
  rows: [
    [31, 70],
    [82, 110],
    [122, 150],
  ],
};
const LANES = { deeds: 162, signs: 188 };

const DEED_PICTURES: Record<LifeDeedKind, string> = {
  feed: 'books/mark-feed',
  treat: 'books/mark-treatment',
  medicate: 'books/mark-treatment',
  addBox: 'books/mark-box',
  takeBox: 'books/mark-box',
  takeHoney: 'books/mark-honey',
  moveFrames: 'books/mark-inspection',
  cutCells: 'hindsight/sign-swarmCells',
  inspect: 'books/mark-inspection',
  sample: 'hindsight/deed-sample',
  requeen: 'books/mark-bees',
  removeQueen: 'books/mark-bees',
  split: 'books/mark-box',
  unite: 'books/mark-box',
  move: 'books/mark-box',
  fit: 'hindsight/deed-fit',
  unfit: 'hindsight/deed-fit',
};

type Mark = DeedMark | SignMark;

const pictureOf = (mark: Mark) => spriteUrl('sign' in mark ? `hindsight/sign-${mark.sign}` : DEED_PICTURES[mark.kind]);
const whatIfOf = (mark: Mark) => ('whatIf' in mark ? mark.whatIf : null);

interface Props {
  view: HindsightView;
  /** Undefined while it is being worked out. */
  chance: LastChanceView | null | undefined;
  ask: Ask;
  onChoose: () => void;
}

function Chance({ view, chance, ask, onChoose }: Props) {
  const dead = view.lived.diedDay !== null;
  const week = chance?.week;
  return (
    <div className="hindsight-note" style={at(372, 306, 268, 42)} role="status">
      {week && <img src={spriteUrl('hindsight/pennant-chance')} alt="" />}
      <p className="ui-small" data-working={(dead && !chance) || undefined}>
        {t(dead ? (chance?.text ?? 'hindsight.chance.seeking') : 'hindsight.living')}
      </p>
      <Button tone="honey" intent="useSecond" onPress={() => (week ? ask(week.watch) : onChoose())}>
        {t(week?.watch.label ?? 'hindsight.tab.whatIf')}
      </Button>
    </div>
  );
}

export function Truth(props: Props) {
  const { view, chance, ask } = props;
  const unit = gramsAUnit();
  const plot = useMemo(() => plotOf(LAYOUT, unit, view, view.lastDay, view.lived), [unit, view]);
  const playhead = usePlayhead(view.firstDay, view.lastDay, view.signs[0]?.day ?? view.lastDay);
  const [noted, setNoted] = useState<Mark>();
  const note = (mark: Mark): void => {
    setNoted(mark);
    playhead.moveTo(mark.day);
  };
  return (
    <>
      <header className="hindsight-heading" style={at(86, 54, 556, 28)}>
        <h1 dir="auto">{t('hindsight.heading', { name: view.name })}</h1>
        <p>{t(view.headline)}</p>
      </header>
      <Charts
        plot={plot}
        sheet="wide"
        day={playhead.day}
        flags={chance?.week ? [{ kind: 'chance', ...chance.week }] : []}
        onScrub={playhead.moveTo}
      >
        {noted && 'sign' in noted && (
          <span
            className="hindsight-flag hindsight-spell"
            style={at(plot.xOf(noted.day), 22, plot.xOf(noted.lastDay) - plot.xOf(noted.day) + 1, 128)}
          />
        )}
        {(['deeds', 'signs'] as const).map((row) => (
          <div key={row} role="group" aria-label={t(`hindsight.row.${row}`)}>
            <p className="hindsight-lane" style={at(4, LANES[row] - 1, plot.right - 4, 25)}>
              {t(`hindsight.row.${row}`)}
              {view[row].length === 0 && <span>{t(`hindsight.row.${row}.none`)}</span>}
            </p>
            {inLanes<Mark>(view[row], ({ day }) => plot.xOf(day) - 5, plot.right - 10).map(({ mark, x, lane }, i) => (
              <Button
                key={i}
                tone="bare"
                className="hindsight-mark"
                style={at(x, LANES[row] + lane * 12, 11, 11)}
                aria-label={t(mark.text)}
                data-changeable={whatIfOf(mark) ? true : undefined}
                onFocus={() => note(mark)}
                onPress={() => (whatIfOf(mark) ? ask(whatIfOf(mark)!) : note(mark))}
              >
                <img src={pictureOf(mark)} alt="" />
              </Button>
            ))}
          </div>
        ))}
      </Charts>
      <div className="hindsight-note" style={at(86, 306, 262, 42)}>
        {noted && <img className="hindsight-noted" src={pictureOf(noted)} alt="" />}
        <p className="ui-small">
          {t(noted?.text ?? 'hindsight.hint')}
          {noted && whatIfOf(noted) && <span className="hindsight-instead">{t('hindsight.hint.change')}</span>}
        </p>
      </div>
      <Chance {...props} />
      <Transport playhead={playhead} weather={view.weather} />
    </>
  );
}
