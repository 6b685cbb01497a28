import './steps.css';
import type { JournalView, StepView } from '#shared/contracts/quests.ts';
import { GRAMS_A_POUND } from '#shared/domain/units.ts';
import { gramsAUnit, t } from '../../text/index.ts';
import { spriteUrl } from '../../ui/index.ts';
import { PRESSING_DAYS } from './tracked.ts';

export function Box({ mark }: { mark?: 'tick' | 'cross' | false }) {
  return (
    <span className="quest-box">
      <img src={spriteUrl('journal/box')} alt="" />
      {mark && <img src={spriteUrl(`journal/${mark}`)} alt={t(`journal.${mark}`)} />}
    </span>
  );
}

export const personFor = ({ want }: StepView) => (want && 'person' in want ? want.person : undefined);

interface StepProps {
  step: StepView;
  missed?: boolean;
  whereabouts?: JournalView['whereabouts'];
}

const inOwnUnit = (pounds: number): number => Math.round((10 * pounds * GRAMS_A_POUND) / gramsAUnit()) / 10;

const tallyOf = ({ have, need, weighed }: NonNullable<StepView['progress']>): string =>
  weighed ? t('journal.weight', { have: inOwnUnit(have), need: inOwnUnit(need) }) : t('journal.count', { have, need });

export function StepLine({ step, missed, whereabouts }: StepProps) {
  const { state, text, progress, want } = step;
  const sought = whereabouts?.find(({ person }) => person === personFor(step));
  return (
    <li className="quest-step" data-state={state}>
      <Box mark={state === 'done' ? 'tick' : missed && 'cross'} />
      <span className="quest-step-text">
        {t(text)}
        {want?.kind === 'ask' && !want.looked && <span className="ui-soft"> {t('journal.lookFirst')}</span>}
        {want?.kind === 'wait' && <span className="ui-soft"> {t('journal.until', { day: want.day })}</span>}
        {sought && (
          <span className="quest-where ui-soft">
            {sought.place ? t('people.now', { place: sought.place }) : t('people.away')}
          </span>
        )}
      </span>
      {progress && (
        <span key={progress.have} className="quest-count">
          {tallyOf(progress)}
        </span>
      )}
    </li>
  );
}

export function Due({ dueDay, today }: { dueDay: number; today: number }) {
  const left = dueDay - today;
  return (
    <span className={left <= PRESSING_DAYS ? 'quest-pressing' : 'ui-soft'}>{t('journal.due', { left, dueDay })}</span>
  );
}
