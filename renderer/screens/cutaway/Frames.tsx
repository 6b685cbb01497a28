import type { CutawayView, CutFrame } from '#shared/contracts/cutaway.ts';
import { statusView } from '#shared/contracts/status.ts';
import { FRAMES_A_BOX } from '#shared/domain/comb.ts';
import { CUT } from '#shared/domain/cutaway.ts';
import { clamp } from '#shared/domain/numbers.ts';
import { useView } from '../../client/index.ts';
import { pinnedAt } from '../../closeup/Pinboard.tsx';
import { Drop } from '../../honey/index.ts';
import { useIntent } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { Button, KeyCap, Panel, Sign } from '../../ui/index.ts';
import { HIVE, layoutOf } from './layout.ts';
import { useCut } from './store.ts';

const cutAt = (frame: number): void => useCut.setState({ frame: clamp(frame, 0, FRAMES_A_BOX - 1) });

function Holds({ frame }: { frame: CutFrame | null }) {
  if (!frame?.honey) return <p className="ui-soft">{t(frame ? 'cutaway.frame.dry' : 'cutaway.frame.missing')}</p>;
  const { tint, holds, grams, cappedShare } = frame.honey;
  return (
    <p className="ui-soft ui-small">
      <Drop tint={tint} />
      {t(holds)}
      <br />
      {t('cutaway.frame.honey', { grams, cappedShare })}
    </p>
  );
}

/** Picks the frame that the cut goes through and the box to be described, and dates the brood in each box. */
export function Frames({ view }: { view: CutawayView }) {
  const { frame: cut, box } = useCut();
  const today = useView(statusView)?.day ?? 0;
  const { placed, left, width, zoom } = layoutOf(view.boxes);
  const chosen = box ?? placed.length - 1;
  const choose = (index: number): void => useCut.setState({ box: clamp(index, 0, placed.length - 1) });
  useIntent('up', () => choose(chosen + 1));
  useIntent('down', () => choose(chosen - 1));
  const over = (x: number, y: number, w: number, h: number) =>
    pinnedAt(HIVE.x + x * zoom, HIVE.y + y * zoom, w * zoom, h * zoom);
  const described = placed[chosen]!.box;
  return (
    <>
      <div role="group" aria-label={t('cutaway.boxes')}>
        {placed.map(({ box: { id, name, kind, frames }, top, height }, index) => {
          const seen = frames[cut]?.seen;
          const dated = view.crowd > 0 && frames[cut] && (kind === 'deep' || seen?.marks.some((mark) => mark > 0));
          return (
            <Button
              key={id}
              tone="bare"
              className="cutaway-box"
              style={over(left, top, width, height)}
              preventFocusOnPress
              aria-label={t(name)}
              aria-pressed={index === chosen}
              onPress={() => choose(index)}
            >
              {dated && (
                <span className="ui-tag ui-small">
                  {seen ? t('cutaway.seen', { days: today - seen.day }) : t('cutaway.unseen')}
                </span>
              )}
            </Button>
          );
        })}
      </div>
      {Array.from({ length: FRAMES_A_BOX }, (_, i) => {
        const pitch = CUT.side / FRAMES_A_BOX;
        const { top } = placed.at(-1)!;
        return (
          <div
            key={i}
            className="cutaway-edge"
            style={over(left + width + i * pitch, top - (i * pitch) / 2, pitch, -top)}
            onPointerDown={() => cutAt(i)}
          />
        );
      })}
      <Panel kind="paper" className="closeup-note cutaway-frame" style={pinnedAt(468, 188, 167)}>
        <h2 aria-live="polite">{t('cutaway.frame', { box: described.name, number: cut + 1 })}</h2>
        <Holds frame={described.frames[cut] ?? null} />
        <nav>
          <Button
            tone="bare"
            intent="left"
            preventFocusOnPress
            aria-label={t('cutaway.nearer')}
            onPress={() => cutAt(cut - 1)}
          >
            <KeyCap intent="left" /> <Sign name="left" />
          </Button>
          <Button
            tone="bare"
            intent="right"
            preventFocusOnPress
            aria-label={t('cutaway.further')}
            onPress={() => cutAt(cut + 1)}
          >
            <Sign name="right" /> <KeyCap intent="right" />
          </Button>
          <span className="ui-soft ui-small">
            <KeyCap intent="up" /> <KeyCap intent="down" /> {t('cutaway.boxes')}
          </span>
        </nav>
      </Panel>
    </>
  );
}
