import { dialog, type BrowserWindow, type DownloadItem } from 'electron';
import { message, type Message } from '#shared/protocol/message.ts';
import { SAVE_EXTENSION } from '#shared/protocol/save-files.ts';
import { inLanguage, type Language } from './wording.ts';

export async function confirmQuitUnsaved(window: BrowserWindow, language: Language, reason: Message): Promise<boolean> {
  const text = (key: string): string => inLanguage(language, message(key));
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: text('saves.quitUnsaved.question'),
    detail: inLanguage(language, reason),
    buttons: [text('saves.quitUnsaved.stay'), text('saves.quitUnsaved.quit')],
    defaultId: 0,
    cancelId: 0,
  });
  return response === 1;
}

/** An exported save is a download, for which Electron shows the system's save dialog. */
export function watchExport(window: BrowserWindow, language: Language, item: DownloadItem): void {
  const text = (key: string): string => inLanguage(language, message(key));
  item.setSaveDialogOptions({
    defaultPath: item.getFilename(),
    filters: [{ name: text('saves.fileKind'), extensions: [SAVE_EXTENSION.slice(1)] }],
  });
  item.once('done', (_event, state) => {
    if (state === 'interrupted')
      void dialog.showMessageBox(window, { type: 'error', message: text('saves.exportFailed') });
  });
}
