import { SAVE_EXTENSION, type SaveFile } from '#shared/protocol/save-files.ts';

// Electron and the browsers both answer these elements with the system's own dialogs, so the window never names a path.

/** Null if the player closes the dialog. It must be called from a click or a key press. */
export function chooseSaveFile(): Promise<File | null> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: SAVE_EXTENSION });
  return new Promise((resolve) => {
    input.addEventListener('change', () => resolve(input.files?.[0] ?? null));
    input.addEventListener('cancel', () => resolve(null));
    input.click();
  });
}

export function download({ name, bytes }: SaveFile): void {
  const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
