import { stung } from '#shared/contracts/inspection.ts';
import { PLACES } from '#shared/maps/index.ts';
import type { PlaceId } from '#shared/maps/place.ts';
import { message } from '#shared/protocol/message.ts';
import { onDone, onEvent } from '../client/index.ts';
import { useToasts } from '../ui/toasts.ts';
import { caption } from './captioning.ts';
import { COMMAND_CUES, EVENT_CUES } from './cue-table.ts';
import { playEffect, playUnlessOutdone } from './effects.ts';
import type { ShotName } from './files.ts';
import { type Situation, watchSituation } from './situation.ts';

const TOAST_CUES = { info: null, good: 'good', warning: 'refuse', bad: 'bad' } as const;
const BELLS_OVER_DOORS: readonly PlaceId[] = ['diner', 'feed-supply', 'post-office'];
const PRESSABLE = 'button, label, [role=tab], [role=option]';

const SOUND_OF = new Map(
  Object.entries(COMMAND_CUES).flatMap(([sound, ids]) => ids.split(' ').map((id) => [id, sound as ShotName])),
);

/** Money, doors and screens sound whatever it was that changed them. */
function soundChange(now: Situation, before: Situation): void {
  if (!now.world || !before.world || !now.status || !before.status || now.status.day !== before.status.day) return;
  const gained = now.status.cents - before.status.cents;
  if (gained !== 0) playEffect(gained > 0 ? 'coins' : 'pay');
  const ends = [now.world.place, before.world.place];
  if (ends[0] !== ends[1] && ends.some((place) => PLACES[place].indoors)) {
    playEffect(ends.some((place) => BELLS_OVER_DOORS.includes(place)) ? 'shopBell' : 'door');
  }
}

function soundMenus(): void {
  const isControl = (target: EventTarget | null): boolean => target instanceof Element && !!target.closest(PRESSABLE);
  addEventListener('click', ({ target }) => isControl(target) && playEffect('press'), true);
  addEventListener('input', () => playEffect('move'), true);
  addEventListener('focusin', ({ relatedTarget }) => relatedTarget && playUnlessOutdone('move'));
  useToasts.subscribe(({ toasts }, before) => {
    const fresh = toasts.findLast((one) => !before.toasts.includes(one));
    const sound = fresh && TOAST_CUES[fresh.tone];
    if (sound) playUnlessOutdone(sound);
  });
}

export function startCues(): void {
  onDone(({ id }) => {
    const sound = SOUND_OF.get(id);
    if (sound) playEffect(sound);
  });
  for (const { event, soundOf } of EVENT_CUES) onEvent(event, (detail) => playEffect(soundOf(detail)));
  onEvent(stung, () => caption('sting', message('caption.sting')));
  watchSituation((now, before) => {
    soundChange(now, before);
    if (now.activity === before.activity) return;
    if (before.activity === 'inspection') playEffect('box');
    else playUnlessOutdone(now.activity ? 'open' : 'close');
  });
  soundMenus();
}
