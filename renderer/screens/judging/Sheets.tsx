import './sheets.css';
import type { CSSProperties, ReactNode } from 'react';
import type { Message } from '#shared/protocol/message.ts';
import { t } from '../../text/index.ts';
import { Panel } from '../../ui/index.ts';

interface Sheet {
  /** Whose wording it uses: the first part of its message keys. */
  fair: 'fair' | 'craftFair';
  className: string;
  style: CSSProperties;
}

interface ScoreProps extends Sheet {
  criteria: readonly string[];
  /** Those read out so far, in the order of the criteria. */
  marks: readonly { points: number; most: number; remark: Message }[];
}

export function ScoreSheet({ fair, className, style, criteria, marks }: ScoreProps) {
  return (
    <Panel
      kind="paper"
      className={`judging-card ${className} ui-lettered`}
      role="group"
      aria-label={t('fair.card')}
      style={style}
    >
      {criteria.map((criterion, i) => {
        const mark = marks[i];
        // The key changes with the mark, so that the column fades in again.
        return (
          <section key={`${criterion} ${!!mark}`} className={mark ? undefined : 'ui-soft'}>
            <h3>
              {t(`${fair}.criterion.${criterion}`)}
              {mark && (
                <span data-poor={mark.points < mark.most * 0.7}>
                  {t('fair.outOf', { points: mark.points, most: mark.most })}
                </span>
              )}
            </h3>
            {mark && <p>{t(mark.remark)}</p>}
          </section>
        );
      })}
    </Panel>
  );
}

interface EntryProps extends Sheet {
  shown: { id: string; about: Message };
  /** A button for each thing that could be entered. */
  children: ReactNode[];
}

export function EntrySheet({ fair, className, style, shown: { id, about }, children }: EntryProps) {
  return (
    <Panel
      kind="paper"
      className={`judging-form ${className} ui-lettered`}
      role="group"
      aria-label={t('fair.form')}
      style={style}
    >
      <section>
        <h3>{t(`${fair}.form.title`, { entered: t(`fair.class.${id}`) })}</h3>
        <p>{t(about)}</p>
        <p className="judging-caution">{t(`${fair}.form.usedUp`)}</p>
      </section>
      <div className="judging-choices">
        {children.length === 0 && <p className="ui-soft">{t(`${fair}.form.empty`)}</p>}
        {children}
      </div>
    </Panel>
  );
}
