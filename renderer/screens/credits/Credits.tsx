import './credits.css';
import shipped from 'virtual:licences';
import { useState } from 'react';
import type { Licensed } from '#shared/domain/licences.ts';
import { t } from '../../text/index.ts';
import { Button, Modal, Panel, spriteUrl } from '../../ui/index.ts';

function Licence({ licensed: { name, licence, text } }: { licensed: Licensed }) {
  return (
    <Panel kind="paper" className="credits-page">
      <div className="ui-small" role="document" aria-label={t('credits.licence', { name })} tabIndex={0}>
        {name === 'electron' && <p>{t('credits.electron')}</p>}
        {text ? <p lang="en">{text}</p> : <p>{t('credits.noText', { licence })}</p>}
      </div>
    </Panel>
  );
}

export default function Credits({ onClose }: { onClose: () => void }) {
  const [reading, read] = useState<Licensed>();
  return (
    <Modal title={t('credits.title')} className="credits" onClose={onClose}>
      <div className="credits-roll">
        <img src={spriteUrl('title/logo')} alt="" />
        <p>{t('credits.made')}</p>
        <p>{t('credits.bees')}</p>
        <p>{t('credits.thanks')}</p>
        <ul>
          {shipped.map((licensed) => (
            <li key={licensed.name + licensed.version}>
              <Button tone="bare" className="ui-panel ui-paper ui-small" onPress={() => read(licensed)}>
                <span lang="en">{licensed.name}</span>
                <span className="ui-soft">{licensed.licence}</span>
              </Button>
            </li>
          ))}
        </ul>
      </div>
      {reading && (
        <Modal
          title={t('credits.package', { name: reading.name, version: reading.version })}
          className="credits"
          onClose={() => read(undefined)}
        >
          <Licence licensed={reading} />
        </Modal>
      )}
    </Modal>
  );
}
