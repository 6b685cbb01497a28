import { message } from '#shared/protocol/message.ts';
import type { SaveData } from '#shared/protocol/saves.ts';
import { damaged, SaveError } from './error.ts';
import type { Migration } from './migrations/index.ts';

export function migrate(save: SaveData, migrations: readonly Migration[]): SaveData {
  const { formatVersion, seed } = save;
  const newest = migrations.length + 1;
  if (!Number.isInteger(formatVersion) || formatVersion < 1) throw damaged(`there is no format ${formatVersion}`);
  if (formatVersion > newest) {
    throw new SaveError(
      message('load.tooNew', { formatVersion, newest }),
      `The save is from a newer version of the game (format ${formatVersion}; this one reads up to ${newest})`,
    );
  }
  return migrations.slice(formatVersion - 1).reduce((older, migration) => {
    try {
      return { ...migration(older), seed, formatVersion: older.formatVersion + 1 };
    } catch {
      throw damaged(`it is not a whole format ${older.formatVersion} save`);
    }
  }, save);
}
