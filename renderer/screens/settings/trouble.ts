import { useEffect, useRef } from 'react';
import { useSession } from '../../client/index.ts';
import { useFileTrouble } from '../../settings/keeping.ts';
import { toast } from '../../ui/index.ts';

/** Says once, during play, what is wrong with the settings file. The title says it on a slip of its own. */
export function useTroubleNotice(): void {
  const trouble = useFileTrouble((state) => state.trouble);
  const { phase } = useSession();
  const told = useRef<typeof trouble>(null);
  useEffect(() => {
    if (!trouble || trouble === told.current || phase === 'connecting') return;
    told.current = trouble;
    if (phase !== 'title') toast({ tone: 'bad', text: trouble });
  }, [trouble, phase]);
}
