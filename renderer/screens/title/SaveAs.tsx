import { useEffect, useState } from 'react';
import type { SlotSummary } from '#shared/protocol/saves.ts';
import { session, useSession } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { Button, Confirm, Modal, spriteUrl, toast } from '../../ui/index.ts';
import { describe, SaveCard } from './SaveCard.tsx';
import { ShelfRow, useShelf } from './Shelf.tsx';
import { useChecked } from './useChecked.ts';

const refusedLast = (slots: SlotSummary[]): SlotSummary[] =>
  slots.toSorted((a, b) => Number(!!a.problem) - Number(!!b.problem));

/** Saves the game being played in a new slot, or in place of any other. */
export function SaveAs({ onClose }: { onClose: () => void }) {
  const { slot: playing } = useSession();
  const [slots, setSlots] = useState<SlotSummary[]>([]);
  const list = (): Promise<void> => session.listSaves().then((all) => setSlots(all.ok ? refusedLast(all.value) : []));
  useEffect(() => void list(), []);
  const checked = useChecked(slots);
  const shelf = useShelf(list);
  const [doomed, setDoomed] = useState<SlotSummary>();

  const saveOver = async (slot: string | null): Promise<void> => {
    setDoomed(undefined);
    const result = await session.saveAs(slot);
    toast(result.ok ? { tone: 'good', text: t('pause.savedAnew') } : { tone: 'bad', text: result.reason });
    if (result.ok && slot === null) onClose();
    else await shelf.changed(result.ok ? result.value : null);
  };

  return (
    <Modal title={t('pause.saveAs.title')} className="saves" onClose={onClose}>
      <ul>
        <li className="ui-paper save-place">
          <Button autoFocus tone="bare" className="save-card save-blank" onPress={() => saveOver(null)}>
            <img src={spriteUrl('books/sketch')} alt="" />
            {t('pause.saveAnew')}
            {slots.length > 0 && <span className="ui-small ui-soft">{t('pause.saveAs.orOver')}</span>}
          </Button>
        </li>
        {checked.map((save) => (
          <SaveCard
            key={save.id}
            save={save}
            note={save.id === playing ? t('pause.saveAs.playing') : undefined}
            refusal={save.problem ? t('pause.saveAs.refused') : undefined}
            onPress={() => setDoomed(save)}
          />
        ))}
      </ul>
      <ShelfRow shelf={shelf} />
      {doomed && (
        <Confirm
          warnings={[t('pause.saveAs.warning', { save: describe(doomed) }), ...shelf.warnings]}
          action={t('pause.saveAs.replace')}
          onConfirm={() => saveOver(doomed.id)}
          onCancel={() => setDoomed(undefined)}
        />
      )}
    </Modal>
  );
}
