import { app, Menu, type BrowserWindow, type MenuItemConstructorOptions as Item } from 'electron';
import { message } from '#shared/protocol/message.ts';
import type { MenuChoice } from '#shared/protocol/shell-news.ts';
import type { Host } from '../host/host.ts';
import { chooseSave } from './dialogs.ts';
import { bringForward } from './presence.ts';
import { inLanguage } from './wording.ts';

const LINE: Item = { type: 'separator' };

function macMenu(window: BrowserWindow, host: Host): Item[] {
  const { language } = host.settings.now();
  // A lone ampersand marks a mnemonic, and is dropped from the label.
  const title = app.getName().replaceAll('&', '&&');
  const label = (name: string): string => inLanguage(language, message(`shell.menu.${name}`, { name: title }));
  // Electron labels its roles in English, whatever the system's language.
  const role = (name: NonNullable<Item['role']>): Item => ({ role: name, label: label(name) });
  const inPage = (choice: MenuChoice, more?: Item): Item => ({
    ...more,
    label: label(choice),
    click() {
      bringForward(window);
      host.tell({ is: 'menu', choice });
    },
  });
  async function open(): Promise<void> {
    bringForward(window);
    const file = await chooseSave(window, language);
    if (file) host.offerFile(file);
  }
  return [
    {
      label: title,
      submenu: [
        role('about'),
        LINE,
        inPage('settings', { accelerator: 'Command+,' }),
        LINE,
        role('services'),
        LINE,
        role('hide'),
        role('hideOthers'),
        role('unhide'),
        LINE,
        role('quit'),
      ],
    },
    {
      label: label('file'),
      submenu: [
        { label: label('open'), accelerator: 'Command+O', click: () => void open() },
        inPage('save', { accelerator: 'Command+S', enabled: host.isPlaying() }),
        LINE,
        role('close'),
      ],
    },
    {
      label: label('edit'),
      submenu: [role('undo'), role('redo'), LINE, role('cut'), role('copy'), role('paste'), role('selectAll')],
    },
    { label: label('view'), submenu: [role('togglefullscreen')] },
    { ...role('window'), submenu: [role('minimize'), role('zoom'), LINE, role('front')] },
    { ...role('help'), submenu: [inPage('report')] },
  ];
}

/** macOS has no copy, paste or Cmd+Q without a menu. Elsewhere the default one can reload the page, and takes Alt. */
export function keepMenu(window: BrowserWindow, host: Host): void {
  if (process.platform !== 'darwin') return Menu.setApplicationMenu(null);
  const build = (): void => Menu.setApplicationMenu(Menu.buildFromTemplate(macMenu(window, host)));
  host.onPlaying(build);
  host.settings.onChange((now, before) => now.language !== before.language && build());
  build();
}
