import type { Notice } from '#shared/contracts/notices.ts';
import type { Message } from '#shared/protocol/message.ts';

type News = Notice & { day: number };

/** After this many days, what was only a remark is not worth reading. */
const FRESH_DAYS = 7;
const WEIGHT = { bad: 3, warning: 2, good: 1, info: 0 };

const hiveIn = ({ text }: News) => text.values?.['hive'] as Message | undefined;
const apartFromHive = ({ text: { key, values } }: News): string => JSON.stringify([key, { ...values, hive: null }]);

/** Bad news first, and otherwise the latest. What is said of several hives is said once, and `also` names the others. */
export function inReadingOrder(news: News[], today: number): (News & { also: Message[] })[] {
  const ordered = news
    .filter(({ tone, day }) => tone !== 'info' || today - day <= FRESH_DAYS)
    .toSorted(
      (one, other) =>
        Number(other.tone === 'bad') - Number(one.tone === 'bad') ||
        other.day - one.day ||
        WEIGHT[other.tone] - WEIGHT[one.tone],
    );
  return [...new Set(ordered.map(apartFromHive))].map((words) => {
    const [first, ...others] = ordered.filter((one) => apartFromHive(one) === words);
    return { ...first!, also: others.flatMap((other) => hiveIn(other) ?? []) };
  });
}
