import './album.css';
import type { ReactNode } from 'react';
import { dateOf } from '#shared/domain/calendar.ts';
import { tidyName } from '#shared/domain/names.ts';
import type { SlotSummary } from '#shared/protocol/saves.ts';
import { currentLocale, formatMinute, formatMoney, t } from '../../text/index.ts';
import { Button, Layer, Sign, uiSprite } from '../../ui/index.ts';
import { Postcard } from './Postcard.tsx';

const realTime = () => new Intl.DateTimeFormat(currentLocale(), { dateStyle: 'medium', timeStyle: 'short' });

/** Names a save in a sentence. */
export const describe = ({ id, name = id, header }: SlotSummary): string =>
  header
    ? t('title.save.described', { name: tidyName(header.player), day: header.day, year: dateOf(header.day).year })
    : t('title.save.file', { name });

interface SaveCardProps {
  save: SlotSummary;
  /** Written on a tag in the picture's corner. */
  note?: string;
  refusal?: string;
  onPress: () => unknown;
  /** A second button, in the card's corner. */
  children?: ReactNode;
}

export function SaveCard({
  save,
  note = save.fromCloud && t('cloud.mark'),
  refusal,
  onPress,
  children,
}: SaveCardProps) {
  const { id, name = id, header, postcard, problem, savedAt } = save;
  return (
    <li className="ui-paper save-place">
      <Button tone="bare" className="save-card" refusal={refusal} onPress={onPress}>
        <span className="save-picture" data-torn={problem ? '' : undefined} aria-hidden>
          {header && postcard ? (
            <Postcard header={header} yard={postcard} />
          ) : (
            <img className="save-badge" src={uiSprite('badge-torn')} alt="" />
          )}
          {problem && postcard && <Layer picture="postcard/tear" />}
        </span>
        <span className="save-line">
          <bdi>{header ? tidyName(header.player) : name}</bdi>
          {header && !problem && (
            <span className="save-fact">
              <Sign name="coin" />
              {formatMoney(header.cents)}
            </span>
          )}
        </span>
        {header && !problem ? (
          <span className="ui-soft">{t('title.save.when', { day: header.day, year: dateOf(header.day).year })}</span>
        ) : (
          <span className="save-problem">{problem && t(problem)}</span>
        )}
        {note && <span className="ui-plaque ui-small save-note">{note}</span>}
      </Button>
      <div className="save-foot">
        <p className="ui-small ui-soft">
          {header && !problem && (
            <span>
              {formatMinute(header.minute)} · {t('hud.level', { level: header.level })} ·{' '}
              {t('title.save.hives', { hives: header.hives })}
            </span>
          )}
          <span>{realTime().format(savedAt)}</span>
        </p>
        {children}
      </div>
    </li>
  );
}
