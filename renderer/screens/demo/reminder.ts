import { useEffect, useRef } from 'react';
import { activityView } from '#shared/contracts/activity.ts';
import { statusView } from '#shared/contracts/status.ts';
import { DEMO_ENDS_ON } from '#shared/domain/edition.ts';
import { message } from '#shared/protocol/message.ts';
import { useSession, useView } from '../../client/index.ts';
import { toast } from '../../ui/index.ts';

const LAST_DAYS = 3;

/** Says how much of the demo is left: on each of its last mornings, and wherever a long rest could be chosen. */
export function useDemoReminder(): void {
  const { demo } = useSession();
  const activity = useView(activityView);
  const day = useView(statusView)?.day;
  const toldOn = useRef<number>(null);
  useEffect(() => {
    if (!demo || day === undefined) return;
    const days = DEMO_ENDS_ON - day;
    const justUp = activity === null && days <= LAST_DAYS && toldOn.current !== day;
    if (!justUp && activity !== 'bed') return;
    toldOn.current = day;
    toast({ tone: 'info', text: message('demo.left', { days }) });
  }, [demo, activity, day]);
}
