import { useEffect, useState } from 'react';
import { MOST_DELETED } from '#shared/protocol/save-files.ts';
import type { SlotSummary } from '#shared/protocol/saves.ts';
import { session } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { Button, Confirm, Modal, Sign, toast, toastFailure } from '../../ui/index.ts';
import { describe, SaveCard } from './SaveCard.tsx';

export type Shelf = ReturnType<typeof useShelf>;

/** The slots that were deleted or replaced. `relist` fetches the list of slots that is shown with them. */
export function useShelf(relist: () => Promise<void>) {
  const [saves, setSaves] = useState<SlotSummary[]>([]);
  const [lastPut, setLastPut] = useState<string | null>(null);
  const fetchShelf = (): Promise<void> => session.listDeleted().then((all) => setSaves(all.ok ? all.value : []));
  useEffect(() => void fetchShelf(), []);

  /** `put` is the place on the shelf that Undo takes from. */
  async function changed(put: string | null = null): Promise<void> {
    await Promise.all([fetchShelf(), relist()]);
    setLastPut(put);
  }

  async function restore(id: string): Promise<void> {
    if (await toastFailure(session.restoreDeleted(id))) toast({ tone: 'good', text: t('title.shelf.restored') });
    await changed();
  }

  const pushedOut = saves[MOST_DELETED - 1];
  /** What putting one more there would cost. */
  const warnings = pushedOut ? [t('title.shelf.full', { save: describe(pushedOut) })] : [];
  return { saves, undoable: saves.find(({ id }) => id === lastPut), warnings, changed, restore };
}

function RecentlyDeleted({ shelf, onClose }: { shelf: Shelf; onClose: () => void }) {
  const [doomed, setDoomed] = useState<SlotSummary>();
  const erase = async (id: string): Promise<void> => {
    setDoomed(undefined);
    if (await toastFailure(session.eraseDeleted(id))) toast({ tone: 'info', text: t('title.shelf.erased') });
    await shelf.changed();
  };
  return (
    <Modal title={t('title.shelf.title')} className="saves" onClose={onClose}>
      <p className="ui-soft">{t('title.shelf.about', { count: shelf.saves.length, most: MOST_DELETED })}</p>
      <ul>
        {shelf.saves.map((save) => (
          <SaveCard key={save.id} save={save} note={t('title.shelf.restore')} onPress={() => shelf.restore(save.id)}>
            <Button className="save-corner" onPress={() => setDoomed(save)}>
              {t('title.shelf.erase')}
            </Button>
          </SaveCard>
        ))}
      </ul>
      {doomed && (
        <Confirm
          warnings={[t('title.shelf.eraseWarning', { save: describe(doomed) })]}
          action={t('title.save.deleteForGood')}
          onConfirm={() => erase(doomed.id)}
          onCancel={() => setDoomed(undefined)}
        />
      )}
    </Modal>
  );
}

/** Under a list of slots: Undo for what was just put on the shelf, and the way to the rest. */
export function ShelfRow({ shelf }: { shelf: Shelf }) {
  const [isOpen, setOpen] = useState(false);
  const { undoable, saves } = shelf;
  return (
    <>
      {saves.length > 0 && (
        <div className="ui-row saves-foot">
          {undoable && (
            <>
              <span role="status">{t('title.shelf.put', { save: describe(undoable) })}</span>
              <Button tone="honey" onPress={() => shelf.restore(undoable.id)}>
                {t('title.shelf.undo')}
              </Button>
            </>
          )}
          <Button onPress={() => setOpen(true)}>
            <Sign name="clock" />
            {t('title.shelf.open', { count: saves.length })}
          </Button>
        </div>
      )}
      {isOpen && <RecentlyDeleted shelf={shelf} onClose={() => setOpen(false)} />}
    </>
  );
}
