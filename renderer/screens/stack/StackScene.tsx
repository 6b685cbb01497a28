import { useTick } from '@pixi/react';
import type { Container } from 'pixi.js';
import { useRef, useState } from 'react';
import { type HiveStackView, hiveStackView } from '#shared/contracts/hives.ts';
import { ramp } from '#shared/domain/numbers.ts';
import { useView } from '../../client/index.ts';
import { Closeup, type Setting } from '../../closeup/Closeup.tsx';
import { type Draw, shifted } from '../../closeup/easel.ts';
import { Painting } from '../../closeup/Painting.tsx';
import { actedSince, secondsNow } from '../../closeup/timing.ts';
import { isSteady } from '../../motion/index.ts';
import { CART, feederOf, HIVE, type Stacked } from './layout.ts';
import { CARE_SECONDS, goesUnderLid, lidOpen, paintCare } from './paintCare.ts';
import {
  paintBoxes,
  paintCountyTag,
  paintDust,
  paintFeeder,
  paintLid,
  paintReserve,
  paintTraffic,
} from './paintHive.ts';
import { paintSigns } from './paintSigns.ts';
import { poseAt } from './pose.ts';
import { chosenOf, useStack } from './store.ts';

const CHANGE_SECONDS = 1.5;

const orderOf = (parts: readonly Stacked[]): string => parts.map(({ id }) => id).join();

function paintCart(draw: Draw, snowy: boolean): void {
  draw('cart/shade', CART.x + 136, CART.y + 190, { blend: 'multiply' });
  draw(snowy ? 'cart/snowy' : 'cart', CART.x, CART.y);
}

function Hive({ view, atlases, outdoors }: Setting & { view: HiveStackView }) {
  const snowy = outdoors.season === 'winter';
  const stack = useRef<Container>(null);
  const [change, setChange] = useState({ before: view.parts, after: view.parts, at: -Infinity });
  if (orderOf(change.after) !== orderOf(view.parts))
    setChange({ before: change.after, after: view.parts, at: secondsNow() });
  const timeNow = (): number => ramp(actedSince(change.at), 0, CHANGE_SECONDS);
  useTick(() => stack.current?.scale.set(poseAt(change.before, change.after, timeNow()).zoom));

  const paint = (draw: Draw, seconds: number): void => {
    const { chosen, care } = useStack.getState();
    const pose = poseAt(change.before, view.parts, timeNow());
    const { size } = pose;
    const caring = care ? ramp(secondsNow() - care.at, 0, CARE_SECONDS) : 1;
    const open = care && goesUnderLid(care.item) ? lidOpen(caring) : 0;
    paintBoxes(draw, pose, view.dress);
    const part = view.fitted.some(({ id }) => id === chosen) ? undefined : chosenOf(view.parts, chosen);
    const picked = pose.pieces.find(({ id }) => id === part?.id);
    if (picked && caring === 1 && timeNow() === 1) {
      draw(`${size.name}/${picked.part.kind}/halo`, 0, -picked.up, {
        tint: isSteady() || seconds % 1 < 0.5 ? 0xffffff : 0xffe9a0,
      });
    }
    paintLid(shifted(draw, 0, open * -72), pose, snowy);
    paintFeeder(draw, pose, view.dress);
    const onTop = shifted(draw, size.side / 2, -pose.lidUp - size.side / 4);
    if (care && caring < 1) paintCare(onTop, shifted(draw, feederOf(size).x, 6), care.item, caring);
    if (timeNow() === 1) paintReserve(draw, pose, view.fedUp ? 'enough' : view.reserve, seconds);
    if (view.tag && timeNow() === 1) paintCountyTag(draw, pose, seconds);
    paintDust(draw, pose);
    paintSigns(draw, pose, view.dress, view.flying, seconds);
    paintTraffic(draw, pose, view.flying, seconds);
  };

  return (
    <>
      <Painting atlases={atlases} paint={(draw) => paintCart(draw, snowy)} />
      <pixiContainer ref={stack} x={HIVE.x} y={HIVE.y}>
        <Painting atlases={atlases} paint={paint} />
      </pixiContainer>
    </>
  );
}

export function StackScene() {
  const view = useView(hiveStackView);
  return (
    <Closeup sheet="stack" drift={() => 0}>
      {(setting) => view && <Hive key={view.id} {...setting} view={view} />}
    </Closeup>
  );
}
