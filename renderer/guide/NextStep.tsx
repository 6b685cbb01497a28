import { useEffect, useLayoutEffect, useState } from 'react';
import type { Move } from '#shared/contracts/guide.ts';
import type { Offer } from '#shared/protocol/offer.ts';
import { keyLabel, SLOT_INTENTS, type Intent } from '../input/index.ts';
import { t } from '../text/index.ts';
import { KeyCap, Keyed, leadTo, OfferButton, useGuided } from '../ui/index.ts';

const WALKING = ['up', 'left', 'down', 'right'] as const;

const Walk = ({ text }: { text: string }) => (
  <>
    <p>{text}</p>
    <p className="lesson-aside">
      {WALKING.map((intent) => (
        <KeyCap key={intent} intent={intent} />
      ))}{' '}
      {t('lesson.do.keys')}
    </p>
  </>
);

const Press = ({ intent, offer }: { intent: Intent; offer: Offer }) => (
  <p>
    {t('lesson.do.press')} <KeyCap intent={intent} /> {t(offer.label)}
  </p>
);

/** Long enough for a screen to open, or to finish showing the last piece of work. */
const BUTTON_DUE_MS = 3000;

/** If no button turns up for the offer, because it is on a page that is not showing, the card brings its own. */
function SpareButton({ offer }: { offer: Offer }) {
  const [due, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), BUTTON_DUE_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!due) return <p>{t('lesson.do.soon', { action: offer.label })}</p>;
  return (
    <OfferButton offer={offer} command={undefined} intent="confirm" tone="honey">
      {t(offer.label)}
    </OfferButton>
  );
}

function Instruction({ move }: { move: Move }) {
  const lit = useGuided((guided) => guided.lit);
  const intent = lit.find((button) => button.intent)?.intent;
  switch (move.kind) {
    case 'exit':
      return <Walk text={t('lesson.do.exit', { way: t(`world.exit.${move.to}`) })} />;
    case 'use':
      return move.offer && intent ? (
        <Press intent={intent} offer={move.offer} />
      ) : (
        <Walk text={t('lesson.do.walk', { thing: move.name })} />
      );
    case 'hold':
      return <Press intent={SLOT_INTENTS[move.slot]!} offer={move.offer} />;
    case 'point':
      return (
        <>
          <p>{t('lesson.do.point', { what: move.what })}</p>
          <p className="lesson-aside">
            <Keyed>{t('lesson.do.loupe', { loupe: keyLabel('loupe'), use: keyLabel('use') })}</Keyed>
          </p>
        </>
      );
    case 'press':
      if (lit.length === 0) return <SpareButton key={move.offer.label.key} offer={move.offer} />;
      return intent ? (
        <>
          <Press intent={intent} offer={move.offer} />
          {move.byHand && (
            <p className="lesson-aside">
              <Keyed>{t('lesson.do.byHand', { key: keyLabel('use') })}</Keyed>
            </p>
          )}
        </>
      ) : (
        <p>
          {t('lesson.do.choose')}{' '}
          <span className="lesson-enter">
            <KeyCap intent="confirm" />
          </span>
        </p>
      );
  }
}

/** Says what to do in terms of the keys and buttons that are on the screen, and lights the button. */
export function NextStep({ move }: { move: Move }) {
  const command = 'offer' in move ? move.offer?.command : undefined;
  useLayoutEffect(() => leadTo(command), [command]);
  useLayoutEffect(() => () => leadTo(undefined), []);
  return (
    <div role="status" aria-label={t('lesson.step')} className="lesson-step">
      <Instruction move={move} />
    </div>
  );
}
