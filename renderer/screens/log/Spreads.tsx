import { useEffect, useState } from 'react';
import { readEntry, type LogView } from '#shared/contracts/knowledge.ts';
import {
  CHAPTER_IDS,
  CHAPTERS,
  chapterOf,
  ENTRY_IDS,
  PLATE,
  type Chapter,
  type EntryId,
} from '#shared/domain/knowledge.ts';
import { send } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { at, Button, spriteUrl, Tailpiece } from '../../ui/index.ts';
import { KeeperPage } from '../creator/KeeperPage.tsx';
import { turnTo } from './store.ts';

const LEFT = at(84, 56, 264, 290);
const RIGHT = at(376, 56, 264, 290);

/** The icon that stands for each chapter in the contents. */
const EMBLEMS: Record<Chapter, string> = {
  equipment: 'complete-hive',
  brood: 'brood-frame',
  queens: 'queen-bee',
  forage: 'sunflower',
  disease: 'formic',
  sickness: 'hive-tool',
  harvest: 'honey-frame',
  crafts: 'pillar-candle',
};

const NewMark = () => <span className="log-new ui-small">{t('log.unread')}</span>;

function Plate({ entry, found }: { entry: EntryId; found: boolean }) {
  return (
    <img
      className="log-plate"
      style={{ ...at(0, 0, PLATE.width, PLATE.height), position: 'static' }}
      src={spriteUrl(`log/${found ? 'plates' : 'pencil'}/${entry}`)}
      alt={t(found ? `entry.${entry}.title` : 'log.sketch')}
    />
  );
}

/** In a caption, a digit before a no-break space is one of the plate's pins. */
const Caption = ({ entry }: { entry: EntryId }) => (
  <p className="log-caption">
    {t(`entry.${entry}.caption`)
      .split(/ (?=\d\u00a0)/)
      .map((part) => {
        const [, pin, words = part] = /^(\d)(\u00a0.*)/.exec(part) ?? [];
        return (
          <span key={part}>
            {pin && <span className="log-pin">{pin}</span>}
            {words}{' '}
          </span>
        );
      })}
  </p>
);

export function Flyleaf({ log }: { log: LogView }) {
  return (
    <>
      <div className="log-page log-flyleaf" style={LEFT}>
        <img className="log-frontispiece" src={spriteUrl('books/frontispiece')} alt="" />
        <KeeperPage />
        <p className="ui-soft">{t('log.written', { found: log.found.length, all: ENTRY_IDS.length })}</p>
      </div>
      <section className="log-page" style={RIGHT}>
        <h2>{t('log.contents')}</h2>
        {CHAPTER_IDS.map((chapter) => {
          const among = (entries: EntryId[]) => entries.filter((entry) => chapterOf(entry) === chapter).length;
          return (
            <Button key={chapter} tone="bare" className="log-line" onPress={() => turnTo(chapter)}>
              <img src={spriteUrl(`icons/${EMBLEMS[chapter]}`)} alt="" />
              {t(`log.chapter.${chapter}`)}
              {among(log.unread) > 0 && <NewMark />}
              <span className="log-tally ui-soft">
                {t('log.count', { found: among(log.found), all: CHAPTERS[chapter].length })}
              </span>
            </Button>
          );
        })}
      </section>
    </>
  );
}

export function ChapterSpread({ chapter, log }: { chapter: Chapter; log: LogView }) {
  const [chosen, choose] = useState<EntryId>(CHAPTERS[chapter][0]);
  const found = log.found.includes(chosen);
  return (
    <>
      <section className="log-page" style={LEFT}>
        <h2 className="log-garlanded">{t(`log.chapter.${chapter}`)}</h2>
        {CHAPTERS[chapter].map((entry, i) => (
          <Button
            key={entry}
            tone="bare"
            className={`log-line ${log.found.includes(entry) ? '' : 'log-pencil'}`}
            onFocus={() => choose(entry)}
            onPress={() => (log.found.includes(entry) ? turnTo(entry) : choose(entry))}
          >
            <span className="log-number">{i + 1}</span>
            {t(`entry.${entry}.title`)}
            {log.unread.includes(entry) && <NewMark />}
            {!log.found.includes(entry) && <span className="log-tally ui-small">{t('log.unfound')}</span>}
            {log.found.includes(entry) && (
              <img className="log-miniature" src={spriteUrl(`log/plates/${entry}`)} alt="" />
            )}
          </Button>
        ))}
      </section>
      <section className="log-page" style={RIGHT} aria-live="polite">
        <h3 className={found ? '' : 'log-pencil'}>{t(`entry.${chosen}.title`)}</h3>
        <Plate entry={chosen} found={found} />
        {found ? (
          <Caption entry={chosen} />
        ) : (
          <p className="log-note log-pencil">
            <span className="ui-small">{t('log.where')}</span>
            {t(`entry.${chosen}.hint`)}
          </p>
        )}
        <Tailpiece picture={`chapters/${chapter}`} rows={40} />
      </section>
    </>
  );
}

export function EntrySpread({ entry, log }: { entry: EntryId; log: LogView }) {
  const unread = log.unread.includes(entry);
  useEffect(() => {
    if (unread) void send(readEntry({ entry }));
  }, [entry, unread]);
  const chapter = chapterOf(entry);
  const entries: readonly EntryId[] = CHAPTERS[chapter];
  return (
    <>
      <section className="log-page" style={LEFT}>
        <h2>{t(`entry.${entry}.title`)}</h2>
        <Plate entry={entry} found />
        <Caption entry={entry} />
      </section>
      <article className="log-page log-reading" style={RIGHT}>
        <p className="log-folio ui-small ui-soft">
          {t('log.page', {
            chapter: t(`log.chapter.${chapter}`),
            number: entries.indexOf(entry) + 1,
            all: entries.length,
          })}
        </p>
        <p>{t(`entry.${entry}.text`)}</p>
        <p className="log-note">
          <span className="ui-small">{t('log.advice')}</span>
          {t(`entry.${entry}.advice`)}
        </p>
      </article>
    </>
  );
}
