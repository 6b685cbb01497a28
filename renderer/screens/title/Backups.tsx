import { useEffect, useState } from 'react';
import type { Message } from '#shared/protocol/message.ts';
import { SAVE_EXTENSION } from '#shared/protocol/save-files.ts';
import type { SlotSummary } from '#shared/protocol/saves.ts';
import { session } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { Modal, Sign, toastFailure } from '../../ui/index.ts';
import { nextBest } from './refused.ts';
import { SaveCard } from './SaveCard.tsx';
import { useChecked } from './useChecked.ts';

type Listing = Awaited<ReturnType<typeof session.listBackups>>;

interface BackupsProps {
  slot: string;
  reason: Message;
  /** The games that may be offered if this one has no backup, newest first. */
  others: readonly SlotSummary[];
  onPlay: (slot: string) => unknown;
  onClose: () => void;
}

function Instead({ slot, others, onPlay }: Pick<BackupsProps, 'slot' | 'others' | 'onPlay'>) {
  const save = nextBest(useChecked(others), slot);
  return save && <SaveCard save={save} note={t('title.backups.instead')} onPress={() => onPlay(save.id)} />;
}

/** Says why a save would not load, and offers whatever was kept of it. The newest has the focus. */
export function Backups({ slot, reason, others, onPlay, onClose }: BackupsProps) {
  const [listing, setListing] = useState<Listing>();
  useEffect(() => void session.listBackups(slot).then(setListing), [slot]);
  if (!listing) return null;
  const backups = listing.ok ? listing.value : [];
  // A backup's card says which game this is. Without one, only the file's name can.
  const told = backups.length > 0 ? t(reason) : t('saves.notOpened', { name: slot + SAVE_EXTENSION, why: reason });
  return (
    <Modal title={t('title.backups.title')} className="saves" onClose={onClose}>
      <p>
        <Sign name="warning" /> {told}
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
        {backups.length === 0 && <Instead slot={slot} others={others} onPlay={onPlay} />}
      </ul>
    </Modal>
  );
}
