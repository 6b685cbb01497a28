import { useEffect, useState } from 'react';
import { ELI } from '#shared/domain/keeper.ts';
import { tidyName } from '#shared/domain/names.ts';
import type { Message } from '#shared/protocol/message.ts';
import type { SlotSummary } from '#shared/protocol/saves.ts';
import type { Result } from '#shared/protocol/wire.ts';
import { session, useSession } from '../../client/index.ts';
import { useFileTrouble } from '../../settings/keeping.ts';
import { formatDay, t } from '../../text/index.ts';
import { Button, Likeness, Panel, Sign, toast, toastFailure } from '../../ui/index.ts';
import { NewGame } from '../creator/NewGame.tsx';
import { CreditsButton } from '../credits/CreditsButton.tsx';
import { ReportButton } from '../problems/Report.tsx';
import { SettingsButton } from '../settings/SettingsButton.tsx';
import { Backups } from './Backups.tsx';
import { CloudNews } from './CloudNews.tsx';
import { SavedGames } from './SavedGames.tsx';
import { TitleScene } from './TitleScene.tsx';

export function Title() {
  const { problem } = useSession();
  const fileTrouble = useFileTrouble((state) => state.trouble);
  const [saves, setSaves] = useState<Result<SlotSummary[]>>();
  const [listing, setListing] = useState(false);
  const [damaged, setDamaged] = useState<{ slot: string; reason: Message }>();
  const [creating, setCreating] = useState(false);
  const [keeper, setKeeper] = useState(ELI);

  const list = (): Promise<void> => session.listSaves().then(setSaves);
  useEffect(() => void list(), []);

  const play = async (slot: string): Promise<void> => {
    const result = await session.continueSlot(slot);
    if (result.ok) return;
    if (result.reason.key === 'saves.pastTheDemo') toast({ tone: 'info', text: result.reason });
    else setDamaged({ slot, reason: result.reason });
  };

  const slots = saves?.ok ? saves.value : [];
  const unlisted = saves?.ok === false ? saves.reason : undefined;
  const [latest] = slots;
  const refusal = latest ? undefined : t(unlisted ?? 'title.noSaves');
  const trouble = problem ?? unlisted ?? fileTrouble;
  if (creating) return <NewGame keeper={keeper} onChange={setKeeper} onBack={() => setCreating(false)} />;
  return (
    <TitleScene>
      {saves && (
        <nav className="ui-flowing title-menu">
          <Button onPress={() => setCreating(true)}>
            <Sign name="hive" />
            {t('title.newGame')}
          </Button>
          <Button autoFocus={!!latest} refusal={refusal} onPress={() => latest && play(latest.id)}>
            <Sign name="sun" />
            {t('title.continue')}
            {latest?.header && !latest.problem && !trouble && (
              <span className="ui-paper title-keeper" aria-hidden>
                <Likeness looks={latest.header.looks} expression="glad" className="save-face" />
                <bdi>{tidyName(latest.header.player)}</bdi>
                <span className="ui-small ui-soft">{formatDay(latest.header.day)}</span>
              </span>
            )}
          </Button>
          <Button refusal={refusal} onPress={() => setListing(true)}>
            <Sign name="save" />
            {t('title.savedGames')}
          </Button>
          <Button onPress={() => toastFailure(session.loadFromFile())}>
            <Sign name="bag" />
            {t('title.loadFromFile')}
          </Button>
          <Button onPress={() => toastFailure(session.practice())}>
            <Sign name="book" />
            {t('practice.title')}
          </Button>
          <Button onPress={() => toastFailure(session.quit())}>
            <Sign name="moon" />
            {t('title.quit')}
          </Button>
        </nav>
      )}
      {saves && <SettingsButton className="title-settings" />}
      {saves && <CreditsButton className="title-credits" />}
      {saves && <ReportButton brief className="title-report" />}
      {trouble && (
        <Panel kind="paper" className="title-problem" role="alert">
          <Sign name="warning" />
          {t(trouble)}
        </Panel>
      )}
      {saves && <CloudNews slots={slots} onPlay={play} />}
      {listing && <SavedGames slots={slots} onPlay={play} onChange={list} onClose={() => setListing(false)} />}
      {damaged && (
        <Backups
          key={damaged.slot}
          {...damaged}
          others={listing ? [] : slots}
          onPlay={play}
          onClose={() => setDamaged(undefined)}
        />
      )}
    </TitleScene>
  );
}
