import { useState } from 'react';
import { t } from '../../text/index.ts';
import { Button } from '../../ui/index.ts';
import { SettingsScreen } from './SettingsScreen.tsx';

export function SettingsButton({ className }: { className?: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button className={className} onPress={() => setOpen(true)}>
        {t('settings.title')}
      </Button>
      {open && <SettingsScreen onClose={() => setOpen(false)} />}
    </>
  );
}
