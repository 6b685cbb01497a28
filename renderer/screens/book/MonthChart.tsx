import { scaleLinear } from 'd3-scale';
import type { Takings } from '#shared/contracts/book.ts';
import { MONTHS } from '#shared/domain/calendar.ts';
import { useSettings } from '../../settings/index.ts';
import { formatMoney, t } from '../../text/index.ts';
import { at, Button } from '../../ui/index.ts';
import { Ink, type Stroke } from './Ink.tsx';
import { column, freehand, INKS } from './pen.ts';

const [X, Y] = [84, 78];
const [LEFT, PITCH, TOP, FOOT] = [32, 28, 18, 126];
const RIGHT = LEFT + PITCH * MONTHS.length;

interface Props {
  months: Takings[];
  chosen: number | undefined;
  onChoose: (month: number) => void;
}

export function MonthChart({ months, chosen, onChoose }: Props) {
  const most = Math.max(100_00, ...months.flatMap(({ incomeCents, costCents }) => [incomeCents, costCents]));
  const up = scaleLinear([0, most], [FOOT, TOP]).nice(4);
  const ticks = up.ticks(4).slice(1);
  const solidCosts = useSettings(({ colourVision }) => colourVision !== 'full');
  const bar = (middle: number, cents: number, colour: string, edge?: string): Stroke[] =>
    cents > 0 ? column(middle, 4, Math.min(FOOT - 2, up(cents)), FOOT, colour, edge) : [];
  const strokes: Stroke[] = [
    {
      path: ticks.map((cents) => `M${LEFT},${Math.round(up(cents))}H${RIGHT}`).join(''),
      colour: INKS.faint,
      nib: 'hatch',
    },
    ...months.flatMap(({ incomeCents, costCents }, i) => [
      ...bar(LEFT + i * PITCH + 9, incomeCents, INKS.income),
      ...bar(LEFT + i * PITCH + 19, costCents, INKS.cost, solidCosts ? INKS.bees : undefined),
    ]),
    { path: freehand(LEFT, TOP - 4, LEFT, FOOT) + freehand(LEFT - 2, FOOT, RIGHT, FOOT), colour: INKS.rule },
  ];
  return (
    <>
      {months.map(({ incomeCents, costCents }, i) => {
        const label = t('ledger.month', { month: t(`month.${MONTHS[i]}`), incomeCents, costCents });
        return (
          <Button
            key={i}
            tone="bare"
            className="book-column"
            style={at(X + LEFT + i * PITCH, Y + TOP - 4, PITCH, FOOT - TOP + 18)}
            aria-label={label}
            aria-pressed={i === chosen}
            tip={label}
            onPress={() => onChoose(i)}
          />
        );
      })}
      <Ink box={[X, Y, 260, 142]} strokes={strokes} label={t('ledger.chart')}>
        <p style={at(LEFT, 2)}>
          <span className="book-in" data-nib="hatch">
            {t('ledger.chart.in')}
          </span>{' '}
          <span className="book-out" data-nib="solid">
            {t('ledger.chart.out')}
          </span>{' '}
          {t('ledger.chart.choose')}
        </p>
        {ticks.map((cents) => (
          <p key={cents} className="book-scale" style={at(-2, Math.round(up(cents)) - 4, LEFT - 1)}>
            {formatMoney(cents)}
          </p>
        ))}
        {MONTHS.map((month, i) => (
          <p key={month} className="book-month" style={at(LEFT + i * PITCH, FOOT + 3, PITCH)}>
            {t(`book.month.${month}`)}
          </p>
        ))}
      </Ink>
    </>
  );
}
