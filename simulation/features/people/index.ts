import { talk } from '#shared/contracts/people.ts';
import { step } from '#shared/contracts/world.ts';
import { PERSON_IDS, type PersonId } from '#shared/domain/people.ts';
import { message } from '#shared/protocol/message.ts';
import type { Offer } from '#shared/protocol/offer.ts';
import { commandDone, definePoint, on, provide, type Feature, type Reader } from '../../kernel/index.ts';
import { things, type Placed } from '../world/index.ts';
import { memory } from './memory.ts';
import { scenes } from './scenes.ts';
import { hail, talking } from './talking.ts';
import { dealingsWith, placed, summons, whereIs } from './whereabouts.ts';

export { isFresh } from './choosing.ts';
export { holds, unreadDeaths } from './conditions.ts';
export { hasMet, questsFinished } from './memory.ts';
export { answered, playScene } from './scenes.ts';
export { markSaid, scenesDue } from './talking.ts';
export { cannotMeet, cannotTrade, dealings, summons, whereIs } from './whereabouts.ts';

const PROMPT_KEYS = 3;

/** What can be done for anybody, which is offered after talk. */
export const courtesies = definePoint<(person: PersonId) => Offer>('people.courtesies');

/** Business gives way, so that talking and giving always have a key. */
export function offersWith(game: Reader, who: PersonId): Offer[] {
  const social = [
    game.offer(talk({ person: who }), message('offer.talk')),
    ...game.gather(courtesies).map((offerTo) => offerTo(who)),
  ];
  return [...dealingsWith(game, who).slice(0, PROMPT_KEYS - social.length), ...social];
}

function peopleAbout(game: Reader): Placed[] {
  const calls = game.gather(summons);
  return PERSON_IDS.flatMap((who) => {
    const where = whereIs(game, who, calls);
    return where ? [placed(who, where, () => offersWith(game, who))] : [];
  });
}

export const people: Feature = {
  ...scenes,
  slices: [memory, ...scenes.slices],
  provisions: [provide(things, peopleAbout)],
  handlers: [talking, ...scenes.handlers],
  listeners: [
    ...scenes.listeners,
    on(commandDone, (game, { id }) => {
      if (id === step.id) hail(game);
    }),
  ],
};
