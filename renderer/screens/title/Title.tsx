import { useEffect, useState } from 'react';
import type { Message } from '#shared/protocol/message.ts';
import type { SlotSummary } from '#shared/protocol/saves.ts';
import { session, useSession } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { Button, Panel, Sign, toastFailure } from '../../ui/index.ts';
import { Backups } from './Backups.tsx';
import { SavedGames } from './SavedGames.tsx';
import { TitleScene } from './TitleScene.tsx';

export function Title() {
  const { problem } = useSession();
  const [slots, setSlots] = useState<SlotSummary[]>();
  const [listing, setListing] = useState(false);
  const [damaged, setDamaged] = useState<{ slot: string; reason: Message }>();
  const [unlisted, setUnlisted] = useState<Message>();

  const list = async (): Promise<void> => {
    const result = await session.listSaves();
    setSlots(result.ok ? result.value : []);
    setUnlisted(result.ok ? undefined : result.reason);
  };
  useEffect(() => void list(), []);

  const play = async (slot: string): Promise<void> => {
    const result = await session.continueSlot(slot);
    if (!result.ok) setDamaged({ slot, reason: result.reason });
  };

  const latest = slots?.[0];
  const refusal = latest ? undefined : t(unlisted ?? 'title.noSaves');
  const trouble = problem ?? unlisted;
  return (
    <TitleScene>
      {slots && (
        <nav className="title-menu">
          <Button onPress={() => toastFailure(session.newGame())}>{t('title.newGame')}</Button>
          <Button autoFocus={!!latest} refusal={refusal} onPress={() => latest && play(latest.id)}>
            {t('title.continue')}
          </Button>
          <Button refusal={refusal} onPress={() => setListing(true)}>
            {t('title.savedGames')}
          </Button>
          <Button onPress={() => toastFailure(session.loadFromFile())}>{t('title.loadFromFile')}</Button>
          <Button onPress={() => toastFailure(session.quit())}>{t('title.quit')}</Button>
        </nav>
      )}
      {trouble && (
        <Panel kind="paper" className="title-problem" role="alert">
          <Sign name="warning" />
          {t(trouble)}
        </Panel>
      )}
      {listing && slots && <SavedGames slots={slots} onPlay={play} onChange={list} onClose={() => setListing(false)} />}
      {damaged && <Backups {...damaged} onClose={() => setDamaged(undefined)} />}
    </TitleScene>
  );
}
