import type { SummaryView } from '#shared/contracts/rest.ts';
import { formatMoney, formatWeight, t } from '../../text/index.ts';
import { Panel, Sign, type SignName } from '../../ui/index.ts';

/** The day's figures, each in a cell of comb. A cell is filled with honey when there is something to show. */
export function Tally({ summary }: { summary: SummaryView }) {
  const { fromDay, day, earnedCents, spentCents, honeyGrams, xp, stings, energyLeft, cents } = summary;
  const cells: [SignName, string, number, string][] = [
    ['coin', 'screen.summary.earned', earnedCents, formatMoney(earnedCents)],
    ['bag', 'screen.summary.spent', spentCents, formatMoney(spentCents)],
    ['drop', 'screen.summary.honey', honeyGrams, formatWeight(honeyGrams)],
    ['star', 'screen.summary.xp', xp, t('hud.xp.gain', { xp })],
    ['sting', 'screen.summary.stings', stings, String(stings)],
  ];
  if (day - fromDay === 1) cells.push(['energy', 'screen.summary.energy', energyLeft, String(Math.floor(energyLeft))]);
  return (
    <Panel className="morning-tally">
      <h3>
        {t('screen.summary.tally', { nights: day - fromDay })}
        <span>{t('screen.summary.purse', { cents })}</span>
      </h3>
      <dl>
        {cells.map(([sign, label, amount, shown], i) => (
          <div key={label} className={amount ? 'morning-full' : ''} style={{ animationDelay: `${i * 110}ms` }}>
            <dt className="ui-small">
              <Sign name={sign} />
              {t(label)}
            </dt>
            <dd>{shown}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}
