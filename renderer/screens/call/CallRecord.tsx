import './call.css';
import { scaleLinear } from 'd3-scale';
import { area, curveMonotoneX, line, symbol, symbolCircle } from 'd3-shape';
import { callRecordView, QUESTIONS, type PastCall } from '#shared/contracts/calls.ts';
import { dateOf } from '#shared/domain/calendar.ts';
import { useView } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { at, Backdrop, Button, Layer, Portrait, Sign, spriteUrl } from '../../ui/index.ts';
import { Ink, type Stroke } from '../book/Ink.tsx';
import { freehand, INKS } from '../book/pen.ts';
import { Emblem } from './Questions.tsx';

const [LEFT, RIGHT, TOP, FOOT] = [30, 252, 20, 150];
/** The chart has room for this many calls before it has to draw them closer. */
const FEWEST = 10;
const DOTTED = 40;
const LATEST = 10;

const percentOf = (share: number) => ({ percent: Math.round(100 * share) });

function Form({ calls }: { calls: PastCall[] }) {
  const across = scaleLinear([0, Math.max(FEWEST, calls.length) - 1], [LEFT + 6, RIGHT - 4]);
  const up = scaleLinear([0, 1], [FOOT, TOP]);
  const points = calls.map(({ form }, i): [number, number] => [Math.round(across(i)), Math.round(up(form))]);
  const latest = points.at(-1);
  const dot = symbol(symbolCircle, 18)();
  const strokes: Stroke[] = [
    {
      path: up
        .ticks(2)
        .map((share) => `M${LEFT},${up(share)}H${RIGHT}`)
        .join(''),
      colour: INKS.faint,
      nib: 'hatch',
    },
    { path: area().curve(curveMonotoneX).y0(FOOT)(points), colour: `${INKS.income}66`, filled: true, nib: 'hatch' },
    { path: line().curve(curveMonotoneX)(points), colour: INKS.income },
    ...points
      .slice(0, calls.length > DOTTED ? 0 : DOTTED)
      .map((offset) => ({ path: dot, offset, colour: INKS.income, filled: true })),
    { path: freehand(LEFT, TOP - 4, LEFT, FOOT) + freehand(LEFT - 2, FOOT, RIGHT, FOOT), colour: INKS.rule },
  ];
  const dated = (call?: PastCall) => call && t('call.record.date', { day: call.day, year: dateOf(call.day).year });
  return (
    <Ink
      box={[84, 78, 260, 168]}
      strokes={strokes}
      label={t('call.record.chart', { count: calls.length, ...percentOf(calls.at(-1)?.form ?? 0) })}
    >
      {latest && <img src={spriteUrl('calls/bee')} alt="" style={at(latest[0] - 9, latest[1] - 8, 18, 14)} />}
      <p style={at(LEFT, 2)}>{t('call.record.form')}</p>
      {up.ticks(2).map((share) => (
        <p key={share} className="book-scale" style={at(-2, up(share) - 4, LEFT - 1)}>
          {t('call.record.percent', percentOf(share))}
        </p>
      ))}
      <p className="call-dates" style={at(LEFT, FOOT + 4, RIGHT - LEFT)}>
        <span>{dated(calls[0])}</span>
        <span>{calls.length >= FEWEST && dated(calls.at(-1))}</span>
      </p>
    </Ink>
  );
}

/** How the player's calls have gone, as a spread of the record book. */
export function CallRecord({ onClose }: { onClose: () => void }) {
  const record = useView(callRecordView);
  return (
    <Backdrop label={t('call.record')}>
      <Layer picture="books/ledger" />
      {record && (
        <div className="book-spread ui-lettered">
          <h2 className="call-heading" style={at(86, 56, 258, 18)}>
            {t('call.record')}
          </h2>
          <img src={spriteUrl('calls/meadow')} alt="" style={at(84 + LEFT, 78 + FOOT - 134, 224, 134)} />
          <img src={spriteUrl('calls/border')} alt="" style={at(378, 312, 256, 36)} />
          <Form calls={record.calls} />
          <div className="call-advice ui-small" style={at(86, 256, 258, 76)}>
            <Portrait person="bob" />
            <p>{t(record.advice)}</p>
          </div>
          <h2 className="call-heading" style={at(378, 56, 256, 18)}>
            {t('call.record.latest')}
          </h2>
          <ul className="call-questions" style={at(378, 80, 256, 232)}>
            {QUESTIONS.map((question) => (
              <li key={question} className="call-question call-tally">
                <span className="call-rosette" style={{ backgroundImage: `url(${spriteUrl(`calls/${question}`)})` }}>
                  <Emblem question={question} />
                </span>
                <p>
                  {t(`call.short.${question}`)}{' '}
                  {record.calls.length > 0 && t('call.record.percent', percentOf(record.shares[question]))}
                </p>
                <p className="call-ticks">
                  {record.calls.slice(-LATEST).map(({ right: { [question]: right } }, i) => (
                    <Sign key={i} name={right ? 'good' : 'bad'} label={t(`call.record.${right ? 'right' : 'wrong'}`)} />
                  ))}
                </p>
              </li>
            ))}
          </ul>
        </div>
      )}
      <Button intent="back" className="book-close" onPress={onClose} autoFocus>
        {t('call.record.back')}
      </Button>
    </Backdrop>
  );
}
