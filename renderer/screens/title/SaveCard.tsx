import { dateOf } from '#shared/domain/calendar.ts';
import { tidyName } from '#shared/domain/names.ts';
import type { SlotSummary } from '#shared/protocol/saves.ts';
import { currentLocale, formatMoney, t } from '../../text/index.ts';
import { Button, Likeness, Sign, uiSprite } from '../../ui/index.ts';

const realTime = () => new Intl.DateTimeFormat(currentLocale(), { dateStyle: 'medium', timeStyle: 'short' });

interface SaveCardProps extends Omit<SlotSummary, 'id'> {
  onPress: () => unknown;
}

export function SaveCard({ header, savedAt, onPress }: SaveCardProps) {
  const date = header && dateOf(header.day);
  return (
    <Button tone="bare" className="ui-paper save-card" onPress={onPress}>
      <img className="save-badge" src={uiSprite(`badge-${date?.season ?? 'torn'}`)} alt="" />
      {header && <Likeness looks={header.looks} className="save-face" />}
      <span className="save-when">
        {header && <bdi>{tidyName(header.player)}</bdi>}
        {header && date
          ? t('title.save.when', { day: header.day, minute: header.minute, year: date.year })
          : t('title.save.unreadable')}
      </span>
      <span className="save-facts ui-soft">
        {header ? (
          <>
            <span>
              <Sign name="coin" />
              {formatMoney(header.cents)}
            </span>
            <span>
              <Sign name="star" />
              {t('hud.level', { level: header.level })}
            </span>
            <span>
              <Sign name="hive" />
              {t('title.save.hives', { hives: header.hives })}
            </span>
          </>
        ) : (
          t('title.save.seeBackups')
        )}
        <span className="save-time ui-small">{realTime().format(savedAt)}</span>
      </span>
    </Button>
  );
}
