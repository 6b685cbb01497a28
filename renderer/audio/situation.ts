import { type Activity, activityView } from '#shared/contracts/activity.ts';
import { type HumView, humView } from '#shared/contracts/hum.ts';
import { squareView } from '#shared/contracts/square.ts';
import { type StatusView, statusView } from '#shared/contracts/status.ts';
import { type WorldView, worldView } from '#shared/contracts/world.ts';
import { onPresence } from '../client/shell-news.ts';
import { useClient } from '../client/store.ts';
import { useSettings } from '../settings/index.ts';
import { whenMixing } from './mixer.ts';

/** What sound depends on. There is no world at the title or in the practice yard. */
export interface Situation {
  activity: Activity | null;
  status: StatusView | undefined;
  world: WorldView | undefined;
  hum: HumView | undefined;
  market: boolean;
}

function situationOf({ views }: ReturnType<typeof useClient.getState>): Situation {
  return {
    activity: (views[activityView.id] ?? null) as Activity | null,
    status: views[statusView.id] as StatusView | undefined,
    world: views[worldView.id] as WorldView | undefined,
    hum: views[humView.id] as HumView | undefined,
    market: Boolean(views[squareView.id]),
  };
}

export const situationNow = (): Situation => situationOf(useClient.getState());

export function watchSituation(listener: (now: Situation, before: Situation) => void): void {
  useClient.subscribe((now, before) => listener(situationOf(now), situationOf(before)));
}

/** Calls back whenever what ought to be heard may have changed. */
export function keepUp(follow: () => void): void {
  useClient.subscribe(follow);
  useSettings.subscribe(follow);
  onPresence(follow);
  whenMixing(follow);
  follow();
}
