import '../book/book.css';
import './planning.css';
import { useState } from 'react';
import { leave } from '#shared/contracts/activity.ts';
import {
  moveMarker,
  placeMarker,
  planView,
  removeMarker,
  type PlanView,
  type SpotView,
} from '#shared/contracts/planning.ts';
import { SURVEY } from '#shared/domain/spring-plan.ts';
import type { Screen } from '../../app/screen.ts';
import { send, useView } from '../../client/index.ts';
import { unmagnified } from '../../fitting/index.ts';
import { useIntent } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { at, Backdrop, Button, ItemIcon, Layer, OfferButton, Panel, spriteUrl, toast } from '../../ui/index.ts';
import { fits, useDrag, type Drag, type Piece } from './carrying.ts';
import { MarkerCard } from './MarkerCard.tsx';
import { Sheet } from './Sheet.tsx';
import { Tray } from './Tray.tsx';

const focusOn = (spot: string | undefined) => document.querySelector<HTMLElement>(`[data-spot="${spot}"]`)?.focus();

const Ghost = ({ drag: { piece, x, y } }: { drag: Drag }) => (
  <div className="plan-ghost" style={{ left: unmagnified(x, y).x, top: unmagnified(x, y).y }}>
    {piece.seed ? <ItemIcon look={{ item: piece.seed }} /> : <img src={spriteUrl(`winter/pin-${piece.kind}`)} alt="" />}
  </div>
);

function Desk({ plan }: { plan: PlanView }) {
  const [held, setHeld] = useState<Piece>();
  const [writing, setWriting] = useState<string>();
  const [looking, setLooking] = useState<{ spot: string } | { words: string | undefined }>();

  async function put({ seed, from }: Piece, spot: string): Promise<void> {
    const isMade =
      from === spot || (await send(from ? moveMarker({ from, to: spot }) : placeMarker({ spot, seed }))).ok;
    if (!isMade) return;
    setHeld(undefined);
    // Seed says enough by itself, and there are usually more rows to give it to.
    setWriting(seed || from ? undefined : spot);
  }
  const { drag, grab } = useDrag(plan.spots, ({ piece, over, x, y }) => {
    const isOnTray = document.elementFromPoint(x, y)?.closest('.plan-tray');
    if (over) void put(piece, over);
    else if (!isOnTray) toast({ tone: 'warning', text: t(`plan.refusal.wrongSpot.${piece.kind}`) });
    else if (piece.from) void send(removeMarker({ spot: piece.from }));
  });
  function pick(piece: Piece): void {
    // Choosing it again puts it back.
    if (held && !piece.from && !held.from && held.kind === piece.kind && held.seed === piece.seed)
      return setHeld(undefined);
    const first = plan.spots.find((spot) => fits(piece, spot) && (!spot.marker?.seed || spot.id === piece.from));
    if (!plan.spots.some((spot) => fits(piece, spot))) return toast({ tone: 'warning', text: t('plan.help.nowhere') });
    setWriting(undefined);
    setHeld(piece);
    requestAnimationFrame(() => focusOn(piece.from ?? first?.id));
  }
  function press({ id, kind, marker }: SpotView): void {
    if (held && (held.kind === kind || held.from)) void put(held, id);
    else if (held) toast({ tone: 'warning', text: t(`plan.refusal.wrongSpot.${held.kind}`) });
    else if (marker) setWriting(id);
    else void put({ kind }, id);
  }
  useIntent('back', () => setHeld(undefined), { enabled: !!held });

  const open = plan.spots.find(({ id }) => id === writing);
  const spotId = drag ? drag.over : looking && 'spot' in looking && looking.spot;
  const seen = plan.spots.find(({ id }) => id === spotId);
  const words = seen ? t(seen.marker?.text ?? seen.name) : !drag && looking && 'words' in looking && looking.words;
  return (
    <>
      <Panel kind="paper" className="plan-tray ui-lettered" style={at(528, 46, 150, 290)}>
        {open?.marker ? (
          <MarkerCard
            key={open.id}
            spot={open}
            marker={open.marker}
            onMove={() => pick({ kind: open.kind, from: open.id, seed: open.marker?.seed ?? undefined })}
            onDone={() => setWriting(undefined)}
          />
        ) : (
          <Tray plan={plan} held={held} grab={grab} onPick={pick} onLook={(about) => setLooking({ words: about })} />
        )}
      </Panel>
      <Sheet
        plan={plan}
        piece={drag?.piece ?? held}
        over={drag?.over}
        grab={grab}
        onLook={({ id }) => setLooking({ spot: id })}
        onPress={press}
      />
      <Panel kind="plaque" className="plan-help" aria-live="polite" style={at(SURVEY.left, 354, SURVEY.w * SURVEY.px)}>
        {words || t((drag ?? held) ? 'plan.help.holding' : plan.site === 'home' ? 'plan.help' : 'plan.help.away')}
      </Panel>
      {drag && <Ghost drag={drag} />}
    </>
  );
}

function Overlay() {
  const plan = useView(planView);
  if (!plan) return null;
  return (
    <Backdrop label={t('plan.title')}>
      <Layer picture={`winter/survey-${plan.site}`} />
      <Button intent="back" className="book-close" onPress={() => send(leave({}))}>
        {t('plan.close')}
      </Button>
      <Desk key={plan.site} plan={plan} />
      <nav className="book-tabs ui-lettered" aria-label={t('plan.sheets')} style={at(72, 27, 450, 21)}>
        {plan.sheets.map(({ site, turn }) => (
          <OfferButton
            key={site}
            offer={turn}
            tone="bare"
            className="book-tab"
            aria-current={site === plan.site || undefined}
          >
            <span>{t(turn.label)}</span>
          </OfferButton>
        ))}
      </nav>
    </Backdrop>
  );
}

export const screen: Screen = { Overlay };
