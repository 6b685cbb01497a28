import './cloud.css';
import { useEffect, useState } from 'react';
import type { CloudNews as News } from '#shared/protocol/cloud.ts';
import type { SlotSummary } from '#shared/protocol/saves.ts';
import { session } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { Button, Modal } from '../../ui/index.ts';
import { compared } from './cloud-compared.ts';
import { SaveCard } from './SaveCard.tsx';

/** Tells what the cloud folder brought, a piece at a time. Each is kept until it has been put away. */
export function CloudNews({ slots, onPlay }: { slots: SlotSummary[]; onPlay: (slot: string) => unknown }) {
  const [news, setNews] = useState<News>();
  const fetchNews = (read: boolean): Promise<void> =>
    session.cloudNews(read).then((result) => setNews(result.ok ? result.value[0] : undefined));
  useEffect(() => void fetchNews(false), []);
  if (!news) return null;
  const putAway = (): Promise<void> => fetchNews(true);
  const named = news.kind === 'unreadable' ? [] : [news.ours, news.theirs];
  const games = named.flatMap((id) => slots.find((slot) => slot.id === id && !slot.problem) ?? []);
  const [ours, theirs] = games.map(({ header }) => header);
  return (
    <Modal
      title={t(`cloud.${news.kind}.title`)}
      role="alertdialog"
      className="saves cloud-news"
      onClose={() => void putAway()}
    >
      {news.kind === 'unreadable' ? (
        <>
          <p>{t('cloud.unreadable', { file: news.file })}</p>
          <p className="ui-soft">{t(news.reason)}</p>
        </>
      ) : (
        <>
          <p>
            {t(`cloud.${news.kind}`)} {ours && theirs && t(compared(ours, theirs))}
          </p>
          <ul>
            {games.map((slot) => (
              <SaveCard
                key={slot.id}
                save={slot}
                note={t(slot.id === news.ours ? 'cloud.ours' : 'cloud.mark')}
                onPress={() => putAway().then(() => onPlay(slot.id))}
              />
            ))}
          </ul>
        </>
      )}
      <Button autoFocus tone="honey" onPress={putAway}>
        {t('cloud.understood')}
      </Button>
    </Modal>
  );
}
