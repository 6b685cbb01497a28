import { statusView, type StatusView } from '#shared/contracts/status.ts';
import { DEMO_ENDS_ON } from '#shared/domain/edition.ts';
import { useClient } from '../../client/store.ts';

export const useDemoOver = (): boolean =>
  useClient(
    ({ session, views }) =>
      Boolean(session.demo) && ((views[statusView.id] as StatusView | undefined)?.day ?? 0) >= DEMO_ENDS_ON,
  );
