import { useEffect, useState } from 'react';
import { hash } from '#assets/art/paint/noise.ts';
import { type RackFrame, type SplitView, splitView } from '#shared/contracts/splitting.ts';
import { mix } from '#shared/domain/numbers.ts';
import { LARGE_FRAME, RACK, SMALL_FRAME } from '#shared/domain/splitting.ts';
import { useView } from '../../client/index.ts';
import { Closeup, type Setting } from '../../closeup/Closeup.tsx';
import { type Draw, shifted, type Sprites } from '../../closeup/easel.ts';
import { Painting } from '../../closeup/Painting.tsx';
import { actedSince, arc, glide, secondsNow } from '../../closeup/timing.ts';
import { FEET, hangingPlace, IN_HAND, LEFT, railTop } from './layout.ts';
import { largePicture, smallPicture } from './pictures.ts';
import { useInHand } from './store.ts';

const CARRY_SECONDS = 0.45;

function paintRack(draw: Draw, view: SplitView): void {
  const [top, ground] = [railTop(view, 0), FEET.split + FEET.leg];
  draw('shade', LEFT + RACK.width / 2 + 8, ground - 2, { blend: 'multiply', scaleY: 0.25 });
  view.rails.forEach(({ paint }, rail) => draw(`rail/${paint}`, LEFT, railTop(view, rail)));
  draw('rail/white', LEFT, FEET.split - RACK.rail);
  for (const x of [LEFT - RACK.post, LEFT + RACK.width])
    draw('post', x, ground, { cutTop: RACK.height - ground + top });
  draw('awning', LEFT, top - 2);
}

/** Each bee potters about a spot of her own. */
function wander(seed: number, bee: number, seconds: number, across: number, down: number): [number, number] {
  const beat = seconds * (0.3 + hash(bee, seed + 2)) + bee;
  return [
    across * (0.1 + 0.8 * hash(bee, seed) + 0.05 * Math.sin(beat)),
    down * (0.12 + 0.76 * hash(bee, seed + 1) + 0.06 * Math.cos(beat * 0.8)),
  ];
}

function paintSmall(draw: Draw, { id, rail, place, crowd, queen, queenCells }: RackFrame, seconds: number): void {
  const { across, down } = SMALL_FRAME;
  draw(`small/${id}`, 0, 0);
  draw('frame/small', 0, 0);
  for (let bee = 0; bee < crowd * 12; bee++)
    draw(`tiny-bee/${bee % 2}`, ...wander(rail * 31 + place * 3, bee, seconds, across, down));
  for (let cell = 0; cell < Math.min(3, queenCells); cell++) draw('queen-cell', 8 + 9 * cell, down - 1);
  if (queen) draw('crown', across / 2, -3 + Math.sin(seconds * 4));
}

function paintLarge(draw: Draw, { id, place, crowd, queen, queenCells }: RackFrame, seconds: number): void {
  const { across, down } = LARGE_FRAME;
  draw(`large/${id}`, 0, 0);
  draw('frame/large', 0, 0);
  for (let cell = 0; cell < Math.min(6, queenCells); cell++)
    draw('queen-cell', 24 + 19 * cell, down - 3, { scaleX: 2, scaleY: 2 });
  for (let bee = 0; bee < crowd * 26; bee++) {
    const pose = Math.floor(seconds * 4 + bee) % 3 === 0 ? 'step' : 'rest';
    const rotation = (Math.floor(hash(bee, place) * 4) * Math.PI) / 2;
    draw(`house-bee/${pose}`, ...wander(place * 3, bee, seconds, across, down), { rotation });
  }
  if (queen) draw('crown', across / 2, -4);
}

/** The cells cannot change while the frames hang here, so each is pictured once. */
function usePictures(frames: readonly RackFrame[]): Sprites {
  const [textures] = useState(
    () =>
      new Map(
        frames.flatMap(({ id, looks }) => [
          [`small/${id}`, smallPicture(looks)],
          [`large/${id}`, largePicture(looks)],
        ]),
      ),
  );
  // Unloading frees the GPU's copy, and leaves the picture fit to be drawn again.
  useEffect(() => () => textures.forEach(({ source }) => source.unload()), [textures]);
  return Object.assign((name: string) => textures.get(name)!, { has: (name: string) => textures.has(name) });
}

function Racks({ view, atlases }: Setting & { view: SplitView }) {
  const pictures = usePictures(view.frames);
  const [change, setChange] = useState({ before: view, after: view, at: -Infinity });
  if (change.after !== view) setChange({ before: change.after, after: view, at: secondsNow() });

  const paint = (draw: Draw, seconds: number): void => {
    paintRack(draw, view);
    const carried = glide(actedSince(change.at), 0, CARRY_SECONDS);
    const pointedAt = useInHand.getState().frame;
    view.frames.forEach((frame, index) => {
      const [from, to] = [hangingPlace(view, change.before.frames[index]!), hangingPlace(view, frame)];
      const lifted = (from.y === to.y ? 0 : 14 * arc(carried)) + (frame.id === pointedAt ? 2 : 0);
      paintSmall(shifted(draw, mix(from.x, to.x, carried), mix(from.y, to.y, carried) - lifted), frame, seconds);
      if (frame.id === pointedAt) paintLarge(shifted(draw, IN_HAND.x, IN_HAND.y), frame, seconds);
    });
    for (let bee = 0; bee < 8 + 14 * view.shakes; bee++) {
      const [x, y] = wander(90, bee, seconds * 6, RACK.width, 70);
      draw('tiny-bee/0', LEFT + x, FEET.split - 66 + y);
    }
  };
  return <Painting atlases={[...atlases, pictures]} paint={paint} />;
}

export function RackScene() {
  const view = useView(splitView);
  return (
    <Closeup sheet="splitting" drift={() => 0}>
      {(setting) => view && <Racks {...setting} view={view} />}
    </Closeup>
  );
}
