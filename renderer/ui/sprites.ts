const URLS = import.meta.glob<string>('../../assets/sprites/*/**/*.png', {
  eager: true,
  query: '?url&no-inline',
  import: 'default',
});

/** Pictures with a lattice of cells in them, which soft comb fills in. */
const CELLED =
  /^(?:dances\/comb|rearing\/comb-|sampling\/patch-|case-plates\/|practice\/(?:brood|stores)$|log\/(?:plates|pencil)\/(?:bee-bread|bee-space|black-scale|brood-\w+|canoe-larvae|capped-\w+|drones|eggs|failing-queen|first-inspection|forking-brood|foulbrood|larvae|mummies|nectar|queen|queen-cups|queenless|silk-tunnels|swarm-impulse|twisted-larvae|uncapping|waggle-dance)$)/;

/** The address of a picture from a sheet baked as files, such as `icons/sugar`. */
export function spriteUrl(path: string): string | undefined {
  const url = URLS[`../../assets/sprites/${path}.png`];
  if (!url) console.error(`There is no baked picture called "${path}"`);
  return url && CELLED.test(path) ? `${url}#comb` : url;
}

export const uiSprite = (name: string): string | undefined => spriteUrl(`ui/${name}`);

// Fetched early, because in a browser the farewell screen is shown after the game has stopped serving its pictures.
for (const [path, url] of Object.entries(URLS)) if (/\/(ui|title)\//.test(path)) new Image().src = url;
