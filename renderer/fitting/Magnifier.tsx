import './magnifier.css';
import type { PointerEvent } from 'react';
import { create } from 'zustand';
import { listening } from '../input/intents.ts';
import { LayerContext, topLayer, useOpenLayers } from '../input/layers.tsx';
import { t } from '../text/index.ts';
import { Button, KeyCap, Panel, Sign } from '../ui/index.ts';
import { endEcho, goToEcho, useEcho } from './echo.ts';
import { farthest, lookAround, panTo, usePan } from './pan.ts';

const share = (part: number): string => `${100 * part}%`;

const goBack = (): void =>
  listening()
    .findLast(({ intent }) => intent === 'back')
    ?.hear();

/** The whole screen in little, with a pane on the part that is in view. The pane can be dragged. */
function Overview() {
  const { x, y, zoom } = usePan();
  const most = farthest();
  const pane = 1 / zoom;
  const drag = ({ buttons, clientX, clientY, currentTarget }: PointerEvent): void => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const along = (part: number): number => (part - pane / 2) / (1 - pane);
    if (buttons) panTo({ x: most.x * along((clientX - left) / width), y: most.y * along((clientY - top) / height) });
  };
  const [left, top] = [share(((1 - pane) * x) / most.x), share(((1 - pane) * y) / most.y)];
  const more = { left: x > 0, right: x < most.x, up: y > 0, down: y < most.y };
  return (
    <>
      <div aria-hidden className="magnifier-overview" onPointerDown={drag} onPointerMove={drag}>
        <span style={{ left, top, width: share(pane), height: share(pane) }} />
      </div>
      {Object.entries(more).map(([way, shown]) => (
        <span key={way} className="magnifier-more" data-way={way} style={{ opacity: Number(shown) }}>
          <Sign name="right" />
        </span>
      ))}
    </>
  );
}

const readingSeconds = (words: string): number => 3 + words.length / 15;

/** How to look around is said until it has been read once, or done. */
const useTip = create(() => ({ due: true }));
const endTip = (): void => useTip.setState({ due: false });

/** A screen reader has already had these words from where they are. */
function Echo() {
  const { words, step } = useEcho();
  const tip = useTip(({ due }) => due) && !step ? t('magnifier.tip') : '';
  const passing = words || tip;
  if (!passing && !step) return null;
  return (
    <Panel
      key={passing}
      kind="paper"
      aria-hidden
      className={passing ? 'magnifier-echo ui-timed' : 'magnifier-echo'}
      style={{ animationDuration: `${readingSeconds(passing)}s` }}
      onAnimationEnd={words ? endEcho : endTip}
    >
      {passing && <KeyCap intent="lookAround" />}
      <p>{passing || step}</p>
    </Panel>
  );
}

function look(): void {
  endTip();
  if (!goToEcho()) lookAround();
}

/** Says that a painted screen goes on past the window, and keeps the way out of it in view. */
export function Magnifier() {
  const free = usePan((pan) => pan.free);
  const layer = useOpenLayers(topLayer);
  if (!free) return null;
  return (
    <LayerContext value={layer}>
      <Panel
        kind="plaque"
        className="magnifier"
        role="group"
        aria-label={t('magnifier.label')}
        data-react-aria-top-layer
      >
        <Overview />
        <Echo />
        <Button
          tone="bare"
          intent="lookAround"
          preventFocusOnPress
          aria-label={t('intent.lookAround')}
          tip={t('magnifier.tip')}
          onPress={look}
        >
          <KeyCap intent="lookAround" />
        </Button>
        <Button
          tone="bare"
          preventFocusOnPress
          aria-label={t('magnifier.back')}
          tip={t('magnifier.back')}
          onPress={goBack}
        >
          <KeyCap intent="back" />
          <Sign name="bad" />
        </Button>
      </Panel>
    </LayerContext>
  );
}
