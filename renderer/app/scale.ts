import type { Settings } from '#shared/domain/settings.ts';
import { keepFitted, magnify } from '../fitting/index.ts';
import { useSettings } from '../settings/index.ts';

const SMALLEST = { width: 1280, height: 720 };
const ART_PIXELS_A_REM = 8;

/** A backdrop's middle is always in view, and its margins fill out other shapes of window. */
const BACKDROP = { width: 720, height: 400, middleWidth: 640, middleHeight: 360 };

function backdropScale(width: number, height: number): number {
  const fits = Math.min(width / BACKDROP.middleWidth, height / BACKDROP.middleHeight);
  const covers = Math.max(width / BACKDROP.width, height / BACKDROP.height);
  return Math.floor(fits) >= covers ? Math.floor(fits) : Math.min(covers, fits * 1.03);
}

/** Device pixels to an art pixel, given how many times the smallest window fits. The fonts are crisp at 3 and at even sizes. */
function artPixel(room: number): number {
  if (room < 2) return 2 * Math.min(1, room);
  return room < 3 ? 3 : 2 * Math.floor(room / 1.5);
}

/** A step down or up from the usual size, but never so large that the smallest window's layout would not fit. */
function scaled(usual: number, room: number, uiScale: Settings['uiScale']): number {
  if (uiScale === 'small') return usual > 2 ? usual - 1 : usual * 0.75;
  return uiScale === 'large' ? Math.max(usual, Math.min(usual + 1, Math.floor(room * 8) / 4)) : usual;
}

const roomNow = (): number =>
  Math.min(
    Math.round(innerWidth * devicePixelRatio) / SMALLEST.width,
    Math.round(innerHeight * devicePixelRatio) / SMALLEST.height,
  );

export function hasRoomForLarger(): boolean {
  const room = roomNow();
  return scaled(artPixel(room), room, 'large') > artPixel(room);
}

let fitting = new AbortController();

/** Keeps an art pixel a whole number of device pixels: `rem` sizes the woodwork, and `--dot` the backdrops. */
function fitToWindow(): void {
  const { uiScale, textSize, plainFont, language } = useSettings.getState();
  const width = Math.round(innerWidth * devicePixelRatio);
  const height = Math.round(innerHeight * devicePixelRatio);
  const room = roomNow();
  const pixel = scaled(artPixel(room), room, uiScale);
  const { style, classList } = document.documentElement;
  classList.toggle('ui-threefold', pixel === 3);
  classList.toggle('ui-roomy', pixel !== 3 && uiScale !== 'small' && room >= 0.75 * pixel);
  classList.toggle('ui-large-text', textSize > 100);
  classList.toggle('ui-plain', plainFont);
  style.fontSize = `${(ART_PIXELS_A_REM * pixel) / devicePixelRatio}px`;
  style.setProperty('--dot', `${backdropScale(width, height) / devicePixelRatio}px`);
  style.setProperty('--zoom', `${textSize / 100}`);

  fitting.abort();
  fitting = new AbortController();
  magnify(textSize / 100, fitting.signal);
  // The screens were drawn for English in the game's own lettering, which needs no fitting.
  if (language !== 'en' || plainFont || textSize > 100) keepFitted(fitting.signal);
}

const SHAPING = ['uiScale', 'textSize', 'plainFont', 'language'] as const;

export function followWindow(): void {
  fitToWindow();
  addEventListener('resize', fitToWindow);
  useSettings.subscribe((now, before) => SHAPING.some((field) => now[field] !== before[field]) && fitToWindow());
}
