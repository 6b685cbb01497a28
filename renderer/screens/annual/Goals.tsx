import { writeGoal, type AnnualView, type Choice } from '#shared/contracts/annual.ts';
import { GOAL_PICTURES, LONGEST_GOAL, MOST_GOALS } from '#shared/domain/annual.ts';
import { send } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { ItemIcon, KeeperPortrait, OfferButton, spriteUrl } from '../../ui/index.ts';
import { Box } from '../journal/Steps.tsx';
import { LEFT_PAGE, RIGHT_PAGE } from './pages.ts';
import { Pick } from './Pick.tsx';
import { WritingLine } from './WritingLine.tsx';

const isChosen = ({ chosen }: Choice): boolean => chosen;

/** What was chosen on the other pages. */
function Recap({ annual: { hives, observations, lessons } }: { annual: AnnualView }) {
  const [best, observation, lesson] = [hives.find(isChosen), observations.find(isChosen), lessons.find(isChosen)];
  return (
    <div className="annual-slip annual-recap">
      <img className="annual-tape" src={spriteUrl('journal/tape')} alt="" />
      {best && <p>{t('annual.recap.best', { hive: best.name })}</p>}
      {observation && <p>{t(observation.text)}</p>}
      {lesson && <p>{t('annual.recap.lesson', { lesson: t(`annual.lesson.${lesson.id}`) })}</p>}
    </div>
  );
}

export function Goals({ annual }: { annual: AnnualView }) {
  const { goals, ownGoal, xp, sign, signedDay, year } = annual;
  return (
    <>
      <div className="annual-page" style={LEFT_PAGE}>
        <h2>{sign ? t('annual.ask.goals', { most: MOST_GOALS }) : t('annual.chapter.goals')}</h2>
        {goals.map((goal) => (
          <Pick key={goal.id} choice={goal} className="annual-goal">
            <Box mark={(sign ? goal.chosen : goal.done) && 'tick'} />
            <ItemIcon look={{ item: GOAL_PICTURES[goal.id] }} />
            <span>{t(goal.text)}</span>
            {!sign && goal.progress && <span className="ui-soft">{t('journal.count', goal.progress)}</span>}
          </Pick>
        ))}
        {!sign && ownGoal.words && (
          <div className="annual-goal" data-chosen>
            <Box mark={ownGoal.done && 'tick'} />
            <span dir="auto">{ownGoal.words}</span>
          </div>
        )}
        {ownGoal.tick && <OfferButton offer={ownGoal.tick} />}
        {!sign && <p className="ui-soft">{t('annual.worth.signed', xp)}</p>}
      </div>
      <div className="annual-page" style={RIGHT_PAGE}>
        {sign && (
          <>
            <h2>{t('annual.own')}</h2>
            <WritingLine
              label={t('annual.own.field')}
              hint={t('annual.own.empty')}
              words={ownGoal.words}
              longest={LONGEST_GOAL}
              rows={3}
              onWritten={(words) => send(writeGoal({ words }))}
            />
          </>
        )}
        {sign ? <p className="ui-soft">{t('annual.worth', xp)}</p> : <Recap annual={annual} />}
        <div className="annual-signing">
          <KeeperPortrait expression={sign ? 'plain' : 'glad'} />
          {sign && <OfferButton offer={sign} tone="honey" />}
          {signedDay !== null && (
            <>
              <p>
                <span className="annual-signature">{t('annual.signature')}</span>
                <span className="ui-soft">{t('annual.signedOn', { day: signedDay, year })}</span>
              </p>
              <img className="annual-seal" src={spriteUrl('journal/seal')} alt="" />
            </>
          )}
        </div>
        {sign && <img className="annual-border" src={spriteUrl('books/frontispiece')} alt="" />}
      </div>
    </>
  );
}
