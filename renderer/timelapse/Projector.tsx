import { useEffect, useEffectEvent, useRef } from 'react';
import type { CombFace } from '#shared/domain/comb.ts';
import { COMB_WIDTH, COMB_ZOOMS, combHeight, WOOD } from '#shared/domain/combArt.ts';
import { useCellSheet, sizeFor, type WindowSize } from '../comb/index.ts';
import { isSteady, isStill } from '../motion/index.ts';
import { useAtlas, useStageSize, type Atlas } from '../stage/index.ts';
import { t } from '../text/index.ts';
import { toast } from '../ui/index.ts';
import { darkroom } from './darkroom.ts';

/** The share of the board's scale at which the frame hangs here. */
const SCALE = 0.88;
const ACROSS = WOOD.end + WOOD.lug;
/** Room above the top bar for its propolis. */
const ABOVE = 60;

interface ProjectorProps {
  faces: readonly CombFace[];
  seed: number;
  shown: number;
  /** Zero while it is paused. */
  daysASecond: number;
  onNextDay: () => void;
  label: string;
}

function drawWood(context: CanvasRenderingContext2D, wood: Atlas, size: WindowSize, { depth }: CombFace): void {
  for (const bar of ['bottom', 'left', 'right', 'top']) {
    const { frame, defaultAnchor } = wood(`${size}/${depth}/${bar}`);
    const { x, y, width, height } = frame;
    const [left, top] = [-Math.round(defaultAnchor!.x * width), -Math.round(defaultAnchor!.y * height)];
    context.drawImage(wood.source.resource as CanvasImageSource, x, y, width, height, left, top, width, height);
  }
}

/** A frame with one day's comb in it. While it plays, each day fades into the next, and none is skipped. */
export function Projector({ faces, seed, shown, daysASecond, onNextDay, label }: ProjectorProps) {
  const sheet = useCellSheet();
  const wood = useAtlas('frames');
  const stage = useStageSize();
  const size = sizeFor(SCALE * Math.min(stage.width / 1920, stage.height / 1080));
  const zoom = COMB_ZOOMS[size];
  const [width, height] = [COMB_WIDTH + 2 * ACROSS, ABOVE + combHeight(faces[0]!.depth) + WOOD.bottom];
  const canvas = useRef<HTMLCanvasElement>(null);
  const now = useEffectEvent(() => ({ shown, daysASecond }));
  const nextDay = useEffectEvent(onNextDay);

  useEffect(() => {
    const prints = darkroom(sheet, faces, { seed, size }, () => toast({ tone: 'bad', text: t('lapse.failed') }));
    const context = canvas.current!.getContext('2d')!;
    context.setTransform(1, 0, 0, 1, Math.round(ACROSS * zoom), Math.round(ABOVE * zoom));
    const comb = [0, 0, Math.round(COMB_WIDTH * zoom), Math.round(combHeight(faces[0]!.depth) * zoom)] as const;
    let drawn: { picture: ImageBitmap; fade: number } | undefined;
    let [index, passed, lastMs] = [-1, 0, performance.now()];

    function draw(picture: ImageBitmap, fade: number): void {
      context.clearRect(...comb);
      context.drawImage(picture, ...comb);
      context.globalAlpha = fade;
      if (fade > 0) context.drawImage(prints.picture(index + 1)!, ...comb);
      context.globalAlpha = 1;
      drawWood(context, wood, size, faces[0]!);
      drawn = { picture, fade };
    }

    let request = requestAnimationFrame(function tick(ms) {
      request = requestAnimationFrame(tick);
      const state = now();
      const running = state.daysASecond > 0 && prints.isSharp(state.shown) && prints.isSharp(state.shown + 1);
      if (state.shown !== index || !running) passed = 0;
      index = state.shown;
      prints.want(index);
      const wasDue = passed === 1;
      if (running) passed = Math.min(1, passed + ((ms - lastMs) / 1000) * state.daysASecond);
      lastMs = ms;
      const [picture, fade] = [prints.picture(index), isStill() && !isSteady() ? 0 : passed];
      if (picture && (picture !== drawn?.picture || fade !== drawn.fade)) draw(picture, fade);
      canvas.current?.setAttribute('aria-busy', String(!prints.isSharp(index)));
      if (passed === 1 && !wasDue) nextDay();
    });
    return () => {
      cancelAnimationFrame(request);
      prints.close();
    };
  }, [sheet, wood, faces, seed, size, zoom]);

  return (
    <canvas
      ref={canvas}
      role="img"
      aria-label={label}
      width={Math.round(width * zoom)}
      height={Math.round(height * zoom)}
    />
  );
}
