import { basename, extname, join } from 'node:path';
import { app, dialog, type BrowserWindow, type DownloadItem } from 'electron';
import { message, type Message } from '#shared/protocol/message.ts';
import { isSaveName, SAVE_EXTENSION } from '#shared/protocol/save-files.ts';
import type { Launch } from '../host/launch.ts';
import { Failure } from '../storage/failure.ts';
import { readSettings } from '../storage/settings-file.ts';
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

/** For after `ready`: until then Linux shows no dialog, and the system's language is not known. */
export function explainNoStart({ dataDir, file }: Launch, error: unknown): void {
  const language = readSettings(dataDir).values.language ?? (app.getLocale().startsWith('es') ? 'es' : 'en');
  if (!(error instanceof Failure)) return dialog.showErrorBox(app.getName(), String(error));
  const lines = [error.reason];
  if (file && error.reason.key === 'saves.folderLocked')
    lines.push(message('shell.dropInstead', { file: basename(file) }));
  dialog.showErrorBox(app.getName(), lines.map((line) => inLanguage(language, line)).join('\n\n'));
}

export const explainCrashes = (window: BrowserWindow, language: Language): Promise<unknown> =>
  dialog.showMessageBox(window, { type: 'error', message: inLanguage(language, message('saves.windowKeepsCrashing')) });

export async function chooseSave(window: BrowserWindow, language: Language): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    properties: ['openFile'],
    filters: [{ name: inLanguage(language, message('saves.fileKind')), extensions: [SAVE_EXTENSION.slice(1)] }],
  });
  return filePaths[0];
}

/** An exported save or a problem report is a download, for which Electron shows the system's save dialog. */
export function watchExport(window: BrowserWindow, language: Language, item: DownloadItem): void {
  const text = (key: string): string => inLanguage(language, message(key));
  const name = item.getFilename();
  const kind = {
    name: text(isSaveName(name) ? 'saves.fileKind' : 'saves.reportKind'),
    extensions: [extname(name).slice(1)],
  };
  item.setSaveDialogOptions({ defaultPath: join(app.getPath('downloads'), name), filters: [kind] });
  item.once('done', (_event, state) => {
    if (state === 'interrupted')
      void dialog.showMessageBox(window, { type: 'error', message: text('saves.exportFailed') });
  });
}
