import { type RefObject, useRef } from 'react';
import { toWindow } from '../camera.ts';
import { type Box, overlaps } from '../geometry.ts';
import { keeper } from '../walking/keeper.ts';
import { useAfterCamera } from './pins.ts';

const KEEPER_PX = { halfWidth: 12, height: 52 };
/** Two tiles: near enough to be making for what is underneath. */
const NEAR_PX = 64;

function onScreen(element: Element): Box {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x, y, w: width, h: height };
}

/**
 * Marks a part of the HUD with `data-in-the-way` while it covers the keeper or the prompt, and with `data-near` while the
 * keeper is close to it.
 */
export function useGivingWay(): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  useAfterCamera(() => {
    if (!element.current) return;
    const head = toWindow({ x: keeper.x - KEEPER_PX.halfWidth, y: keeper.y - KEEPER_PX.height });
    const feet = toWindow({ x: keeper.x + KEEPER_PX.halfWidth, y: keeper.y });
    const prompts = [...document.querySelectorAll('.world-prompt')].map(onScreen);
    const own = onScreen(element.current);
    const parts = [...element.current.children].map(onScreen);
    const covers = [{ ...head, w: feet.x - head.x, h: feet.y - head.y }, ...prompts].some(
      (box) => overlaps(box, own) && parts.some((part) => overlaps(box, part)),
    );
    element.current.toggleAttribute('data-in-the-way', covers);
    const from = toWindow({ x: keeper.x - NEAR_PX, y: keeper.y - NEAR_PX });
    const to = toWindow({ x: keeper.x + NEAR_PX, y: keeper.y + NEAR_PX });
    element.current.toggleAttribute('data-near', overlaps({ ...from, w: to.x - from.x, h: to.y - from.y }, own));
  });
  return element;
}
