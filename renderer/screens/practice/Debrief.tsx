import { Suspense, useState } from 'react';
import type { Lesson, OpenCase, PracticeView, TellingSign } from '#shared/contracts/practice.ts';
import { diagnosisOf } from '#shared/domain/practice.ts';
import { t } from '../../text/index.ts';
import { Button, OfferButton, Panel, Portrait, Sign } from '../../ui/index.ts';
import { Menu } from '../../ui/Menu.tsx';
import { FramePicture } from './FramePicture.tsx';
import { MonthCharts } from './MonthCharts.tsx';
import { ShareCode, Tally } from './parts.tsx';
import { Plate } from './PlateCard.tsx';
import { RemedyIcon } from './RemedyIcon.tsx';

const FACES = { right: 'glad', near: 'plain', wrong: 'worried' } as const;
const MARKS = {
  right: 'good',
  near: 'warning',
  wrong: 'bad',
  helped: 'good',
  needless: 'info',
  harmed: 'bad',
} as const;
const TIMES = ['visit', 'treated', 'alone'] as const;

function Signs({ lesson: { signs, kind } }: { lesson: Lesson }) {
  const [index, setIndex] = useState(0);
  const [time, setTime] = useState<keyof TellingSign['faces']>('visit');
  const sign = signs[index]!;
  const face = sign.faces[time];
  return (
    <div className="practice-page">
      <div className="practice-easel">
        <Suspense fallback={<div className="practice-gone" />}>
          {face ? (
            <FramePicture face={face} cells={sign.cells} label={`${t(sign.where)}: ${t(`practice.time.${time}`)}`} />
          ) : (
            <p className="practice-gone">{t('practice.frameGone')}</p>
          )}
        </Suspense>
      </div>
      <div className="practice-column">
        <div className="practice-times">
          {TIMES.map((each) => (
            <Button
              key={each}
              tone={each === time ? 'honey' : 'wood'}
              aria-pressed={each === time}
              onPress={() => setTime(each)}
            >
              {t(`practice.time.${each}`)}
            </Button>
          ))}
        </div>
        {signs.map(({ text, where, seen, seenElsewhere }, i) => (
          <Button
            key={i}
            tone="bare"
            className="ui-paper practice-card practice-sign"
            aria-pressed={i === index}
            onPress={() => setIndex(i)}
          >
            <span>{t(text)}</span>
            <span className="ui-small ui-soft">
              <Sign name={seen || seenElsewhere ? 'good' : 'warning'} />
              {t(seen ? 'practice.seen' : seenElsewhere ? 'practice.seenElsewhere' : 'practice.unseen', { where })}
            </span>
          </Button>
        ))}
        <p className="ui-soft">{t(`case.kind.${kind}.tells`)}</p>
      </div>
    </div>
  );
}

function Month({ lesson }: { lesson: Lesson }) {
  const { acts, missed, outcome } = lesson;
  const leftAlone = acts.every(({ remedy }) => remedy === 'leave');
  return (
    <div className="practice-page">
      <MonthCharts lesson={lesson} />
      <div className="practice-column practice-month" tabIndex={0}>
        {acts.map(({ remedy, verdict, why }) => (
          <Panel key={remedy} kind="paper" className="practice-act">
            <RemedyIcon remedy={remedy} />
            <h3>
              <Sign name={MARKS[verdict]} />
              {t(`practice.act.${verdict}`, { remedy: t(`case.remedy.${remedy}`) })}
            </h3>
            <p className="ui-small">{t(why)}</p>
          </Panel>
        ))}
        {missed.length > 0 && (
          <Panel kind="paper">
            <h3>{t('practice.missed')}</h3>
            <p className="ui-small">{missed.map((remedy) => t(`case.remedy.${remedy}`)).join(' · ')}</p>
          </Panel>
        )}
        {(leftAlone ? (['alone'] as const) : (['treated', 'alone'] as const)).map((branch) => (
          <Panel key={branch} kind="paper">
            <h3 className={branch === 'alone' ? 'practice-alone' : 'practice-yours'}>
              {t(`practice.outcome.${branch}`)}
            </h3>
            <p className="ui-small">{outcome[branch].map((line) => t(line)).join(' ')}</p>
          </Panel>
        ))}
      </div>
    </div>
  );
}

function Remember({ lesson: { kind } }: { lesson: Lesson }) {
  return (
    <div className="practice-page practice-remember">
      <Panel kind="paper">
        <Plate of={diagnosisOf(kind)} captioned />
      </Panel>
      <Panel kind="paper" className="practice-column" tabIndex={0}>
        {(['tells', 'confused', 'todo'] as const).map((part) => (
          <section key={part}>
            <h3 className="ui-soft">{t(`practice.remember.${part}`)}</h3>
            <p>{t(`case.kind.${kind}.${part}`)}</p>
          </section>
        ))}
      </Panel>
    </div>
  );
}

const PAGES = { signs: Signs, month: Month, remember: Remember };

export function Debrief({ view, open, lesson }: { view: PracticeView; open: OpenCase; lesson: Lesson }) {
  const [page, setPage] = useState<keyof typeof PAGES>('signs');
  const Page = PAGES[page];
  const names = { kind: t(`case.kind.${lesson.kind}.name`), diagnosis: t(`case.diagnosis.${lesson.answer}`) };
  return (
    <Menu className="practice-visit" role="region" aria-label={t('practice.debrief')}>
      <Panel className="practice-debrief ui-lettered">
        <header>
          <Portrait person="darlene" expression={FACES[lesson.diagnosis]} />
          <div>
            <h2 data-verdict={lesson.diagnosis}>
              <Sign name={MARKS[lesson.diagnosis]} />
              {t(`practice.verdict.${lesson.diagnosis}`, names)}
            </h2>
            <p className="ui-small">
              {lesson.diagnosis !== 'right' && `${t('practice.youSaid', names)} `}
              {t(`practice.care.${lesson.care}`)}
            </p>
          </div>
          <nav className="ui-row" aria-label={t('practice.debrief')}>
            {(Object.keys(PAGES) as (keyof typeof PAGES)[]).map((each) => (
              <Button
                key={each}
                tone={each === page ? 'honey' : 'wood'}
                aria-pressed={each === page}
                onPress={() => setPage(each)}
              >
                {t(`practice.page.${each}`)}
              </Button>
            ))}
          </nav>
        </header>
        <Page lesson={lesson} />
      </Panel>
      <div className="practice-corner">
        <Tally view={view} />
        <ShareCode code={open.code} />
      </div>
      <div className="practice-bar">
        <OfferButton offer={open.leave} intent="back" />
        <OfferButton offer={open.open} />
        <OfferButton offer={lesson.retry} />
        <OfferButton offer={lesson.another} tone="honey" />
      </div>
    </Menu>
  );
}
