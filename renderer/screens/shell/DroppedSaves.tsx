import './shell.css';
import { useState } from 'react';
import { isSaveName, SAVE_EXTENSION } from '#shared/protocol/save-files.ts';
import { session, useSession } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { toast, toastFailure } from '../../ui/index.ts';
import { DropHint } from './DropHint.tsx';
import { useDropping } from './dropping.ts';
import { OpenQuestion } from './OpenQuestion.tsx';

const refuse = (text: string): void => toast({ tone: 'bad', text });

const open = (file: File): void => void toastFailure(session.importFile(file));

/** Takes a save that is dropped anywhere on the window. */
export function DroppedSaves() {
  const { phase } = useSession();
  const [asked, setAsked] = useState<File>();
  const held = useDropping(([file, ...more]) => {
    if (!file) return;
    if (more.length > 0) return refuse(t('shell.drop.several', { count: more.length + 1 }));
    if (!isSaveName(file.name))
      return refuse(t('shell.drop.wrongKind', { name: file.name, extension: SAVE_EXTENSION }));
    if (phase === 'playing' || phase === 'recovering') setAsked(file);
    else open(file);
  });
  return (
    <>
      {held > 0 && phase !== 'ended' && <DropHint several={held > 1} />}
      {asked && <OpenQuestion name={asked.name} onOpen={() => open(asked)} onClose={() => setAsked(undefined)} />}
    </>
  );
}
