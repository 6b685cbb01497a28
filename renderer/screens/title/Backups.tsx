import { useEffect, useState } from 'react';
import type { Message } from '#shared/protocol/message.ts';
import { session } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { Modal, Sign, toastFailure } from '../../ui/index.ts';
import { SaveCard } from './SaveCard.tsx';

type Listing = Awaited<ReturnType<typeof session.listBackups>>;

/** Says why a save would not load, and offers whatever was kept of it. The newest has the focus. */
export function Backups({ slot, reason, onClose }: { slot: string; reason: Message; onClose: () => void }) {
  const [listing, setListing] = useState<Listing>();
  useEffect(() => void session.listBackups(slot).then(setListing), [slot]);
  if (!listing) return null;
  const backups = listing.ok ? listing.value : [];
  return (
    <Modal title={t('title.backups.title')} className="saves" onClose={onClose}>
      <p>
        <Sign name="warning" /> {t(reason)}
      </p>
      <p className="ui-soft">{listing.ok ? t('title.backups.count', { count: backups.length }) : t(listing.reason)}</p>
      <ul>
        {backups.map((backup, i) => (
          <SaveCard
            key={backup.header.day}
            save={{ ...backup, id: slot, problem: null }}
            note={i === 0 ? t('title.backups.newest') : undefined}
            onPress={() => toastFailure(session.restoreBackup(slot, backup.header.day))}
          />
        ))}
      </ul>
    </Modal>
  );
}
