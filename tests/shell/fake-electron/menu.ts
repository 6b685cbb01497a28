import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { MenuItemConstructorOptions as Item } from 'electron';
import { ROOT } from '../../support/e2e-build.ts';
import { must } from './strict.ts';

const TYPES = readFileSync(join(ROOT, 'node_modules/electron/electron.d.ts'), 'utf8');
const ROLES = TYPES.match(/interface MenuItemConstructorOptions [^]*?role\?: \((.*)\)/)![1];

/** A menu as macOS shows it: by the labels of its titles and items, which have lost their mnemonics. */
export function buildMenu(template: Item[]): Record<string, Record<string, Item>> {
  function shown({ label, role, accelerator }: Item): string {
    must(label, 'a role with no label is worded in English');
    must(!role || ROLES.includes(`'${role}'`), `there is no role "${role}"`);
    must(!accelerator || /^((Command|Control|Alt|Shift)\+)+.$/.test(accelerator), `"${accelerator}" is no shortcut`);
    return label!.replaceAll(/&(.)/g, '$1');
  }
  const items = ({ submenu }: Item) => (submenu as Item[]).filter(({ type }) => type !== 'separator');
  return Object.fromEntries(
    template.map((title) => [shown(title), Object.fromEntries(items(title).map((item) => [shown(item), item]))]),
  );
}
