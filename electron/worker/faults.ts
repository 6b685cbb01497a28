import { readFault, writeFault } from '../storage/recovery-files.ts';
import { decodeReport, encodeReport, type Fault } from '../storage/report-file.ts';
import type { Trail } from './trail.ts';

/** A tick that throws does so every second, and keeping a large game's scene is as dear as saving it. */
const MS_BETWEEN_ALIKE = 60_000;

/** Keeps each slot's last fault with the way to it, so that a report made many saves later can still show it. */
export function keepFaults(dataDir: string) {
  /** For the practice yard, and for a disk that cannot be written. */
  let last: { trail: Trail; fault: Fault } | null = null;

  function onDisk(slot: string | null): Fault | null {
    const bytes = slot === null ? null : readFault(dataDir, slot);
    try {
      return bytes && decodeReport(bytes).fault;
    } catch {
      return null;
    }
  }

  return {
    record(trail: Trail, slot: string | null, what: Pick<Fault, 'kind' | 'line' | 'error'>): void {
      const at = Date.now();
      if (last?.trail === trail && last.fault.error === what.error && at - last.fault.at < MS_BETWEEN_ALIKE) return;
      const fault = { ...what, at, scene: trail.scene() };
      last = { trail, fault };
      if (slot !== null) writeFault(dataDir, slot, encodeReport({ note: '', versions: {}, scene: null, fault }));
    },
    of: (trail: Trail | null, slot: string | null): Fault | null => (last?.trail === trail ? last.fault : onDisk(slot)),
  };
}
