import { walkOver } from '#shared/contracts/club.ts';
import type { Walk } from '#shared/contracts/world.ts';
import type { Guest } from '#shared/domain/club.ts';
import { SIDES, type Tile } from '#shared/maps/place.ts';
import { isExit, isFree } from '#shared/maps/route.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { MEETING } from '../../content/club.ts';
import { commandDone, handle, on, provide, type Reader, type Writer } from '../../kernel/index.ts';
import { minuteNow, today } from '../clock/index.ts';
import { cannotMeet, dealings, playScene, whereIs } from '../people/index.ts';
import { arrived, placeNow, tileNow } from '../world/index.ts';
import { guestOn, nextMeeting, slice } from './state.ts';

/** Far enough behind to be out of reach, so that they are not offered at every step. */
const STEPS_BEHIND = 2;
/** Enough for the screen to join up a trail of which it has missed some steps. */
const STEPS_KEPT = 8;

/** Tonight's guest, from when the table opens until the meeting is sat through or missed. */
function guestTonight(game: Reader): Guest | null {
  const guest = guestOn(game, today(game));
  return guest && minuteNow(game) >= MEETING.signInMinute && nextMeeting(game) === today(game) ? guest : null;
}

const footstepsOf = (game: Reader): readonly Tile[] | undefined =>
  guestTonight(game) ? game.read(slice).invited?.footsteps : undefined;

/** Where a guest who is walking with the keeper has got to. */
export function atHeel(game: Reader): { tile: Tile; walk: Walk } | null {
  const footsteps = footstepsOf(game);
  if (!footsteps) return null;
  const trail = footsteps.slice(0, Math.max(1, footsteps.length - STEPS_BEHIND));
  return { tile: trail.at(-1)!, walk: { trail, leaving: false, atHeel: true } };
}

function fallIn(game: Writer, from: Tile): void {
  const { x, y } = tileNow(game);
  game.edit(slice).invited!.footsteps = [
    { x: from.x, y: from.y },
    { x, y },
  ];
}

function besideKeeper(game: Reader): Tile {
  const [place, { x, y }] = [placeNow(game), tileNow(game)];
  const sides = SIDES.map(([across, down]) => ({ x: x + across, y: y + down }));
  return sides.find((tile) => isFree(place, tile) && !isExit(place, tile)) ?? { x, y };
}

function whyNotSetOff(game: Reader, person: Guest): Message | null {
  if (guestTonight(game) !== person || footstepsOf(game)) return message('refusal.notNow');
  if (whereIs(game, person)?.trading) return message('club.refusal.atWork', { name: message(`person.${person}`) });
  return cannotMeet(game, person);
}

export const offeringToWalk = provide(dealings, (game) => {
  const person = guestTonight(game);
  if (!person || whyNotSetOff(game, person)) return [];
  return [{ person, offer: () => game.offer(walkOver({ person }), message('offer.walkOver')) }];
});

export const settingOff = handle(walkOver, {
  check: (game, { person }) => ({ refusals: [whyNotSetOff(game, person)] }),
  apply(game, { person }) {
    fallIn(game, besideKeeper(game));
    playScene(game, { key: `club.walk.${person}`, person, pages: 'g' });
  },
});

export const following = [
  on(arrived, (game, place) => {
    const wasAtTheDoor = place === 'grange-hall' && guestTonight(game) && minuteNow(game) >= MEETING.gatherMinute;
    if (wasAtTheDoor || footstepsOf(game)) fallIn(game, besideKeeper(game));
  }),
  on(commandDone, (game) => {
    const footsteps = footstepsOf(game);
    if (!footsteps) return;
    const [last, { x, y }] = [footsteps.at(-1)!, tileNow(game)];
    if (last.x !== x || last.y !== y) game.edit(slice).invited!.footsteps = [...footsteps, { x, y }].slice(-STEPS_KEPT);
  }),
];
