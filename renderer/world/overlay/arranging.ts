import { arrangeCaptions, isInTheWorld } from '../../audio/caption-places.ts';
import { put, remPx, roomTakenBy, sizeOf, whole, windowBounds } from '../../fitting/placing.ts';
import { grown } from '../../fitting/room.ts';
import { toWindow } from '../camera.ts';
import { type Box, FEET_PX, overlaps, PERSON_HEIGHT_PX, type Point } from '../geometry.ts';
import { keeper } from '../walking/keeper.ts';
import { feetDrawn } from '../walking/passers.ts';
import { placeSpeech, type Side } from './speech-spots.ts';

const HUD = [
  '.hud-corner, .hud-bottom > *, .hud-keys, .hud-tab',
  '.world-prompt, .garden-bar > *, .garden-tag',
  '.cheer-card, .toast:not([data-echo])',
].join();
const PERSON_WIDTH_PX = 24;
const FACE_PX = 28;

export interface Speaking {
  /** In world pixels. */
  speaker: () => Box;
  /** The keeper's own words answer something that the player did, so they never wait. */
  own: boolean;
  side?: Side;
}

/** The bubbles that are up, oldest first. */
export const bubbles = new Map<HTMLElement, Speaking>();

export const bodyAt = ({ x, y }: Point): Box => ({
  x: x - PERSON_WIDTH_PX / 2,
  y: y + FEET_PX - PERSON_HEIGHT_PX,
  w: PERSON_WIDTH_PX,
  h: PERSON_HEIGHT_PX,
});

function inWindow(box: Box): Box {
  const [from, to] = [toWindow(box), toWindow({ x: box.x + box.w, y: box.y + box.h })];
  return whole(from.x, from.y, to.x, to.y);
}

const faceOver = ({ x, y }: Point): Box => inWindow({ ...bodyAt({ x, y: y - FEET_PX }), h: FACE_PX });

/** Gives the room that the bubbles took. */
function arrangeBubbles(hud: Box[], rem: number): Box[] {
  const bounds = windowBounds();
  const all = [...bubbles].map(([element, speaking]) => {
    const [bubble, tail] = [...element.children] as [HTMLElement, HTMLElement];
    const rank = speaking.own ? 0 : bubble.hasAttribute('data-placed') ? 1 : 2;
    const [size, speaker] = [sizeOf(bubble), inWindow(speaking.speaker())];
    return { element, speaking, bubble, tail, rank, size, speaker, side: speaking.side };
  });
  const inSight = all.filter(({ speaker }) => overlaps(speaker, bounds)).toSorted((a, b) => a.rank - b.rank);
  const spots = placeSpeech(inSight, { bounds, hud, faces: [...feetDrawn.values()].map(faceOver), tailPx: rem });
  for (const one of all) {
    const turn = inSight.indexOf(one);
    const spot = spots[turn];
    one.element.toggleAttribute('data-waiting', turn >= 0 && !spot);
    one.speaking.side = spot?.tail?.side;
    if (spot?.tail) one.tail.dataset.side = spot.tail.side;
    put(one.bubble, spot?.box);
    put(one.tail, spot?.tail);
  }
  return spots.flatMap((spot, i) => (spot ? [grown(spot.box, rem / 4), inSight[i]!.speaker] : []));
}

/** Keeps speech bubbles, and then captions, in the window and off the HUD, the keeper and one another. */
export function arrangeWords(): void {
  const wanted = bubbles.size > 0 || document.querySelector('.caption');
  if (!wanted || !document.querySelector('.hud-corner')) return;
  const rem = remPx();
  const hud = [inWindow(bodyAt(keeper)), ...roomTakenBy(HUD, rem / 2)];
  const spoken = arrangeBubbles(hud, rem);
  if (isInTheWorld()) arrangeCaptions([...hud, ...spoken]);
}
