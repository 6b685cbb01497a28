// The process that the kill test kills. It saves the files of a folder in turn, for ever, and says when each is done.
import { readFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { writeBackup } from '#electron/storage/backups.ts';
import { clearUnfinished } from '#electron/storage/data-folder.ts';
import { writeSlot } from '#electron/storage/slots.ts';

const [dataDir, sources, ...numbers] = process.argv.slice(2);
const [count, first] = numbers.map(Number);
const saves = Array.from({ length: count }, (_, i) => readFileSync(join(sources, `${i}`)));

clearUnfinished(dataDir);
writeSync(1, `${first - 1}\n`);
for (let turn = first; ; turn++) {
  writeSlot(dataDir, 'a', saves[turn % count]);
  writeSync(1, `${turn}\n`);
  writeBackup(dataDir, 'a', turn % count, saves[turn % count]);
}
