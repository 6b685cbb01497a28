import { lazy, Suspense, useState } from 'react';
import { t } from '../../text/index.ts';
import { Button } from '../../ui/index.ts';

const Credits = lazy(() => import('./Credits.tsx'));

export function CreditsButton({ className }: { className: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button className={className} onPress={() => setOpen(true)}>
        {t('credits.title')}
      </Button>
      <Suspense>{open && <Credits onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
