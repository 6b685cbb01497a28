import { useState } from 'react';
import type { SlotSummary } from '#shared/protocol/saves.ts';
import { session } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { Button, Confirm, Modal, toast, toastFailure } from '../../ui/index.ts';
import { SaveCard } from './SaveCard.tsx';

interface SavedGamesProps {
  slots: SlotSummary[];
  onPlay: (slot: string) => unknown;
  onChange: () => Promise<void>;
  onClose: () => void;
}

export function SavedGames({ slots, onPlay, onChange, onClose }: SavedGamesProps) {
  const [doomed, setDoomed] = useState<SlotSummary>();
  const remove = async (slot: string): Promise<void> => {
    setDoomed(undefined);
    if (await toastFailure(session.deleteSlot(slot))) toast({ tone: 'info', text: t('title.save.deleted') });
    await onChange();
  };
  return (
    <Modal title={t('title.savedGames')} className="saves" onClose={onClose}>
      {slots.length === 0 && <p>{t('title.noSaves')}</p>}
      <ul>
        {slots.map((slot) => (
          <li key={slot.id}>
            <SaveCard {...slot} onPress={() => onPlay(slot.id)} />
            <Button onPress={() => setDoomed(slot)}>{t('title.save.delete')}</Button>
          </li>
        ))}
      </ul>
      {doomed && (
        <Confirm
          warnings={[
            doomed.header
              ? t('title.save.deleteWarning', { day: doomed.header.day })
              : t('title.save.deleteUnreadableWarning'),
          ]}
          action={t('title.save.deleteForGood')}
          onConfirm={() => remove(doomed.id)}
          onCancel={() => setDoomed(undefined)}
        />
      )}
    </Modal>
  );
}
