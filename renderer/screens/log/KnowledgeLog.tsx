import './log.css';
import { useEffect } from 'react';
import { entryLearned, logView } from '#shared/contracts/knowledge.ts';
import { CHAPTER_IDS, CHAPTERS, chapterOf, type Chapter } from '#shared/domain/knowledge.ts';
import { useClockHold, useGameEvent, useView } from '../../client/index.ts';
import { useIntent } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { at, Backdrop, Button, FullScreen, Layer } from '../../ui/index.ts';
import { ChapterSpread, EntrySpread, Flyleaf } from './Spreads.tsx';
import { turnTo, useLog, type Page } from './store.ts';

const isChapter = (page: Page): page is Chapter => page in CHAPTERS;
const close = (): void => turnTo(null);

function Opened({ page }: { page: Page }) {
  const log = useView(logView);
  useClockHold();
  useIntent('log', close);
  if (!log) return null;
  const pages: Page[] = [
    'flyleaf',
    ...CHAPTER_IDS.flatMap((chapter) => [chapter, ...CHAPTERS[chapter].filter((entry) => log.found.includes(entry))]),
  ];
  const turn = (by: number) => turnTo(pages.at((pages.indexOf(page) + by) % pages.length)!);
  const nextNew = log.unread.find((entry) => entry !== page);
  const up = page === 'flyleaf' ? null : isChapter(page) ? 'flyleaf' : chapterOf(page);
  return (
    <Backdrop label={t('keeper.fieldNotes')}>
      <Layer picture="log/desk" />
      <div key={page} className="log-spread ui-lettered">
        {page === 'flyleaf' ? (
          <Flyleaf log={log} />
        ) : isChapter(page) ? (
          <ChapterSpread chapter={page} log={log} />
        ) : (
          <EntrySpread entry={page} log={log} />
        )}
      </div>
      <nav className="log-ways" style={at(76, 353, 596)} aria-label={t('book.pages')}>
        <Button intent="useSecond" onPress={() => turn(1)}>
          {t('log.on')}
        </Button>
        <Button intent="useThird" className="log-back" onPress={() => turn(-1)}>
          {t('log.back')}
        </Button>
        {up && (
          <Button intent="check" onPress={() => turnTo(up)}>
            {t(up === 'flyleaf' ? 'log.contents' : `log.chapter.${up}`)}
          </Button>
        )}
        {nextNew && (
          <Button intent="notes" tone="honey" onPress={() => turnTo(nextNew)}>
            {t('log.nextNew')}
          </Button>
        )}
        <Button intent="back" onPress={close}>
          {t('log.close')}
        </Button>
      </nav>
    </Backdrop>
  );
}

/** The keeper's own book. It opens over whatever they are doing, and gives it back as it was. */
export function KnowledgeLog() {
  const { page } = useLog();
  useGameEvent(entryLearned, ({ entry }) => useLog.setState(({ fresh }) => ({ fresh: [...fresh, entry] })));
  useEffect(() => () => useLog.setState(useLog.getInitialState()), []);
  if (!page) return null;
  return (
    <FullScreen label={t('keeper.fieldNotes')} className="log" onClose={close}>
      <Opened page={page} />
    </FullScreen>
  );
}
