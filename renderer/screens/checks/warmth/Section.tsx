import { useEffect, useRef, type CSSProperties } from 'react';
import { hash } from '#assets/art/paint/noise.ts';
import type { Glow, WarmthView, WinterDay } from '#shared/contracts/warmth.ts';
import { ROWS } from '#shared/domain/comb.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { SECTION } from '#shared/domain/warmth.ts';
import { unlessStill } from '../../../motion/index.ts';
import { t } from '../../../text/index.ts';
import { dots } from '../../../ui/Backdrop.tsx';
import { at, spriteUrl } from '../../../ui/index.ts';
import { eased, middleOf, paintEmber, type Inside } from './ember.ts';

const { left, floor, wall, inside: width, pitch } = SECTION;
const FRAME_MS = 80;
const CRUMBS = 16;

export const rowsOf = ({ boxes }: WarmthView): number => sumOf(boxes, ({ depth }) => ROWS[depth]);

function insideOf(view: WarmthView): Inside {
  const dotsARow = Math.min(SECTION.dotsARow, SECTION.tallest / rowsOf(view));
  const rowsAbove = view.boxes.map((_, box) => rowsOf({ ...view, boxes: view.boxes.slice(box + 1) }));
  return {
    height: Math.round(rowsOf(view) * dotsARow),
    dotsARow,
    joints: rowsAbove.map((rows) => Math.round(rows * dotsARow)).toReversed(),
  };
}

function Ember({ glow, inside, label }: { glow: Glow | null; inside: Inside; label: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const shown = useRef<Glow>(null);
  useEffect(() => {
    const pen = canvas.current!.getContext('2d')!;
    const draw = (): void => {
      shown.current = glow && eased(shown.current ?? glow, glow, 0.45);
      if (shown.current) paintEmber(pen, shown.current, inside, unlessStill(performance.now() / 1000));
      else pen.clearRect(0, 0, width, inside.height);
    };
    draw();
    const ticking = setInterval(draw, FRAME_MS);
    return () => clearInterval(ticking);
  }, [glow, inside]);
  return (
    <canvas
      ref={canvas}
      width={width}
      height={inside.height}
      style={at(left, floor - inside.height, width, inside.height)}
      role="img"
      aria-label={label}
    />
  );
}

/** The hive sawn open in the mind's eye, with the glow of one day and the path that led to it. */
export function Section({ view, shown }: { view: WarmthView; shown: WinterDay }) {
  const inside = insideOf(view);
  const top = floor - inside.height;
  const { glow, thaw, lines } = shown;
  const tops = inside.joints.toReversed();
  const [x, y] = glow ? middleOf(glow, inside) : [0, 0];
  const path = view.days.flatMap((past) =>
    past.glow && past.day < shown.day && past.made.includes('listen') ? [middleOf(past.glow, inside)] : [],
  );
  const label = t('warmth.picture', {
    found: String(glow !== null),
    box:
      Math.max(
        0,
        tops.findIndex((boxTop) => boxTop <= y),
      ) + 1,
    frame: Math.round(glow?.across ?? 0) + 1,
  });
  const thawX = thaw === null ? null : (thaw + 0.5) * pitch;
  const cap: CSSProperties & { '--thaw'?: string } = {
    ...at(left - wall - 10, top - 33, width + 2 * wall + 20, 44),
    ...(thawX !== null && { '--thaw': dots(thawX + wall + 10) }),
  };
  return (
    <>
      {view.boxes.map(({ depth }, box) => (
        <img
          key={box}
          src={spriteUrl(`warmth/${depth}`)}
          alt=""
          style={at(left - wall, top + tops[box]!, width + 2 * wall, (tops[box - 1] ?? inside.height) - tops[box]!)}
        />
      ))}
      <Ember glow={glow} inside={inside} label={label} />
      {view.boxes.map(
        ({ underExcluder }, box) =>
          underExcluder && (
            <img
              key={box}
              src={spriteUrl('warmth/excluder')}
              alt=""
              style={at(left - wall - 4, top + tops[box]! - 3, width + 2 * wall + 8, 5)}
            />
          ),
      )}
      <img src={spriteUrl('warmth/lid')} alt="" style={at(left - wall - 6, top - 12, width + 2 * wall + 12, 12)} />
      <img
        className={thawX === null ? undefined : 'warmth-thawed'}
        src={spriteUrl(view.snowy ? 'warmth/cap-snow' : 'warmth/cap-frost')}
        alt=""
        style={cap}
      />
      {glow && (
        <div
          className="warmth-halo"
          style={{ ...at(left + x - 170, top + y - 170, 340, 340), opacity: glow.freshness }}
        />
      )}
      <svg className="ui-layer warmth-marks" viewBox="0 0 720 400">
        <g transform={`translate(${left} ${top})`}>
          {glow && <polyline className="warmth-path" points={[...path, [x, y]].join(' ')} />}
          {path.map(([i, j], n) => (
            <rect key={n} className="warmth-was" x={Math.round(i) - 2} y={Math.round(j) - 2} width={4} height={4} />
          ))}
          {thawX !== null &&
            [-9, 0, 8].map((by, n) => (
              <path
                key={by}
                className="warmth-steam"
                style={{ animationDelay: `${-1.3 * n}s` }}
                d={`M${thawX + by} -14q-4-4 0-8t0-8`}
              />
            ))}
        </g>
        {lines.flatMap((seam) =>
          Array.from({ length: CRUMBS }, (_, crumb) => (
            <rect
              key={`${seam}/${crumb}`}
              className="warmth-crumb"
              x={left + (seam + 1) * pitch + Math.round((hash(seam, crumb) - 0.5) * (9 - crumb / 2))}
              y={floor + 5 - (crumb >> 2)}
              width={1}
              height={1}
            />
          )),
        )}
      </svg>
    </>
  );
}
