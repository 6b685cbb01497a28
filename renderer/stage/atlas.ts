import { ImageSource, Rectangle, Texture } from 'pixi.js';
import { use, useEffect } from 'react';
import type { AtlasIndex } from '#shared/domain/atlas.ts';
import type { Materials } from '#shared/domain/materials.ts';
import { useSettings } from '../settings/index.ts';
import { colourSheet } from './colour.ts';

/** Call it with a sprite's name for its texture, whose default anchor is the painted one. */
export interface Atlas {
  (sprite: string): Texture;
  has(sprite: string): boolean;
  /** `<sprite>/0`, `<sprite>/1` and so on, or the one picture if it does not move. */
  frames(sprite: string): Texture[];
  names: readonly string[];
  source: ImageSource;
}

interface Loaded {
  key: string;
  atlas: Promise<Atlas>;
  users: number;
  expiry?: number;
}

/** Long enough to step through a door and back, or to close one hive and open the next. */
const KEEP_UNUSED_MS = 60_000;

const URLS = import.meta.glob<string>(['../../assets/sprites/*.{png,json}', '../../assets/sprites/soft/*.{png,json}'], {
  eager: true,
  query: '?url&no-inline',
  import: 'default',
});

const loaded = new Map<string, Loaded>();

async function fetchSprites(file: string): Promise<Response> {
  const url = URLS[`../../assets/sprites/${file}`];
  if (!url) throw new Error(`There is no baked sheet called "${file}"`);
  return fetch(url);
}

async function read(name: string, materials?: Materials): Promise<Atlas> {
  const [json, png] = await Promise.all([fetchSprites(`${name}.json`), fetchSprites(`${name}.png`)]);
  const index: AtlasIndex = await json.json();
  const sheet = await createImageBitmap(await png.blob(), { colorSpaceConversion: 'none' });
  const resource = index.materials ? colourSheet(sheet, index.materials, materials) : sheet;
  const source = new ImageSource({ resource, label: name });
  const textures = new Map(
    Object.entries(index.sprites).map(([label, { x, y, w, h, anchorX, anchorY }]) => [
      label,
      new Texture({
        source,
        label,
        frame: new Rectangle(x, y, w, h),
        defaultAnchor: { x: anchorX / w, y: anchorY / h },
      }),
    ]),
  );
  const has = (sprite: string): boolean => textures.has(sprite);
  const get = (sprite: string): Texture => {
    const texture = textures.get(sprite);
    if (!texture) throw new Error(`The sheet "${name}" has no sprite called "${sprite}"`);
    return texture;
  };
  const frames = (sprite: string): Texture[] => {
    const found: Texture[] = [];
    while (has(`${sprite}/${found.length}`)) found.push(get(`${sprite}/${found.length}`));
    return found.length > 0 ? found : [get(sprite)];
  };
  return Object.assign(get, { has, frames, source, names: [...textures.keys()] });
}

function find(sheet: string, soft: boolean, materials?: Materials): Loaded {
  const name = soft && `../../assets/sprites/soft/${sheet}.json` in URLS ? `soft/${sheet}` : sheet;
  const key = JSON.stringify([name, materials]);
  const entry = loaded.get(key) ?? { key, atlas: read(name, materials), users: 0 };
  loaded.set(key, entry);
  return entry;
}

function hold(entry: Loaded): () => void {
  entry.users++;
  clearTimeout(entry.expiry);
  return () => {
    if (--entry.users > 0) return;
    entry.expiry = window.setTimeout(() => {
      loaded.delete(entry.key);
      void entry.atlas.then(({ source }) => source.destroy());
    }, KEEP_UNUSED_MS);
  };
}

/** Loads a baked sheet, and keeps it for as long as the window is open. */
export function loadAtlas(name: string, materials?: Materials): Promise<Atlas> {
  const entry = find(name, useSettings.getState().softComb, materials);
  hold(entry);
  return entry.atlas;
}

/** Suspends until a baked sheet has loaded. It is freed a while after the last component using it has gone. */
export function useAtlas(name: string, materials?: Materials): Atlas {
  const soft = useSettings(({ softComb }) => softComb);
  const entry = find(name, soft, materials);
  useEffect(() => hold(entry), [entry]);
  return use(entry.atlas);
}
