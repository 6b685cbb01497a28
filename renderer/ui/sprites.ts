import { useSettings } from '../settings/index.ts';

const URLS = import.meta.glob<string>('../../assets/sprites/*/**/*.png', {
  eager: true,
  query: '?url&no-inline',
  import: 'default',
});

const FOLDER = '../../assets/sprites/';
const softTwin = (file: string): string | undefined => URLS[file.replace(FOLDER, `${FOLDER}soft/`)];

/** The address of a picture from a sheet baked as files, such as `icons/sugar`. */
export function spriteUrl(path: string): string | undefined {
  const file = `${FOLDER}${path}.png`;
  if (!URLS[file]) console.error(`There is no baked picture called "${path}"`);
  return (useSettings.getState().softComb && softTwin(file)) || URLS[file];
}

/** Changes the pictures that are already on show, whose components do not watch the soft comb setting. */
export function swapTwins(soft: boolean): void {
  const twins = new Map(
    Object.entries(URLS).map(([file, url]) => (soft ? [url, softTwin(file)] : [softTwin(file), url])),
  );
  for (const image of document.images) {
    const twin = twins.get(image.getAttribute('src') ?? '');
    if (twin) image.src = twin;
  }
}

export const uiSprite = (name: string): string | undefined => spriteUrl(`ui/${name}`);

// Fetched early, because in a browser the farewell screen is shown after the game has stopped serving its pictures.
for (const [path, url] of Object.entries(URLS)) if (/\/(ui|title)\//.test(path)) new Image().src = url;
