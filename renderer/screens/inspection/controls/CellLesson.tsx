import { useState } from 'react';
import { cellJudged, type GuideView } from '#shared/contracts/guide.ts';
import type { Depth } from '#shared/domain/comb.ts';
import { useGameEvent } from '../../../client/index.ts';
import { centreOf } from '../../../comb/index.ts';
import { LessonCard } from '../../../guide/index.ts';
import { t } from '../../../text/index.ts';
import { Sign } from '../../../ui/index.ts';
import { combOrigin } from '../layout.ts';
import { useHandling } from '../store.ts';
import { placedAt } from './board.ts';
import { LookPicture } from './LookPicture.tsx';
import { lookName } from './looks.ts';

const onCell = (depth: Depth, cell: number) => placedAt(combOrigin(depth, true), centreOf(cell));

/** Bob beside the frame, with his ring and his tick or cross on the comb. */
export function CellLesson({ guide, depth }: { guide: GuideView; depth: Depth | undefined }) {
  const { move, cells } = guide;
  const steady = useHandling(({ bees }) => bees !== null);
  const sight = useHandling(({ loupe, aim }) => (loupe ? aim : null));
  const [judged, setJudged] = useState<{ cell: number; right: boolean; count: number }>();
  useGameEvent(cellJudged, ({ cell, right }) => setJudged((last) => ({ cell, right, count: (last?.count ?? 0) + 1 })));
  return (
    <>
      {depth && steady && move.kind === 'point' && move.ring !== null && (
        <div role="img" aria-label={t('lesson.ring')} className="lesson-ring" style={onCell(depth, move.ring)} />
      )}
      {depth && steady && sight && move.kind === 'point' && (
        <div className="lesson-sight" style={placedAt(combOrigin(depth, true), sight)} />
      )}
      {depth && judged && (
        <div
          key={judged.count}
          className="lesson-mark ui-timed"
          style={onCell(depth, judged.cell)}
          onAnimationEnd={() => setJudged(undefined)}
        >
          <Sign name={judged.right ? 'good' : 'bad'} />
        </div>
      )}
      <LessonCard guide={guide} at="inspection">
        {cells && (
          <ul aria-label={t('lesson.cells')} className="lesson-cells">
            {cells.map(({ look, found }) => (
              <li key={look} data-found={found} aria-current={move.kind === 'point' && move.look === look}>
                <LookPicture look={look} alt={lookName(look)} />
                {found && <Sign name="good" label={t('lesson.found')} />}
              </li>
            ))}
          </ul>
        )}
      </LessonCard>
    </>
  );
}
