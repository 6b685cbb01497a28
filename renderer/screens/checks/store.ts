import { create } from 'zustand';
import type { Check } from '#shared/contracts/checks.ts';
import { ramp } from '#shared/domain/numbers.ts';
import { actedSince, secondsNow } from '../../closeup/timing.ts';

const CHECK_SECONDS = 1.6;

/** When each check of this visit was made, by hive and check. */
export const useActing = create<Record<string, number>>(() => ({}));

export const actOut = (hive: string, check: Check): void => useActing.setState({ [`${hive}/${check}`]: secondsNow() });

/** How far a check has been acted out, from 0 to 1. One made before this visit is over. */
export const actedOut = (hive: string, check: Check): number =>
  ramp(actedSince(useActing.getState()[`${hive}/${check}`] ?? -Infinity), 0, CHECK_SECONDS);
