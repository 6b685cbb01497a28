import './timelapse.css';
import { Suspense, useState } from 'react';
import { Dialog, Modal, ModalOverlay } from 'react-aria-components';
import { timeLapseView, type TimeLapseView } from '#shared/contracts/timelapse.ts';
import { useView } from '../client/index.ts';
import { InputLayer, useIntent } from '../input/index.ts';
import { isStill } from '../motion/index.ts';
import { formatDay, t } from '../text/index.ts';
import { Button, KeyCap, OfferButton, Panel, Sign, spriteUrl, Tailpiece } from '../ui/index.ts';
import { seedOfSide } from '../comb/index.ts';
import { Projector } from './Projector.tsx';
import { Timeline } from './Timeline.tsx';

const SPEEDS = [2, 5, 10];
const REEL_TURNS = 4;

function Frames({ view: { boxes, box, frame } }: { view: TimeLapseView }) {
  return (
    <section className="lapse-frames" aria-label={t('lapse.frames')}>
      {boxes
        .map(({ name, frames }, level) => (
          <div key={level}>
            {t(name)}
            <div>
              {frames.map(({ seen, watch }, place) => (
                <OfferButton
                  key={place}
                  offer={watch}
                  tone="bare"
                  aria-label={t(watch.label)}
                  aria-current={level === box && place === frame}
                  tip={t(watch.label)}
                >
                  <img src={spriteUrl(`field-notes/slot-${seen.map(Number).join('')}`)} alt="" />
                </OfferButton>
              ))}
            </div>
          </div>
        ))
        .toReversed()}
    </section>
  );
}

function Player({ view }: { view: TimeLapseView }) {
  const { reel, box, frame, side } = view;
  const lastDay = reel.firstDay + reel.faces.length - 1;
  const within = (day: number): number => Math.max(reel.firstDay, Math.min(lastDay, day));
  // The date is kept through a flip or a change of frame, as far as the new reel reaches.
  const [chosen, choose] = useState(reel.firstDay);
  const [started, start] = useState(true);
  const [speed, setSpeed] = useState(1);
  const day = within(chosen);
  const playing = started && day < lastDay;

  function goTo(to: number): void {
    start(false);
    choose(within(to));
  }
  function playOrPause(): void {
    if (day === lastDay) choose(reel.firstDay);
    start(!playing);
  }
  useIntent('left', () => goTo(day - 1), { repeat: true });
  useIntent('right', () => goTo(day + 1), { repeat: true });
  useIntent('down', () => goTo(day - 7), { repeat: true });
  useIntent('up', () => goTo(day + 7), { repeat: true });
  const step = (by: number, way: 'left' | 'right', label: string) => (
    <Button aria-label={label} tip={label} className="lapse-step" onPress={() => goTo(day + by)} preventFocusOnPress>
      <KeyCap intent={way} />
      <Sign name={way} />
    </Button>
  );

  return (
    <>
      <Panel kind="plaque" className="lapse-title">
        <h2>
          {t(view.hive)}: {t('comb.atSide', { box: view.boxName, frame: frame + 1, side })}
        </h2>
      </Panel>
      <div className="lapse-comb">
        <Suspense>
          <Projector
            faces={reel.faces}
            seed={seedOfSide(box, frame, side)}
            shown={day - reel.firstDay}
            daysASecond={playing ? SPEEDS[speed]! : 0}
            onNextDay={() => choose(day + 1)}
            label={t('lapse.picture', { day })}
          />
        </Suspense>
      </div>
      <div className="lapse-side">
        <Tailpiece picture="lapse/sconce" rows={96} />
        <Panel kind="paper" className="lapse-notes">
          <h3>{formatDay(day)}</h3>
          <p>{t('lapse.ago', { days: view.today - day })}</p>
          <p className="lapse-note" data-visit={reel.visits.includes(day)}>
            <Sign name="flag" />
            {t(day === lastDay ? 'lapse.lastVisit' : reel.visits.includes(day) ? 'lapse.visit' : 'lapse.key')}
          </p>
          {view.boxes.length > 0 && <Frames view={view} />}
        </Panel>
        <Tailpiece picture={`lapse/projector-${isStill() ? 0 : (day - reel.firstDay) % REEL_TURNS}`} rows={100} />
      </div>
      <div className="lapse-tools">
        <OfferButton offer={view.close} intent="back" preventFocusOnPress />
        <OfferButton offer={view.flip} intent="flip" preventFocusOnPress />
        <Button
          intent="work"
          tone="honey"
          className="lapse-play"
          refusal={reel.faces.length === 1 ? t('lapse.still') : undefined}
          onPress={playOrPause}
          preventFocusOnPress
        >
          {t(playing ? 'lapse.pause' : 'lapse.play')}
        </Button>
        {step(-1, 'left', t('lapse.earlier'))}
        {step(1, 'right', t('lapse.later'))}
        <Button
          intent="useSecond"
          className="lapse-speed"
          onPress={() => setSpeed((speed + 1) % SPEEDS.length)}
          preventFocusOnPress
        >
          {t('lapse.speed', { days: SPEEDS[speed]! })}
        </Button>
      </div>
      <Timeline reel={reel} day={day} onDay={goTo} />
    </>
  );
}

/** Covers the inspection or the hive book for as long as a side's past is being watched. */
export function TimeLapse() {
  const view = useView(timeLapseView);
  return (
    view && (
      <InputLayer>
        <ModalOverlay className="ui-backdrop lapse-shade" isOpen>
          <Modal>
            <Dialog className="lapse" aria-label={t('lapse.title')}>
              <Player view={view} />
            </Dialog>
          </Modal>
        </ModalOverlay>
      </InputLayer>
    )
  );
}
