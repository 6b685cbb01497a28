export const XP = {
  logEntry: 3,
  /** Once a day. Talk with anyone else earns only friendship. */
  talkToBob: 2,
  installColony: 25,
  /** These two are given once a hive a week, so that opening a hive more often than is good for it earns nothing. */
  inspect: 10,
  spotQueen: 15,
  /** For each question called rightly, and for each rightly left open. These too are given once a hive a week. */
  call: 3,
  honestDoubt: 1,
  /** Once a dead colony: for naming a cause, and more if it is the right one. */
  postmortem: 4,
  rightCause: 6,
  extractPound: 1,
  sellJar: 1,
} as const;

export const MOST_STANDING = 1000;

/** The town takes note of the first few jars each week, so that Standing comes from turning up and not from volume. */
export const JARS_EARNING_STANDING = 5;

/** How many jars Frank takes in a week, from so much friendship with him. */
export const FRANKS_LIMITS = [
  { friendship: 0, jars: 10 },
  { friendship: 24, jars: 20 },
  { friendship: 64, jars: 40 },
] as const;

export const STANDING_TIERS = [
  { id: 'newcomer', from: 0, bonusPercent: 0 },
  { id: 'known', from: 100, bonusPercent: 2 },
  { id: 'trusted', from: 250, bonusPercent: 5 },
  { id: 'respected', from: 500, bonusPercent: 10 },
  { id: 'beloved', from: 750, bonusPercent: 15 },
] as const;
