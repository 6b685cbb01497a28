import { session } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { toast, toastFailure } from '../../ui/index.ts';

export async function save(): Promise<void> {
  if (await toastFailure(session.save())) toast({ tone: 'good', text: t('pause.saved') });
}

export async function exportSave(): Promise<void> {
  const result = await session.exportSave();
  toast(
    result.ok
      ? { tone: 'good', text: t('pause.exported', { file: result.value }) }
      : { tone: 'bad', text: result.reason },
  );
}
