import { useState } from 'react';
import type { SlotSummary } from '#shared/protocol/saves.ts';
import { session } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { Button, Confirm, Modal, toast } from '../../ui/index.ts';
import { describe, SaveCard } from './SaveCard.tsx';
import { ShelfRow, useShelf } from './Shelf.tsx';
import { useChecked } from './useChecked.ts';

interface SavedGamesProps {
  slots: SlotSummary[];
  onPlay: (slot: string) => unknown;
  onChange: () => Promise<void>;
  onClose: () => void;
}

export function SavedGames({ slots, onPlay, onChange, onClose }: SavedGamesProps) {
  const checked = useChecked(slots);
  const shelf = useShelf(onChange);
  const [doomed, setDoomed] = useState<SlotSummary>();
  const remove = async (slot: string): Promise<void> => {
    setDoomed(undefined);
    const result = await session.deleteSlot(slot);
    if (!result.ok) toast({ tone: 'bad', text: result.reason });
    await shelf.changed(result.ok ? result.value : null);
  };
  return (
    <Modal title={t('title.savedGames')} className="saves" onClose={onClose}>
      {slots.length === 0 && <p>{t('title.noSaves')}</p>}
      <ul>
        {checked.map((save) => (
          <SaveCard
            key={save.id}
            save={save}
            note={save.problem && save.header ? t('title.save.seeBackups') : undefined}
            onPress={() => onPlay(save.id)}
          >
            <Button className="save-corner" onPress={() => setDoomed(save)}>
              {t('title.save.delete')}
            </Button>
          </SaveCard>
        ))}
      </ul>
      <ShelfRow shelf={shelf} />
      {doomed && (
        <Confirm
          warnings={[t('title.save.deleteWarning', { save: describe(doomed) }), ...shelf.warnings]}
          action={t('title.save.deleteIt')}
          onConfirm={() => remove(doomed.id)}
          onCancel={() => setDoomed(undefined)}
        />
      )}
    </Modal>
  );
}
