import './warmth.css';
import { useState } from 'react';
import { hash } from '#assets/art/paint/noise.ts';
import { warmthView, type WarmthView, type WinterDay } from '#shared/contracts/warmth.ts';
import { useView } from '../../../client/index.ts';
import { SLOT_INTENTS } from '../../../input/index.ts';
import { t } from '../../../text/index.ts';
import { at, Button, CostTag, Layer, OfferButton, Panel } from '../../../ui/index.ts';
import { Tableau } from '../../../ui/Tableau.tsx';
import { Section } from './Section.tsx';
import { Timeline } from './Timeline.tsx';

const FLAKES = 60;
const NEEDS_SUGAR = new Set(['top', 'light']);

const Snowfall = () => (
  <div className="ui-layer">
    {Array.from({ length: FLAKES }, (_, i) => (
      <i
        key={i}
        className="warmth-flake"
        style={{
          ...at(Math.round(hash(i) * 760), -4, i % 4 ? 1 : 2, i % 4 ? 1 : 2),
          animationDuration: `${i % 4 ? 22 : 13}s`,
          animationDelay: `${-22 * hash(i, 1)}s`,
        }}
      />
    ))}
  </div>
);

function Clues({ view, shown }: { view: WarmthView; shown: WinterDay }) {
  const isToday = shown === view.days.at(-1);
  return (
    <Panel kind="paper" className="warmth-card" style={at(48, 28, 158)}>
      {view.checks.map(({ clue, offer }, i) => {
        const found = shown.clues.find((one) => one.clue === clue);
        return (
          <div key={clue} role="group" aria-label={t(`warmth.clue.${clue}`)}>
            {isToday && !shown.made.includes(clue) ? (
              <OfferButton
                offer={offer}
                intent={SLOT_INTENTS[i]}
                tip={<CostTag cost={offer.cost} />}
                preventFocusOnPress
              >
                {t(offer.label)}
              </OfferButton>
            ) : (
              <h3 className="ui-soft">{t(`warmth.clue.${clue}`)}</h3>
            )}
            <p className={found?.day === shown.day ? 'ui-small' : 'ui-small ui-soft'}>
              {found ? found.words.map((line) => t(line)).join(' ') : t('warmth.unchecked')}{' '}
              {found && t('warmth.age', { days: shown.day - found.day })}
            </p>
          </div>
        );
      })}
    </Panel>
  );
}

function Night({ view, onClose }: { view: WarmthView; onClose: () => void }) {
  const last = view.days.length - 1;
  const [index, scrub] = useState(last);
  const shown = view.days[Math.min(index, last)]!;
  return (
    <>
      <Layer picture={view.snowy ? 'warmth/snow' : 'warmth/frost'} />
      {view.snowy && <Snowfall />}
      <Section view={view} shown={shown} />
      <Clues view={view} shown={shown} />
      <Panel
        kind="paper"
        className="warmth-card"
        style={at(514, 28, 158)}
        role="status"
        data-wintering={shown.wintering}
      >
        <h2 className="ui-soft">{t(view.name)}</h2>
        <p className="ui-small ui-soft">{t('warmth.date', { day: shown.day })}</p>
        <div>
          <h3 className="warmth-head">{t(`warmth.head.${shown.wintering}`)}</h3>
          <p>{t(`warmth.says.${shown.wintering}`)}</p>
          {index === last && NEEDS_SUGAR.has(shown.wintering) && (
            <OfferButton offer={view.feed} intent="feed" tone="honey" preventFocusOnPress>
              {t(view.feed.label)}
            </OfferButton>
          )}
        </div>
      </Panel>
      <Timeline view={view} index={index} onScrub={scrub} />
      <Button intent="back" style={at(48, 348)} onPress={onClose}>
        {t('warmth.close')}
      </Button>
    </>
  );
}

/** The button on a cold day's round, and the cross-section that it holds up. */
export function WinterView() {
  const view = useView(warmthView);
  const [open, setOpen] = useState(false);
  if (!view) return null;
  return (
    <>
      <Button intent="cutaway" className="warmth-open" onPress={() => setOpen(true)} preventFocusOnPress>
        {t('warmth.open')}
      </Button>
      {open && (
        <Tableau label={t('warmth.title')} onClose={() => setOpen(false)}>
          <Night view={view} onClose={() => setOpen(false)} />
        </Tableau>
      )}
    </>
  );
}
