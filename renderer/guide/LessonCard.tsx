import './guide.css';
import './pointers.css';
import type { ReactNode } from 'react';
import type { GuideView } from '#shared/contracts/guide.ts';
import { t } from '../text/index.ts';
import { OfferButton, Panel, Portrait } from '../ui/index.ts';
import { NextStep } from './NextStep.tsx';

interface Props {
  guide: GuideView;
  /** Where it is pinned: `world`, or an activity. */
  at: string;
  /** Stands in place of the count of lessons. */
  children?: ReactNode;
}

/** Bob's sentence or two, and the one thing to do about them. */
export function LessonCard({ guide: { title, done, verdict, says, expression, move, skip }, at, children }: Props) {
  const progress = t('lesson.progress', { done: done.filter(Boolean).length, all: done.length });
  return (
    <Panel kind="paper" role="region" aria-label={t('lesson.label')} className="lesson" data-at={at}>
      <header>
        <Portrait person="bob" expression={expression} />
        <div>
          <h2>{t(title)}</h2>
          {children ?? (
            <div role="img" aria-label={progress} className="lesson-pips">
              {done.map((one, i) => (
                <span key={i} data-done={one} />
              ))}
            </div>
          )}
        </div>
      </header>
      <div aria-live="polite">
        {verdict && (
          <p key={verdict.text.key} className="lesson-says" data-right={verdict.right}>
            {t(verdict.text)}
          </p>
        )}
        <p key={says.key} className="lesson-says">
          {t(says)}
        </p>
      </div>
      <NextStep move={move} />
      <OfferButton offer={skip} tone="bare" className="lesson-skip" excludeFromTabOrder preventFocusOnPress />
    </Panel>
  );
}
