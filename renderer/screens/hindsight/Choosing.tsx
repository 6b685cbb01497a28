import type { Decision, HindsightView } from '#shared/contracts/hindsight.ts';
import { formatDay, t } from '../../text/index.ts';
import { at, Button, spriteUrl } from '../../ui/index.ts';
import type { Ask } from './asking.ts';

function Decisions({ decisions, ask }: { decisions: Decision[]; ask: Ask }) {
  return (
    <ul className="hindsight-decisions">
      {decisions.map(({ item, day, offer }, i) => (
        <li key={i}>
          <Button tone="bare" onPress={() => ask(offer)}>
            <img src={spriteUrl(`icons/${item}`)} alt="" />
            <span>
              {t(offer.label)}
              {day !== null && <span className="ui-small ui-soft">{formatDay(day)}</span>}
            </span>
          </Button>
        </li>
      ))}
    </ul>
  );
}

export function Choosing({ view: { decisions }, ask }: { view: HindsightView; ask: Ask }) {
  return (
    <>
      <section className="hindsight-choosing" style={at(88, 56, 256, 288)}>
        <h1>{t('hindsight.choose.done')}</h1>
        {decisions.done.length > 0 ? (
          <Decisions decisions={decisions.done} ask={ask} />
        ) : (
          <div className="book-blank">
            <img src={spriteUrl('books/sketch')} alt="" />
            <p>{t('hindsight.choose.none')}</p>
          </div>
        )}
      </section>
      <section className="hindsight-choosing hindsight-untried" style={at(378, 56, 256, 288)}>
        <h1>{t('hindsight.choose.untried')}</h1>
        <Decisions decisions={[...decisions.untried, decisions.nothing]} ask={ask} />
        <p className="ui-small ui-soft">{t('hindsight.choose.about')}</p>
      </section>
    </>
  );
}
