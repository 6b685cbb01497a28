const SMALLEST = { width: 1280, height: 720, rootPx: 16 };

/** A backdrop's middle is always in view, and its margins fill out other shapes of window. */
const BACKDROP = { width: 720, height: 400, middleWidth: 640, middleHeight: 360 };

function backdropScale(width: number, height: number): number {
  const fits = Math.min(width / BACKDROP.middleWidth, height / BACKDROP.middleHeight);
  const covers = Math.max(width / BACKDROP.width, height / BACKDROP.height);
  return Math.floor(fits) >= covers ? Math.floor(fits) : Math.min(covers, fits * 1.03);
}

/** Keeps an art pixel a whole number of device pixels: `rem` sizes the woodwork, and `--dot` the backdrops. */
export function fitToWindow(): void {
  const width = Math.round(innerWidth * devicePixelRatio);
  const height = Math.round(innerHeight * devicePixelRatio);
  const room = Math.min(width / SMALLEST.width, height / SMALLEST.height);
  const { style } = document.documentElement;
  style.fontSize = `${(SMALLEST.rootPx * (Math.floor(room) || room)) / devicePixelRatio}px`;
  style.setProperty('--dot', `${backdropScale(width, height) / devicePixelRatio}px`);
}
