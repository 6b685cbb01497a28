import { type MouseEvent, useEffect } from 'react';
import type { DeadFaceView, PostmortemView } from '#shared/contracts/postmortem.ts';
import { CELL, COMB_WIDTH, WOOD } from '#shared/domain/combArt.ts';
import { clamp } from '#shared/domain/numbers.ts';
import { send } from '../../client/index.ts';
import { pinnedAt } from '../../closeup/Pinboard.tsx';
import { cellAt, cellPlace, describeCell, type Point, useDescription, useNamedLooks } from '../../comb/index.ts';
import { useExplained } from '../../explain/registry.ts';
import { type Intent, useIntent } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { Button, KeyCap, OfferButton, Panel, Sign, spriteUrl, toast } from '../../ui/index.ts';
import { clueUnder, EYE, GLASS, onBench, placeOf, type Surface, surfaceOf } from './layout.ts';
import { turnTo, useLooking } from './store.ts';

const aimAt = ({ x, y }: Point, { height }: Surface): void =>
  useLooking.setState({ aim: { x: clamp(x, 0, COMB_WIDTH), y: clamp(y, -WOOD.top / 2, height) }, sought: null });

function useNudge(intent: Intent, across: number, down: number, surface: Surface): void {
  const nudge = (): void => {
    const { x, y } = useLooking.getState().aim ?? placeOf({ x: 0.5, y: 0.5 }, surface.height);
    aimAt({ x: x + across * CELL.width * 2, y: y + down * CELL.height * 2 }, surface);
  };
  useIntent(intent, nudge, { repeat: true });
}

function FrameName({ view, lifted }: { view: PostmortemView; lifted: DeadFaceView }) {
  const step = (way: 'previous' | 'next', intent: Intent) => (
    <OfferButton
      offer={lifted[way]}
      tone="bare"
      intent={intent}
      aria-label={t(lifted[way].label)}
      tip={t(lifted[way].label)}
      preventFocusOnPress
    >
      <KeyCap intent={intent} />
    </OfferButton>
  );
  return (
    <>
      {step('previous', 'left')}
      <h2>
        {t('deadout.side', { box: t(view.boxes[lifted.box]!.name), number: lifted.frame + 1, side: lifted.side })}
      </h2>
      {step('next', 'right')}
    </>
  );
}

/** Going over a frame or the bottom board with the glass. */
export function Searching({ view }: { view: PostmortemView }) {
  const { lifted } = view;
  const surface = surfaceOf(view);
  const { origin, height, clues } = surface;
  const aim = useLooking((looking) => looking.aim);
  const sought = useLooking((looking) => looking.sought);
  const under = aim && clueUnder(aim, surface, sought);
  const unnoted = clues.filter(({ noted }) => !noted);
  useEffect(() => () => useLooking.setState({ aim: null, sought: null }), []);
  useNudge('aimLeft', -1, 0, surface);
  useNudge('aimRight', 1, 0, surface);
  useNudge('aimUp', 0, -1, surface);
  useNudge('aimDown', 0, 1, surface);

  function follow({ currentTarget, clientX, clientY }: MouseEvent): void {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    aimAt(
      { x: ((clientX - left) / width) * COMB_WIDTH, y: ((clientY - top) / width) * COMB_WIDTH - WOOD.top },
      surface,
    );
  }

  function note(): void {
    const looking = useLooking.getState();
    const clue = looking.aim && clueUnder(looking.aim, surface, looking.sought);
    if (!clue) return toast({ tone: 'info', text: t(looking.aim ? 'deadout.nothing' : 'deadout.noGlass') });
    useLooking.setState({ reading: clue.id });
    if (!clue.noted) void send(clue.note.command);
  }

  function seek(): void {
    const clue = unnoted[(unnoted.findIndex(({ id }) => id === sought) + 1) % unnoted.length]!;
    useLooking.setState({ aim: placeOf(clue, height), sought: clue.id });
  }

  const named = useNamedLooks();
  const description = useDescription(lifted?.face);
  const cell = lifted && aim && cellAt(lifted.face, aim);
  const what = lifted && typeof cell === 'number' && describeCell(lifted.face, cell, named);
  const explained = useExplained(() => ({ lines: [what && t('explain.cell', { what }), under && t(under.name)] }));
  const glass = aim && onBench(aim, surface);
  return (
    <>
      <div
        role="img"
        aria-label={t(lifted ? 'deadout.picture.side' : 'deadout.picture.board')}
        aria-description={description}
        data-explained={explained}
        data-explained-first
        className="deadout-surface"
        style={pinnedAt(origin.x, origin.y - WOOD.top * EYE, COMB_WIDTH * EYE, (height + WOOD.top) * EYE)}
        onPointerMove={(event) => (event.movementX || event.movementY || !aim) && follow(event)}
        onPointerLeave={() => useLooking.getState().sought || useLooking.setState({ aim: null })}
        onClick={(event) => {
          follow(event);
          note();
        }}
      />
      <div className="app-unseen" aria-live="polite">
        <p>{description}</p>
        <p>{what && t('describe.aimed', { what, place: cellPlace(cell) })}</p>
      </div>
      {glass && <span data-cursor-mark={`${glass.x} ${glass.y}`} style={pinnedAt(glass.x, glass.y)} />}
      {clues.map((clue) => {
        const { x, y } = onBench(placeOf(clue, height), surface);
        return (
          !(glass && Math.hypot(x - glass.x, y - glass.y) < GLASS + 8) && (
            <img
              key={clue.id}
              className={clue.noted ? 'deadout-tack' : 'deadout-glint'}
              src={spriteUrl(clue.noted ? 'postmortem/tack' : 'postmortem/glint')}
              alt=""
              style={clue.noted ? pinnedAt(x - 5, y - 12, 11, 14) : pinnedAt(x - 6, y - 6, 13, 13)}
            />
          )
        );
      })}
      <Panel kind="plaque" className="deadout-where ui-row">
        {lifted ? <FrameName view={view} lifted={lifted} /> : <h2>{t('deadout.board')}</h2>}
        <span className="ui-small">{t('deadout.left', { count: unnoted.length })}</span>
      </Panel>
      <div aria-live="polite">
        {glass && under && (
          <Panel
            kind="paper"
            className="deadout-found"
            style={pinnedAt(clamp(glass.x, 110, 366), glass.y + (glass.y > 220 ? -GLASS - 16 : GLASS + 16))}
          >
            {under.noted ? <Sign name="good" /> : <KeyCap intent="use" />}
            {t(under.name)}
          </Panel>
        )}
      </div>
      <div className="deadout-bar">
        <Button intent="back" onPress={() => (lifted ? send(lifted.lower.command) : turnTo('bench'))}>
          {t('deadout.putBack')}
        </Button>
        {lifted && (
          <OfferButton offer={lifted.flip} intent="flip" preventFocusOnPress>
            {t('deadout.flip')}
          </OfferButton>
        )}
        <Button
          intent="loupe"
          refusal={unnoted.length === 0 ? t('deadout.allSeen') : undefined}
          onPress={seek}
          preventFocusOnPress
        >
          {t('deadout.seek')}
        </Button>
        <Button intent="use" tone={under && !under.noted ? 'honey' : 'wood'} onPress={note} preventFocusOnPress>
          {t('deadout.note')}
        </Button>
      </div>
    </>
  );
}
