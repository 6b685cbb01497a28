import { createWriteStream, lstatSync, readdirSync, readlinkSync } from 'node:fs';
import { join, posix } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { ZipFile } from 'yazl';

/** A Mac framework is held together by symlinks, and its signature breaks if they become copies. */
function addFolder(zip: ZipFile, folder: string, inZip: string): void {
  for (const name of readdirSync(folder).toSorted()) {
    const [path, entry] = [join(folder, name), posix.join(inZip, name)];
    const stats = lstatSync(path);
    if (stats.isSymbolicLink()) {
      zip.addBuffer(Buffer.from(readlinkSync(path)), entry, { mode: stats.mode, compress: false });
    } else if (stats.isDirectory()) {
      zip.addEmptyDirectory(entry);
      addFolder(zip, path, entry);
    } else zip.addFile(path, entry);
  }
}

interface Contents {
  folder: string;
  /** The folder's name in the zip. Its files are at the top unless this is given. */
  under?: string;
  /** More files for the top of the zip, by name. */
  texts?: Record<string, string>;
}

/** Keeps executable bits and symlinks. */
export async function writeZip(file: string, { folder, under = '', texts = {} }: Contents): Promise<void> {
  const zip = new ZipFile();
  addFolder(zip, folder, under);
  for (const [name, text] of Object.entries(texts)) zip.addBuffer(Buffer.from(text), name);
  zip.end();
  await pipeline(zip.outputStream, createWriteStream(file));
}
