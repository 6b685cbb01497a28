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

/** Keeps an art pixel a whole number of device pixels: `rem` sizes the woodwork, and `--dot` the backdrops. */
export function fitToWindow(): void {
  const width = Math.round(innerWidth * devicePixelRatio);
  const height = Math.round(innerHeight * devicePixelRatio);
  const room = Math.min(width / SMALLEST.width, height / SMALLEST.height);
  const { style, classList } = document.documentElement;
  classList.toggle('ui-threefold', artPixel(room) === 3);
  style.fontSize = `${(ART_PIXELS_A_REM * artPixel(room)) / devicePixelRatio}px`;
  style.setProperty('--dot', `${backdropScale(width, height) / devicePixelRatio}px`);
}
