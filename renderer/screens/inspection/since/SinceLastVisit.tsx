import './since.css';
import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { Change, ChangesView } from '#shared/contracts/timelapse.ts';
import { COLUMNS, type Depth } from '#shared/domain/comb.ts';
import { CELL, COMB_WIDTH, combHeight } from '#shared/domain/combArt.ts';
import { useStageSize } from '../../../stage/index.ts';
import { t } from '../../../text/index.ts';
import { KeyCap, OfferButton, Panel } from '../../../ui/index.ts';
import { placedAt } from '../controls/board.ts';
import { combOrigin, fitBoard } from '../layout.ts';
import { useHandling } from '../store.ts';
import { paintChange, paintMarks } from './marks.ts';

/** Three cells that touch, as a sample of a mark. */
const SAMPLE = { cells: [0, 1, COLUMNS], width: 2 * CELL.width, height: 2 * CELL.height + 6, zoom: 2 };

function Sample({ change }: { change: Change }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current!.getContext('2d')!;
    context.reset();
    context.setTransform(SAMPLE.zoom, 0, 0, SAMPLE.zoom, 0, 3 * SAMPLE.zoom);
    paintChange(context, change, SAMPLE.cells);
  }, [change]);
  return <canvas ref={canvas} aria-hidden width={SAMPLE.width * SAMPLE.zoom} height={SAMPLE.height * SAMPLE.zoom} />;
}

function Marks({ marks, depth }: { marks: Uint8Array; depth: Depth }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { scale } = fitBoard(useStageSize());
  useLayoutEffect(() => {
    const context = canvas.current!.getContext('2d')!;
    context.reset();
    context.scale(scale, scale);
    paintMarks(context, marks);
  }, [marks, scale, depth]);
  return (
    <canvas
      ref={canvas}
      className="since-marks"
      aria-hidden
      width={Math.round(COMB_WIDTH * scale)}
      height={Math.round(combHeight(depth) * scale)}
      style={{ ...placedAt(combOrigin(depth, true), { x: 0, y: 0 }), width: `calc(${COMB_WIDTH} * var(--unit))` }}
    />
  );
}

/** The marks on the frame in hand, and their key, which takes the place of the field notes. */
export function SinceLastVisit({ changes, depth }: { changes: ChangesView; depth: Depth }) {
  const { about, marks, legend, hide } = changes;
  const flat = useHandling(({ bees, loupe, notes }) => bees !== null && !loupe && notes);
  const open = useHandling(({ notes }) => notes);
  const [wasOpen] = useState(open);
  useEffect(() => {
    useHandling.setState({ notes: true });
    return () => useHandling.setState({ notes: wasOpen });
  }, [wasOpen]);
  return (
    <>
      {marks && flat && <Marks marks={marks} depth={depth} />}
      {open && (
        <Panel kind="paper" role="region" aria-label={t('since.title')} className="comb-notes since-key">
          <header>
            <h3>{t('since.title')}</h3>
          </header>
          <div className="comb-page" tabIndex={0}>
            <p>{t(about)}</p>
            <ul>
              {legend.map(({ change, name, amount }) => (
                <li key={change}>
                  <Sample change={change} />
                  <span>
                    {t(name)} {amount && <b>{t(amount)}</b>}
                  </span>
                </li>
              ))}
            </ul>
          </div>
          <OfferButton offer={hide} tone="bare" intent="useSecond" aria-label={t(hide.label)} preventFocusOnPress>
            <KeyCap intent="useSecond" />
            {t(hide.label)}
          </OfferButton>
        </Panel>
      )}
    </>
  );
}
