import '../book/book.css';
import './annual.css';
import { useState } from 'react';
import { leave } from '#shared/contracts/activity.ts';
import { annualView, type AnnualView } from '#shared/contracts/annual.ts';
import { CHAPTERS_OF_A_YEAR, type YearChapter } from '#shared/domain/annual.ts';
import { isEnabled } from '#shared/protocol/offer.ts';
import type { Screen } from '../../app/screen.ts';
import { send, useView } from '../../client/index.ts';
import { useIntent } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { at, Backdrop, Button, Layer, OfferButton, Sign, spriteUrl } from '../../ui/index.ts';
import { Forage } from './Forage.tsx';
import { Goals } from './Goals.tsx';
import { Hives } from './Hives.tsx';
import { Lessons } from './Lessons.tsx';

const SPREADS = { hives: Hives, forage: Forage, lessons: Lessons, goals: Goals };

function isWritten({ hives, observations, lessons, goals, ownGoal }: AnnualView, chapter: YearChapter): boolean {
  const choices = { hives, forage: observations, lessons, goals }[chapter];
  return choices.length === 0 || choices.some(({ chosen }) => chosen) || (chapter === 'goals' && ownGoal.words !== '');
}

function Overlay() {
  const annual = useView(annualView);
  const [page, setPage] = useState(0);
  const turn = (by: number) => setPage((page + by + CHAPTERS_OF_A_YEAR.length) % CHAPTERS_OF_A_YEAR.length);
  useIntent('useThird', () => turn(-1), { label: t('book.back') });
  if (!annual) return null;
  const chapter = CHAPTERS_OF_A_YEAR[page]!;
  const Spread = SPREADS[chapter];
  const hasOtherYears = isEnabled(annual.earlier) || isEnabled(annual.later);
  return (
    <Backdrop label={t('annual.title')}>
      <Layer picture="winter/journal" />
      <div key={`${chapter} ${annual.year}`} className="book-spread annual ui-lettered">
        <Spread annual={annual} />
      </div>
      <nav className="book-tabs ui-lettered" style={at(88, 25, 420, 21)}>
        {CHAPTERS_OF_A_YEAR.map((id, i) => (
          <Button
            key={id}
            tone="bare"
            className="book-tab annual-tab"
            aria-current={id === chapter || undefined}
            onPress={() => setPage(i)}
          >
            {t(`annual.chapter.${id}`)}
            {annual.sign && isWritten(annual, id) && <img src={spriteUrl('journal/tick')} alt="" />}
          </Button>
        ))}
      </nav>
      <header className="annual-heading ui-lettered" style={at(88, 56, 256, 17)}>
        <h1>{t('annual.heading', { year: annual.year })}</h1>
        {hasOtherYears &&
          (['earlier', 'later'] as const).map((way) => (
            <OfferButton
              key={way}
              offer={annual[way]}
              tone="bare"
              intent={way === 'earlier' ? 'fewer' : 'more'}
              aria-label={t(annual[way].label)}
            >
              <Sign name={way === 'earlier' ? 'left' : 'right'} />
            </OfferButton>
          ))}
      </header>
      <Button
        intent="useSecond"
        tone={annual.sign && chapter !== 'goals' && isWritten(annual, chapter) ? 'honey' : 'wood'}
        className="annual-next"
        onPress={() => turn(1)}
      >
        {t('annual.next')}
      </Button>
      <Button intent="back" className="book-close" onPress={() => send(leave({}))}>
        {t('annual.close')}
      </Button>
    </Backdrop>
  );
}

export const screen: Screen = { Overlay };
