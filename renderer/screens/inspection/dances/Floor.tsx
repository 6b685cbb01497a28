import { useEffect, useRef } from 'react';
import type { DancerView } from '#shared/contracts/dances.ts';
import { DANCE_FLOOR, DANCE_STRIP, POLLEN_TINTS } from '#shared/domain/dances.ts';
import { PALETTE } from '#shared/domain/palette.ts';
import type { Point } from '../../../comb/index.ts';
import { t } from '../../../text/index.ts';
import { spriteUrl } from '../../../ui/index.ts';
import { basketsOf, followersAt, stepAt, type Step } from './figure.ts';

const { cell, zoom, headings } = DANCE_STRIP;
const WAGGLES_A_SECOND = 13;
const TRAIL = { dots: 70, seconds: 0.07 };

const onFloor = ({ x, y }: Point): [number, number] => [
  Math.round(DANCE_FLOOR / 2 + x * zoom),
  Math.round(DANCE_FLOOR / 2 + y * zoom),
];

function paint(
  pen: CanvasRenderingContext2D,
  strip: HTMLImageElement,
  { runs, pollen }: DancerView,
  now: number,
): void {
  const bee = (step: Step, row: number): void => {
    const heading = ((Math.round((step.turn / (2 * Math.PI)) * headings) % headings) + headings) % headings;
    const [x, y] = onFloor(step);
    pen.drawImage(strip, heading * cell, row * cell, cell, cell, x - cell / 2, y - cell / 2, cell, cell);
  };
  const lump = ([x, y]: [number, number], radius: number, colour: string): void => {
    pen.fillStyle = colour;
    pen.fillRect(x - radius, y - radius + 2, 2 * radius, 2 * radius - 4);
    pen.fillRect(x - radius + 1, y - radius + 1, 2 * radius - 2, 2 * radius - 2);
    pen.fillRect(x - radius + 2, y - radius, 2 * radius - 4, 2 * radius);
  };
  pen.clearRect(0, 0, DANCE_FLOOR, DANCE_FLOOR);
  followersAt(runs, now).forEach((step, i) => bee(step, 2 + (Math.floor(now * 5 + i) & 1)));
  // The followers are shaded, so that the eye stays with the dancer.
  Object.assign(pen, { globalCompositeOperation: 'source-atop', fillStyle: `${PALETTE.wood[1]}55` });
  pen.fillRect(0, 0, DANCE_FLOOR, DANCE_FLOOR);
  pen.globalCompositeOperation = 'source-over';
  for (let dot = 0, moment = now - (now % TRAIL.seconds); dot < TRAIL.dots && moment > 0; dot++) {
    const step = stepAt(runs, moment);
    pen.fillStyle = step.waggling ? PALETTE.honey[5] : PALETTE.wax[dot < TRAIL.dots / 2 ? 6 : 3];
    pen.fillRect(...onFloor(step), step.waggling ? 3 : 2, step.waggling ? 3 : 2);
    moment -= TRAIL.seconds;
  }
  const step = stepAt(runs, now);
  // She swings about her head, so it is the abdomen that blurs.
  const swing = step.waggling ? Math.sin(now * WAGGLES_A_SECOND * 2 * Math.PI) * 0.27 : 0;
  const swung = {
    ...step,
    x: step.x + 16 * (Math.cos(step.turn) - Math.cos(step.turn + swing)),
    y: step.y + 16 * (Math.sin(step.turn) - Math.sin(step.turn + swing)),
    turn: step.turn + swing,
  };
  bee(swung, Math.floor(now * 12) & 1);
  if (!pollen) return;
  for (const [x, y] of basketsOf(swung, swung.turn).map(onFloor)) {
    lump([x, y], 5, PALETTE.soil[0]);
    lump([x, y], 4, `#${POLLEN_TINTS[pollen].toString(16)}`);
    pen.fillStyle = PALETTE.wax[7];
    pen.fillRect(x - 2, y - 2, 2, 1);
  }
}

function describe({ runs, pollen }: DancerView): string {
  const { degrees = 0, ms = 0 } = runs[0] ?? {};
  return t('dance.picture', {
    runs: runs.length,
    load: t('dance.load', { pollen: pollen ?? 'none' }),
    hour: (Math.round(degrees / 30) + 12) % 12 || 12,
    length: t('dance.length', { ms: ms < 1000 ? 'short' : ms < 1600 ? 'middling' : 'long' }),
  });
}

/** The dancer and her followers, close to. `pace` is 1 for life. */
export function Floor({ dancer, pace }: { dancer: DancerView; pace: number }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const danced = useRef(0);
  useEffect(() => {
    const pen = canvas.current!.getContext('2d')!;
    const strip = Object.assign(new Image(), { src: spriteUrl('dances/bees') });
    let last: number | undefined;
    let frame = requestAnimationFrame(function draw(ms) {
      danced.current += ((ms - (last ?? ms)) / 1000) * pace;
      last = ms;
      if (strip.naturalWidth > 0) paint(pen, strip, dancer, danced.current);
      frame = requestAnimationFrame(draw);
    });
    return () => cancelAnimationFrame(frame);
  }, [dancer, pace]);
  return (
    <canvas
      ref={canvas}
      className="ui-layer dance-bees"
      width={DANCE_FLOOR}
      height={DANCE_FLOOR}
      role="img"
      aria-label={describe(dancer)}
    />
  );
}
