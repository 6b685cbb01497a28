import './shell.css';
import { useEffect } from 'react';
import { session, useClockHold, useShellNews } from '../../client/index.ts';
import { save } from '../pause/saving.ts';
import { Report } from '../problems/Report.tsx';
import { SettingsScreen } from '../settings/SettingsScreen.tsx';
import { OpenQuestion } from './OpenQuestion.tsx';

const done = (): void => useShellNews.setState({ waiting: null });

function Settings() {
  useClockHold();
  return <SettingsScreen onClose={done} />;
}

/** Does what was chosen in the Mac's menu, and asks about a save that was double-clicked during a game. */
export function FromShell() {
  const waiting = useShellNews((state) => state.waiting);
  useEffect(
    () =>
      useShellNews.subscribe(({ waiting: news }, before) => {
        if (news?.is !== 'menu' || news.choice !== 'save') return;
        // Saving leaves open whatever was open.
        useShellNews.setState(before);
        void save();
      }),
    [],
  );
  // The worker itself says why a file would not open.
  if (waiting?.is === 'offer')
    return <OpenQuestion name={waiting.name} onOpen={() => session.openOffered(waiting.offer)} onClose={done} />;
  if (waiting?.choice === 'report') return <Report onClose={done} />;
  return waiting?.choice === 'settings' && <Settings />;
}
