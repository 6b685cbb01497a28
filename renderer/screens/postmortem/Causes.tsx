import { useState } from 'react';
import type { PostmortemView } from '#shared/contracts/postmortem.ts';
import type { Cause } from '#shared/domain/postmortem.ts';
import { pinnedAt } from '../../closeup/Pinboard.tsx';
import { t } from '../../text/index.ts';
import { Button, OfferButton, Panel, spriteUrl } from '../../ui/index.ts';
import { Menu } from '../../ui/Menu.tsx';
import { CausePicture } from './Picture.tsx';
import { turnTo } from './store.ts';

/** The suspects, dealt out on the bench. One is pinned, and then named. */
export function Causes({ causes }: Pick<PostmortemView, 'causes'>) {
  const [pinned, setPinned] = useState<Cause>();
  const [lookedAt, setLookedAt] = useState<Cause>();
  const chosen = causes.find(({ id }) => id === pinned);
  const described = causes.find(({ id }) => id === lookedAt) ?? chosen;
  return (
    <Menu>
      <Panel kind="plaque" className="deadout-where">
        <h2>{t('deadout.question')}</h2>
      </Panel>
      <div className="deadout-cards" role="group" aria-label={t('deadout.question')} style={pinnedAt(3, 40, 472, 220)}>
        {causes.map(({ id, name }) => (
          <Button
            key={id}
            tone="bare"
            className="ui-paper"
            aria-pressed={id === pinned}
            onFocusChange={(focused) => setLookedAt(focused ? id : undefined)}
            onPress={() => setPinned(id)}
          >
            <CausePicture id={id} />
            <span>{t(name)}</span>
            {id === pinned && <img className="deadout-tack" src={spriteUrl('postmortem/tack')} alt="" />}
          </Button>
        ))}
      </div>
      <Panel kind="paper" className="deadout-signs" aria-live="polite" style={pinnedAt(3, 268, 472)}>
        <h3 className="ui-soft">
          {described ? t('deadout.lookFor', { cause: t(described.name) }) : t('deadout.pick')}
        </h3>
        {described && <p>{t(described.signs)}</p>}
      </Panel>
      <div className="deadout-bar">
        <Button intent="back" onPress={() => turnTo('bench')}>
          {t('deadout.keepLooking')}
        </Button>
        {chosen && (
          <OfferButton offer={chosen.choose} tone="honey" intent="notes">
            {t('deadout.name', { cause: t(chosen.name) })}
          </OfferButton>
        )}
      </div>
    </Menu>
  );
}
