import type { CSSProperties } from 'react';
import type { Sky } from '#shared/domain/weather.ts';
import { t } from '../../text/index.ts';
import { Button, Panel, SkyIcon } from '../../ui/index.ts';

/** The month's own weather fills a calendar, while days and nights go over the hive. */
export function PassingMonth({ skies, onDone }: { skies: Sky[]; onDone: () => void }) {
  return (
    <section className="practice-visit" aria-label={t('practice.month.passing')}>
      <div className="practice-nights ui-timed" onAnimationEnd={onDone} />
      <Panel kind="paper" className="practice-calendar">
        <h2>{t('practice.month.passing')}</h2>
        <ol aria-hidden>
          {skies.map((sky, day) => (
            <li key={day} style={{ '--day': day } as CSSProperties}>
              <SkyIcon sky={sky} />
            </li>
          ))}
        </ol>
      </Panel>
      <div className="practice-bar">
        <Button autoFocus intent="use" onPress={onDone}>
          {t('practice.month.skip')}
        </Button>
      </div>
    </section>
  );
}
