import type { Check, Findings } from '#shared/contracts/checks.ts';
import { message, type Message } from '#shared/protocol/message.ts';

type Lines = (Message | false)[] | undefined;

const MANY = { deadBees: 24, spots: 6, specks: 25 };

const FEW_SEAMS = 3;

const WORDS: Readonly<Record<Check, (findings: Findings) => Lines>> = {
  quick: ({ quick }) =>
    quick && [
      message('check.seams', { seams: quick.seams }),
      message(`check.topBox.${quick.topBox}`),
      quick.seams > 0 && message(`check.temper.${quick.temper}`),
      quick.light && message('check.light'),
    ],
  heft: ({ heft }) =>
    heft && [
      heft.grams > 0 ? message('check.weight', { grams: heft.grams }) : message('check.weightless'),
      heft.light && message('check.light'),
    ],
  listen: ({ listen }) =>
    listen && [
      message(`check.sound.${listen.sound}`),
      listen.sound !== 'silence' &&
        message(`check.cluster.${listen.height < 0.4 ? 'low' : listen.height < 0.72 ? 'middle' : 'high'}`),
    ],
  debris: ({ debris }) =>
    debris && [
      message('check.cappings', { lines: debris.lines.length }),
      message(debris.deadBees >= MANY.deadBees ? 'check.dead.many' : 'check.dead.few'),
      debris.spots >= MANY.spots && message('check.spotting'),
      debris.specks > 0 && message(debris.specks >= MANY.specks ? 'check.specks.many' : 'check.specks.few'),
    ],
};

export const isWorrying = ({ quick, heft, listen, debris }: Findings): boolean =>
  [
    quick && (quick.light || quick.topBox === 'full' || quick.seams < FEW_SEAMS),
    heft?.light,
    listen && ['silence', 'roar'].includes(listen.sound),
    debris && (debris.deadBees >= MANY.deadBees || debris.spots >= MANY.spots || debris.specks >= MANY.specks),
  ].some(Boolean);

export const wordsOf = (findings: Findings, check: Check): Message[] =>
  WORDS[check](findings)?.filter((line) => line !== false) ?? [];
