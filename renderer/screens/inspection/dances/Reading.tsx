import './dances.css';
import { useEffect, useState, type PointerEvent } from 'react';
import { dancesView, decodeDance, type DancesView, type WatchedView } from '#shared/contracts/dances.ts';
import { DANCE_FLOOR, LONGEST_RUN_MS, MS_A_METRE } from '#shared/domain/dances.ts';
import { send, useView } from '../../../client/index.ts';
import { useIntent, type Intent } from '../../../input/index.ts';
import { t } from '../../../text/index.ts';
import { at, Button, KeyCap, Layer, OfferButton, Panel, spriteUrl } from '../../../ui/index.ts';
import { Tableau } from '../../../ui/Tableau.tsx';
import { aboutPatch, milesOf } from '../../county/PatchToken.tsx';
import { useHandling } from '../store.ts';
import { Floor } from './Floor.tsx';
import { Plot } from './Plot.tsx';

const SLOW_PACE = 0.4;
const STEP = { degrees: 5, ms: 100 };

const runLength = (ms: number): number => Math.max(STEP.ms, Math.min(LONGEST_RUN_MS, Math.round(ms)));

function Nudge({ intent, label, onPress }: { intent: Intent; label: string; onPress: () => void }) {
  useIntent(intent, onPress, { repeat: true });
  return (
    <Button tone="bare" aria-label={label} onPress={onPress} preventFocusOnPress>
      <KeyCap intent={intent} />
    </Button>
  );
}

function Reader({ view, watched }: { view: DancesView; watched: WatchedView }) {
  const { dancer, found, verdict } = watched;
  const [degrees, setDegrees] = useState(0);
  const [ms, setMs] = useState(1000);
  const [slow, setSlow] = useState(false);
  const [startedAt, setStartedAt] = useState<number>();
  const pace = slow ? SLOW_PACE : 1;
  const timing = startedAt !== undefined;
  const next = view.dancers[(view.dancers.findIndex(({ id }) => id === dancer.id) + 1) % view.dancers.length]!;

  useEffect(() => {
    if (startedAt === undefined) return undefined;
    const hand = setInterval(() => setMs(runLength((performance.now() - startedAt) * pace)), 50);
    return () => clearInterval(hand);
  }, [startedAt, pace]);

  function time(): void {
    if (timing) setMs(runLength((performance.now() - startedAt) * pace));
    setStartedAt(timing ? undefined : performance.now());
  }
  function aim({ buttons, clientX, clientY, currentTarget }: PointerEvent): void {
    if (buttons !== 1) return;
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    setDegrees(Math.round((Math.atan2(clientX - left - width / 2, top + height / 2 - clientY) * 180) / Math.PI));
  }
  const turn = (by: number) => () => setDegrees((now) => ((now + by + 540) % 360) - 180);
  const stretch = (by: number) => () => setMs((now) => runLength(now + by));

  return (
    <>
      <Layer picture="dances/table" />
      <div className="dance-floor" style={at(56, 42, DANCE_FLOOR, DANCE_FLOOR)} onPointerDown={aim} onPointerMove={aim}>
        <Layer picture="dances/comb" />
        <Floor dancer={dancer} pace={pace} />
        <Layer picture="dances/protractor" />
        <svg className="ui-layer" viewBox="-136 -136 272 272">
          <path className="dance-sunline" d="M0 0V-122" />
          <g transform={`rotate(${degrees})`}>
            <path className="dance-thread" d="M0 122V-112" />
            <path className="dance-pointer" data-cursor-mark={degrees} d="M0-130L7-110H-7Z" />
          </g>
        </svg>
      </div>
      <img src={spriteUrl('dances/sun')} alt="" style={at(181, 22, 23, 23)} />
      <p className="ui-small ui-outlined" style={at(208, 27)}>
        {t('dance.up')}
      </p>
      <Plot site={view.site} sun={view.sun} read={{ degrees, ms }} found={found} />
      <Panel kind="paper" className="dance-note" role="status" style={at(352, 266, 320, 50)}>
        {found ? (
          <p>
            <strong>{t(`plant.${found.source}`)}!</strong> {aboutPatch(found).join(' ')}
          </p>
        ) : (
          <p data-missed={verdict.length > 0}>{verdict.map((line) => t(line)).join(' ') || t('dance.how')}</p>
        )}
      </Panel>

      <div className="dance-bar" style={at(48, 320, 624, 26)}>
        <Panel kind="plaque" className="dance-dial" role="group" aria-label={t('dance.angle')}>
          <Nudge intent="left" label={t('dance.turn.left')} onPress={turn(-STEP.degrees)} />
          <output>
            {t('dance.degrees', {
              degrees: Math.abs(degrees),
              hand: t(`dance.hand.${degrees < 0 ? 'left' : 'right'}`),
            })}
          </output>
          <Nudge intent="right" label={t('dance.turn.right')} onPress={turn(STEP.degrees)} />
        </Panel>
        <Panel kind="plaque" className="dance-dial" role="group" aria-label={t('dance.length.label')}>
          <Nudge intent="down" label={t('dance.shorter')} onPress={stretch(-STEP.ms)} />
          <output>{t('dance.seconds', { seconds: ms / 1000, miles: milesOf(ms / MS_A_METRE) })}</output>
          <Nudge intent="up" label={t('dance.longer')} onPress={stretch(STEP.ms)} />
        </Panel>
        <Button intent="work" tone={timing ? 'honey' : 'wood'} onPress={time} preventFocusOnPress>
          {t('dance.time', { timing: String(timing) })}
        </Button>
        <Button
          intent="useThird"
          tone={slow ? 'honey' : 'wood'}
          aria-pressed={slow}
          onPress={() => setSlow(!slow)}
          preventFocusOnPress
        >
          {t('dance.slow')}
        </Button>
      </div>
      <div className="dance-bar" style={at(48, 350, 624, 26)}>
        <OfferButton offer={watched.stop} intent="back" />
        {next.id !== dancer.id && (
          <OfferButton offer={next.watch} intent="flip" preventFocusOnPress>
            {t('dance.next')}
          </OfferButton>
        )}
        <OfferButton offer={watched.round} intent="useSecond" className="dance-last" preventFocusOnPress />
        <OfferButton
          offer={{ ...watched.decode, command: decodeDance({ degrees, ms }) }}
          intent="use"
          tone="honey"
          preventFocusOnPress
        />
      </div>
    </>
  );
}

/** Hands the dancers to the scene, and holds up the close-up while one is being read. */
export function Dances() {
  const view = useView(dancesView) ?? null;
  useEffect(() => useHandling.setState({ dances: view }), [view]);
  const watched = view?.watched;
  if (!watched) return null;
  return (
    <Tableau label={t('dance.title')} onClose={() => void send(watched.stop.command)}>
      <Reader key={watched.dancer.id} view={view} watched={watched} />
    </Tableau>
  );
}
