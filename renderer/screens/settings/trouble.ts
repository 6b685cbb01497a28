import { useEffect } from 'react';
import { useSession } from '../../client/index.ts';
import { useFileTrouble } from '../../settings/keeping.ts';
import { toast } from '../../ui/index.ts';

/** Says once what is wrong with the settings file. It waits for the first screen, whose arrival clears all notices. */
export function useTroubleNotice(): void {
  const trouble = useFileTrouble((state) => state.trouble);
  const connected = useSession().phase !== 'connecting';
  useEffect(() => {
    if (trouble && connected) toast({ tone: 'bad', text: trouble });
  }, [trouble, connected]);
}
