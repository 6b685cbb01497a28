import type { Notice } from '#shared/contracts/notices.ts';

/** After this many days, what was only a remark is not worth reading. */
const FRESH_DAYS = 7;

/** Bad news first, and otherwise the latest. */
export const inReadingOrder = <News extends Pick<Notice, 'tone'> & { day: number }>(
  news: News[],
  today: number,
): News[] =>
  news
    .filter(({ tone, day }) => tone !== 'info' || today - day <= FRESH_DAYS)
    .toSorted((one, other) => Number(other.tone === 'bad') - Number(one.tone === 'bad') || other.day - one.day);
