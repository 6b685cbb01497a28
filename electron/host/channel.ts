/** The one IPC channel between Electron's main process and its window. */
export const CHANNEL = 'smoke-and-honey';
