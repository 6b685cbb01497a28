import type { Container, Sprite } from 'pixi.js';
import { createRef, memo, type RefObject, useEffect, useMemo, useRef } from 'react';
import { type BedView, gardenView } from '#shared/contracts/garden.ts';
import { coverSprite, cropSprite, soilSprite } from '#shared/domain/crop-art.ts';
import { bedId, PLOT_IDS, plotAt, PLOTS, tilesIn, type PlotId } from '#shared/domain/garden.ts';
import { clamp } from '#shared/domain/numbers.ts';
import type { Tile } from '#shared/maps/place.ts';
import { watchView } from '../../client/index.ts';
import { useAtlas } from '../../stage/index.ts';
import { camera } from '../camera.ts';
import { boxOf, centreOf, FEET_PX, inPixels, overlaps } from '../geometry.ts';
import { useMoment } from '../scene/moment.ts';
import { show } from '../scene/sprites.ts';
import { keeper } from '../walking/keeper.ts';
import { blows, now, SETTLE_SECONDS } from './labour.ts';

const TILES = PLOT_IDS.flatMap(tilesIn).toSorted((a, b) => a.y - b.y || a.x - b.x);
const SOAK_SECONDS = 0.3;
const GUST_PX = 90;
const BRUSHED_PX = { x: 20, y: 14 };
/** How far the tallest plants stand out of their plot. */
const OVERHANG_PX = 64;

/** The beds as they are to be seen. A tile keeps its old look until the blow that changed it has fallen. */
function useShownBeds(): () => ReadonlyMap<string, BedView> {
  const beds = useRef({ newest: new Map<string, BedView>(), shown: new Map<string, BedView>(), settled: false });
  useEffect(
    () =>
      watchView(gardenView, (view) => {
        Object.assign(beds.current, { newest: new Map(view.beds.map((bed) => [bedId(bed), bed])), settled: false });
      }),
    [],
  );
  return () => {
    const { newest, shown, settled } = beds.current;
    if (settled) return shown;
    const waiting = [...blows].filter(([, { at }]) => at > now()).map(([id]) => id);
    const next = new Map(newest);
    for (const id of waiting) {
      const old = shown.get(id);
      if (old) next.set(id, old);
      else next.delete(id);
    }
    Object.assign(beds.current, { shown: next, settled: waiting.length === 0 });
    return next;
  };
}

type Patch = Tile & { id: string; ref: RefObject<Sprite | null> };

const patches = (tiles: readonly Tile[]): Patch[] =>
  tiles.map((tile) => ({ ...tile, id: bedId(tile), ref: createRef() }));

/** One plot's tilled and watered soil. It is drawn only while it is in view. */
function PlotSoil({ plot }: { plot: PlotId }) {
  const atlas = useAtlas('crops');
  const shownBeds = useShownBeds();
  const layers = useMemo(() => ({ dry: patches(tilesIn(plot)), wet: patches(tilesIn(plot)) }), [plot]);
  const ground = useRef<Container>(null);
  const drawn = useRef<unknown>(null);

  useMoment(() => {
    ground.current!.visible = overlaps(boxOf(PLOTS[plot]), camera.view);
    if (!ground.current!.visible) return;
    const beds = shownBeds();
    for (const layer of beds === drawn.current ? [] : (['dry', 'wet'] as const)) {
      const has = (x: number, y: number): boolean => {
        const bed = beds.get(bedId({ x, y }));
        return !!bed && (layer === 'dry' || bed.wet);
      };
      for (const { x, y, ref } of layers[layer]) {
        ref.current!.visible = has(x, y);
        if (has(x, y)) show(ref.current!, atlas(soilSprite(layer, x, y, has)));
      }
    }
    drawn.current = beds;
    for (const { id, ref } of layers.wet) {
      const blow = blows.get(id);
      ref.current!.alpha = blow?.job === 'water' ? clamp((now() - blow.at) / SOAK_SECONDS, 0, 1) : 1;
    }
  });

  return (
    <pixiContainer ref={ground}>
      {Object.entries(layers).flatMap(([layer, tiles]) =>
        tiles.map((patch) => <pixiSprite key={layer + patch.id} ref={patch.ref} {...inPixels(patch)} />),
      )}
    </pixiContainer>
  );
}

export const Soil = memo(function Soil() {
  return PLOT_IDS.map((plot) => <PlotSoil key={plot} plot={plot} />);
});

/** What is growing. It sways in the wind, parts for whoever walks through, and bobs when it is worked. */
export const Crops = memo(function Crops() {
  const atlas = useAtlas('crops');
  const shownBeds = useShownBeds();
  const plants = useMemo(
    () => patches(TILES).map((patch) => ({ ...patch, plot: plotAt(patch)!, at: centreOf(patch) })),
    [],
  );
  const drawn = useRef<unknown>(null);

  useMoment(({ swaySeconds: seconds, weather }) => {
    const beds = shownBeds();
    const wind = clamp(weather.windMs / 8, 0.3, 1);
    const { x, y, w, h } = camera.view;
    const around = { x: x - OVERHANG_PX, y, w: w + OVERHANG_PX * 2, h: h + OVERHANG_PX };
    const inView = PLOT_IDS.filter((plot) => overlaps(boxOf(PLOTS[plot]), around));
    for (const patch of plants) {
      const [sprite, plant, { at }] = [patch.ref.current!, beds.get(patch.id)?.plant, patch];
      if (plant && beds !== drawn.current) {
        show(sprite, atlas(cropSprite(plant.crop, plant.stage, patch.x, patch.y)));
        // Seed lies in the ground, under the feet of whoever stands on it.
        sprite.zIndex = plant.stage === 'seed' ? 0 : at.y;
      }
      const cover = beds.get(patch.id)?.cover;
      if (cover && beds !== drawn.current) {
        show(sprite, atlas(coverSprite(cover, patch.x, patch.y)));
        sprite.zIndex = cover === 'lush' ? at.y : 0;
      }
      sprite.visible = !!(plant ?? cover) && inView.includes(patch.plot);
      if (!sprite.visible) continue;
      const isUp = plant ? plant.stage !== 'seed' : cover === 'lush';
      const isBrushed = Math.abs(at.x - keeper.x) < BRUSHED_PX.x && Math.abs(at.y - keeper.y - FEET_PX) < BRUSHED_PX.y;
      const gust = Math.sin(seconds * (1 + wind * 3) - at.x / GUST_PX + at.y * 0.37) * wind * 0.06;
      const life = clamp((now() - (blows.get(patch.id)?.at ?? 0)) / SETTLE_SECONDS, 0, 1);
      sprite.skew.x = !isUp ? 0 : isBrushed ? Math.sign(keeper.x - at.x) * 0.16 : gust;
      sprite.scale.y = 1 - Math.sin(life * Math.PI * 3) * (1 - life) * 0.25;
    }
    drawn.current = beds;
  });

  return plants.map(({ id, ref, at }) => <pixiSprite key={id} ref={ref} {...at} />);
});
