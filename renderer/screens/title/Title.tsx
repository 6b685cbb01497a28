import { useEffect, useState } from 'react';
import type { Message } from '#shared/protocol/message.ts';
import type { SlotSummary } from '#shared/protocol/saves.ts';
import type { Result } from '#shared/protocol/wire.ts';
import { session, useSession } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { Button, Panel, Sign, toastFailure } from '../../ui/index.ts';
import { Backups } from './Backups.tsx';
import { SavedGames } from './SavedGames.tsx';
import { TitleScene } from './TitleScene.tsx';

export function Title() {
  const { problem } = useSession();
  const [saves, setSaves] = useState<Result<SlotSummary[]>>();
  const [listing, setListing] = useState(false);
  const [damaged, setDamaged] = useState<{ slot: string; reason: Message }>();

  const list = (): Promise<void> => session.listSaves().then(setSaves);
  useEffect(() => void list(), []);

  const play = async (slot: string): Promise<void> => {
    const result = await session.continueSlot(slot);
    if (!result.ok) setDamaged({ slot, reason: result.reason });
  };

  const slots = saves?.ok ? saves.value : [];
  const unlisted = saves?.ok === false ? saves.reason : undefined;
  const [latest] = slots;
  const refusal = latest ? undefined : t(unlisted ?? 'title.noSaves');
  const trouble = problem ?? unlisted;
  return (
    <TitleScene>
      {saves && (
        <nav className="title-menu">
          <Button onPress={() => toastFailure(session.newGame())}>
            <Sign name="hive" />
            {t('title.newGame')}
          </Button>
          <Button autoFocus={!!latest} refusal={refusal} onPress={() => latest && play(latest.id)}>
            <Sign name="sun" />
            {t('title.continue')}
          </Button>
          <Button refusal={refusal} onPress={() => setListing(true)}>
            <Sign name="save" />
            {t('title.savedGames')}
          </Button>
          <Button onPress={() => toastFailure(session.loadFromFile())}>
            <Sign name="bag" />
            {t('title.loadFromFile')}
          </Button>
          <Button onPress={() => toastFailure(session.quit())}>
            <Sign name="moon" />
            {t('title.quit')}
          </Button>
        </nav>
      )}
      {trouble && (
        <Panel kind="paper" className="title-problem" role="alert">
          <Sign name="warning" />
          {t(trouble)}
        </Panel>
      )}
      {listing && <SavedGames slots={slots} onPlay={play} onChange={list} onClose={() => setListing(false)} />}
      {damaged && <Backups {...damaged} onClose={() => setDamaged(undefined)} />}
    </TitleScene>
  );
}
