import { activityView } from '#shared/contracts/activity.ts';
import { statusView, type StatusView } from '#shared/contracts/status.ts';
import { dateOf, type Month } from '#shared/domain/calendar.ts';
import { useClient } from '../client/store.ts';
import { useSettings } from '../settings/index.ts';
import { createDeck } from './deck.ts';
import { loadSound, whenMixing } from './mixer.ts';

const FILES = import.meta.glob<string>('../../assets/music/baked/*.ogg', { eager: true, import: 'default' });
const TITLE_PIECE: Month = 'quickening';

/** Null for silence, and undefined to go on with whatever is playing. */
function pieceWanted(): Month | null | undefined {
  const { session, views } = useClient.getState();
  const { master, music } = useSettings.getState();
  if (master === 0 || music === 0 || session.phase === 'ended') return null;
  if (session.phase === 'title') return TITLE_PIECE;
  // The months of a long rest go by in moments, so the music waits for the morning.
  if (views[activityView.id] === 'resting') return undefined;
  const status = views[statusView.id] as StatusView | undefined;
  return status && dateOf(status.day).month;
}

export function startMusic(): void {
  whenMixing((mixer) => {
    const play = createDeck(mixer.context, mixer.buses.music, (month: Month) =>
      loadSound(mixer, FILES[`../../assets/music/baked/${month}.ogg`]!),
    );
    function follow(): void {
      const piece = pieceWanted();
      if (piece !== undefined) play(piece);
    }
    useClient.subscribe(follow);
    useSettings.subscribe(follow);
    follow();
  });
}
