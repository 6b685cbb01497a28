import type { CheckedHiveView, ChecksView } from '#shared/contracts/checks.ts';
import { send } from '../../client/index.ts';
import { pinnedAt } from '../../closeup/Pinboard.tsx';
import { SLOT_INTENTS } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { Button, CostTag, ItemIcon, KeyCap, OfferButton, Panel, Sign } from '../../ui/index.ts';
import { fitOf, heightOf } from '../stack/layout.ts';
import { chosenIn, CLOSE_UP, ROW, rowOf } from './layout.ts';

function FeedMark({ hive, keyed }: { hive: CheckedHiveView; keyed: boolean }) {
  return (
    <OfferButton
      offer={hive.mark}
      tone="bare"
      className="checks-mark"
      intent={keyed ? 'mark' : undefined}
      aria-label={t(hive.mark.label)}
      aria-pressed={hive.wanted}
      tip={t(hive.mark.label)}
      preventFocusOnPress
    >
      {keyed && <KeyCap intent="mark" />}
      <ItemIcon look={{ item: 'sugar' }} />
      {hive.wanted && <Sign name="good" />}
    </OfferButton>
  );
}

/** Warm weather: a slip of paper at the foot of each hive in the row. */
export function RowCards({ view }: { view: ChecksView }) {
  return rowOf(view).map(({ hive, x }) => {
    const { offer, words } = hive.checks[0]!;
    const chosen = hive.id === view.chosen;
    const width = ROW.pitch - 6;
    return (
      <div key={hive.id} role="group" aria-label={t(hive.name)} aria-current={chosen} className="checks-hive">
        <Button
          tone="bare"
          aria-label={t(hive.name)}
          style={pinnedAt(x - 60, 60, 120, ROW.cardTop - 60)}
          onPress={() => send(hive.choose.command)}
          preventFocusOnPress
        />
        <Panel kind="paper" className="checks-card" style={pinnedAt(x - width / 2, ROW.cardTop, width)}>
          <header>
            <h2>{t(hive.name)}</h2>
            <FeedMark hive={hive} keyed={chosen} />
          </header>
          {words.length > 0 ? (
            <p className="ui-small">{words.map((line) => t(line)).join(' ')}</p>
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
      style={pinnedAt(8, 36, 180)}
    >
      <header>
        <h2>{t(hive.name)}</h2>
        <FeedMark hive={hive} keyed />
      </header>
      {hive.checks.map(({ check, offer, words }, i) => (
        <div key={check}>
          {words.length > 0 ? (
            <h3>{t(`check.name.${check}`)}</h3>
          ) : (
            <OfferButton offer={offer} intent={SLOT_INTENTS[i]} preventFocusOnPress />
          )}
          <p role="status" className={words.length > 0 ? 'ui-small' : 'ui-small ui-soft'}>
            {words.length > 0 ? words.map((line) => t(line)).join(' ') : t(`check.how.${check}`)}
          </p>
        </div>
      ))}
    </Panel>
  );
}
