import { useSettings } from '../settings/index.ts';
import { drawStage } from '../stage/picture.ts';
import { isSteady, isStill } from './comfort.ts';
import { honeycombWipe } from './honeycomb.ts';

const MS = { wipe: 420, fade: 200, gentleFade: 1100, longestHold: 2000 };

let showing: HTMLCanvasElement | undefined;

function pictureIn(part: HTMLElement): HTMLImageElement | HTMLCanvasElement | undefined {
  if (part instanceof HTMLCanvasElement) return part.width > 0 && part.height > 0 ? part : undefined;
  // A background that is on show has been loaded, so an image of it is ready at once.
  const src = /url\("(.+?)"\)/.exec(part.style.backgroundImage || part.style.background)?.[1];
  const image = part instanceof HTMLImageElement ? part : src && Object.assign(new Image(), { src });
  return image && image.naturalWidth > 0 ? image : undefined;
}

/** The paintings of a screen that is made of DOM, without its words and controls. */
function drawPaintings(picture: CanvasRenderingContext2D): void {
  picture.save();
  for (const part of document.querySelectorAll<HTMLElement>('.ui-painting :is(img, canvas, div.ui-layer)')) {
    if (part.closest('.ui-panel') || !part.checkVisibility({ visibilityProperty: true })) continue;
    const { opacity, mixBlendMode } = getComputedStyle(part);
    const source = mixBlendMode === 'normal' && pictureIn(part);
    if (!source) continue;
    const { x, y, width, height } = part.getBoundingClientRect();
    picture.globalAlpha = Number(opacity);
    picture.filter = part.closest<HTMLElement>('.ui-layer[style*="filter"]')?.style.filter ?? 'none';
    picture.drawImage(source, x, y, width, height);
  }
  picture.restore();
}

function fading({ canvas }: CanvasRenderingContext2D) {
  return (share: number): void => void (canvas.style.opacity = `${1 - share}`);
}

interface Leaving {
  /** Whether the DOM still holds the old screen. */
  paintings?: boolean;
  /** The picture stays whole until this is so. */
  until?: () => boolean;
}

/**
 * Lays a copy of what the window shows over it, and takes that away to show what has come next. The game does not
 * wait: the new screen is already there beneath, and takes every click and key.
 */
export function leaveAfterimage({ paintings = false, until = () => true }: Leaving = {}): void {
  const canvas = Object.assign(document.createElement('canvas'), {
    className: 'motion-afterimage',
    width: innerWidth,
    height: innerHeight,
    ariaHidden: 'true',
  });
  const picture = canvas.getContext('2d')!;
  picture.imageSmoothingEnabled = false;
  if (!drawStage(picture)) return;
  if (paintings) drawPaintings(picture);
  if (showing) {
    picture.globalAlpha = Number(showing.style.opacity || 1);
    picture.drawImage(showing, 0, 0);
    picture.globalAlpha = 1;
    showing.remove();
  }
  document.body.append(canvas);
  showing = canvas;

  // The wipe is a field of holes, which soft comb is there to spare the player.
  const fades = isSteady() || isStill() || useSettings.getState().softComb;
  const ms = isSteady() ? MS.gentleFade : fades ? MS.fade : MS.wipe;
  const takeAway = fades ? fading(picture) : honeycombWipe(picture);
  let [first, began]: (number | undefined)[] = [];
  requestAnimationFrame(function step(now) {
    if (showing !== canvas) return;
    first ??= now;
    if (until() || now - first > MS.longestHold) began ??= now;
    const share = (now - (began ?? now)) / ms;
    if (share >= 1) {
      canvas.remove();
      showing = undefined;
      return;
    }
    if (share > 0) takeAway(share);
    requestAnimationFrame(step);
  });
}
