import type { CheckedHiveView, ChecksView } from '#shared/contracts/checks.ts';
import { send } from '../../client/index.ts';
import { dots, pinnedAt } from '../../closeup/Pinboard.tsx';
import { SLOT_INTENTS } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { Button, CostTag, OfferButton, Panel, Sign } from '../../ui/index.ts';
import { fitOf, heightOf } from '../stack/layout.ts';
import { chosenIn, CLOSE_UP, ROW, rowOf } from './layout.ts';

export function FeedMark({ hive, keyed }: { hive: CheckedHiveView; keyed: boolean }) {
  const [reason] = hive.mark.refusals;
  return (
    <footer className="checks-mark">
      <OfferButton
        offer={hive.mark}
        tone={hive.wanted ? 'honey' : 'wood'}
        intent={keyed ? 'mark' : undefined}
        aria-label={t(hive.mark.label)}
        aria-pressed={hive.wanted}
        preventFocusOnPress
      >
        <span className="checks-tick">{hive.wanted && <Sign name="good" />}</span>
        {t(hive.mark.label)}
      </OfferButton>
      {reason && <p className="ui-small ui-soft">{t(reason)}</p>}
    </footer>
  );
}

/** Warm weather: a slip of paper at the foot of each hive in the row. */
export function RowCards({ view }: { view: ChecksView }) {
  return rowOf(view).map(({ hive, x, pitch }) => {
    const { offer, words } = hive.checks[0]!;
    const chosen = hive.id === view.chosen;
    const width = pitch - 6;
    return (
      <div key={hive.id} role="group" aria-label={t(hive.name)} aria-current={chosen} className="checks-hive">
        <Button
          tone="bare"
          aria-label={t(hive.name)}
          style={pinnedAt(x - 60, 60, 120, ROW.y - 40)}
          onPress={() => send(hive.choose.command)}
          preventFocusOnPress
        />
        <Panel
          kind="paper"
          className="checks-card"
          style={{ position: 'absolute', left: dots(x - width / 2), bottom: dots(ROW.cardsAbove), width: dots(width) }}
        >
          <h2>{t(hive.name)}</h2>
          {words.length > 0 ? (
            <p>{words.map((line) => t(line)).join(' ')}</p>
          ) : (
            <OfferButton
              offer={offer}
              intent={chosen ? 'use' : undefined}
              tone={chosen ? 'honey' : 'wood'}
              tip={<CostTag cost={offer.cost} />}
              preventFocusOnPress
            >
              {t(offer.label)}
            </OfferButton>
          )}
          <FeedMark hive={hive} keyed={chosen} />
        </Panel>
      </div>
    );
  });
}

/** The same three checks, made on the hive itself: at the wall, under the lowest box, and at the landing board. */
export function Handholds({ view }: { view: ChecksView }) {
  const { parts, checks } = chosenIn(view);
  const { size, zoom } = fitOf(parts);
  const [top, handhold] = [heightOf(parts, size), size.deep * 0.8];
  const bands = { listen: [top, handhold], heft: [handhold, 0], debris: [0, -size.width / 5] } as const;
  return checks.map(({ check, offer }) => {
    if (check === 'quick') return null;
    const [from, to] = bands[check];
    const at = pinnedAt(
      CLOSE_UP.x - (size.width / 2) * zoom,
      CLOSE_UP.y - from * zoom,
      (size.width + size.side) * zoom,
      (from - to) * zoom,
    );
    return (
      <OfferButton
        key={check}
        offer={offer}
        tone="bare"
        style={at}
        aria-label={t(`check.how.${check}`)}
        tip={t(offer.label)}
        excludeFromTabOrder
        preventFocusOnPress
      >
        {''}
      </OfferButton>
    );
  });
}

/** Cold weather: one hive, and the three things that can be learned without opening it. */
export function OutsideCard({ view }: { view: ChecksView }) {
  const hive = chosenIn(view);
  return (
    <Panel
      kind="paper"
      role="group"
      aria-label={t(hive.name)}
      className="checks-card checks-outside"
      style={pinnedAt(8, 32, 190)}
    >
      <h2>{t(hive.name)}</h2>
      {hive.checks.map(({ check, offer, words }, i) => (
        <div key={check}>
          {words.length > 0 ? (
            <h3>{t(`check.name.${check}`)}</h3>
          ) : (
            <OfferButton offer={offer} intent={SLOT_INTENTS[i]} preventFocusOnPress />
          )}
          <p role="status" className={words.length > 0 ? undefined : 'ui-soft'}>
            {words.length > 0 ? words.map((line) => t(line)).join(' ') : t(`check.how.${check}`)}
          </p>
        </div>
      ))}
      <FeedMark hive={hive} keyed />
    </Panel>
  );
}
