export { decisionsIn, isOnOffer } from './decisions.ts';
export type { Act } from './deeds.ts';
export { actSchema } from './entries.ts';
export { isSaved, lastChance } from './last-chance.ts';
export { idsIn, layoutOf, layoutSchema, nestFrom } from './nest-edits.ts';
export { isReadable, lifeOf } from './reading.ts';
export { recordSchema, type ColonyRecord } from './record.ts';
export { newRecord, recordLife, withDay } from './recording.ts';
export { horizonOf, rerun } from './rerun.ts';
