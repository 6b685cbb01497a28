import './splitting.css';
import { useEffect, useState } from 'react';
import { leave } from '#shared/contracts/activity.ts';
import { type SplitView, splitView } from '#shared/contracts/splitting.ts';
import { SMALL_FRAME } from '#shared/domain/splitting.ts';
import { isEnabled, type Offer } from '#shared/protocol/offer.ts';
import type { Screen } from '../../app/screen.ts';
import { send, useView } from '../../client/index.ts';
import { usePainted } from '../../closeup/painted.ts';
import { Pinboard, pinnedAt } from '../../closeup/Pinboard.tsx';
import { t } from '../../text/index.ts';
import { Button, Modal, OfferButton, Panel, Sign } from '../../ui/index.ts';
import { Menu } from '../../ui/Menu.tsx';
import { FEET, hangingPlace, LEFT, railTop } from './layout.ts';
import { RackScene } from './RackScene.tsx';
import { useInHand } from './store.ts';

function Frames({ view }: { view: SplitView }) {
  const { across, bar, height } = SMALL_FRAME;
  return (
    <Menu role="group" aria-label={t('split.frames')}>
      {view.frames.map((frame) => {
        const { x, y } = hangingPlace(view, frame);
        return (
          <OfferButton
            key={frame.id}
            offer={frame.pick}
            tone="bare"
            style={pinnedAt(x - bar, y - bar - 2, across + 2 * bar, height)}
            aria-label={`${t(frame.name)}. ${t(frame.about)}`}
            aria-pressed={frame.chosenAt !== null}
            onFocus={() => useInHand.setState({ frame: frame.id })}
          >
            {false}
          </OfferButton>
        );
      })}
    </Menu>
  );
}

function Choice({ what, offers, onClose }: { what: 'into' | 'unite'; offers: Offer[]; onClose: () => void }) {
  return (
    <Modal title={t(`split.${what}.title`)} onClose={onClose}>
      <p className="split-advice">{t(`split.${what}.about`)}</p>
      <div className="split-choices">
        {offers.map((offer) => (
          <OfferButton key={JSON.stringify(offer.command)} offer={offer} />
        ))}
      </div>
    </Modal>
  );
}

/** Why none of these can be taken, if none can. */
const refusalOf = (offers: Offer[]): string => (offers.some(isEnabled) || !offers[0] ? '' : t(offers[0].refusals[0]!));

function Overlay() {
  const view = useView(splitView);
  const [choosing, choose] = useState<'into' | 'unite' | null>(null);
  const pointedAt = useInHand(({ frame }) => frame);
  useEffect(() => () => useInHand.setState({ frame: null }), []);
  const painted = usePainted();
  if (!view) return null;
  const inHand = view.frames.find(({ id }) => id === pointedAt);
  return (
    <section className="closeup" aria-label={t('split.title', { name: view.name })} aria-busy={!painted}>
      <Pinboard>
        <Frames view={view} />
        <h1 className="ui-tag split-tag" style={pinnedAt(LEFT + 4, railTop(view, 0) - 13)}>
          {t(view.name)}
        </h1>
        <h2 className="ui-tag split-tag" style={pinnedAt(LEFT + 4, FEET.split - 41)}>
          {t('split.newColony')}
        </h2>
        <Panel kind="paper" className="closeup-note split-outlook" role="status" style={pinnedAt(9, 324, 440)}>
          {view.outlook.map(({ tone, text }) => (
            <p key={text.key} className="ui-small">
              <Sign name={tone} />
              {t(text)}
            </p>
          ))}
        </Panel>
        {inHand && (
          <Panel kind="paper" className="closeup-note" style={pinnedAt(462, 152, 174)}>
            <h2>{t(inHand.name)}</h2>
            <p className="ui-soft ui-small">{t(inHand.about)}</p>
          </Panel>
        )}
        <div className="split-acts" style={pinnedAt(462, 324, 174)}>
          <OfferButton offer={view.withQueen ?? view.fair} intent="batch" />
          {view.cutCells ? (
            <OfferButton offer={view.cutCells} intent="remove" />
          ) : (
            <OfferButton offer={view.search} intent="useThird" />
          )}
          <OfferButton offer={view.shake} intent="useSecond" />
        </div>
      </Pinboard>
      <div className="ui-foot">
        <Button intent="back" onPress={() => send(leave({}))}>
          {t('split.leave')}
        </Button>
        <Button
          intent="unite"
          refusal={view.unite.length === 0 ? t('refusal.noneToJoin') : refusalOf(view.unite)}
          onPress={() => choose('unite')}
        >
          {t('split.unite.open')}
        </Button>
        <OfferButton offer={view.sell} intent="take" />
        <Button intent="split" tone="honey" refusal={refusalOf(view.into)} onPress={() => choose('into')}>
          {t('split.into.open')}
        </Button>
      </div>
      {choosing && <Choice what={choosing} offers={view[choosing]} onClose={() => choose(null)} />}
    </section>
  );
}

export const screen: Screen = { Overlay, Scene: RackScene };
