import { Fragment } from 'react';
import { type Intent, keyLabel, useControls } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { Button, KeyCap, Keyed, Modal, Panel, Vista } from '../../ui/index.ts';

const GROUPS: Record<string, Record<string, Intent[]>> = {
  'pause.controls.about': {
    'pause.controls.walk': ['up', 'left', 'down', 'right'],
    'pause.controls.run': ['run'],
    'pause.controls.use': ['use'],
    'pause.controls.other': ['useSecond', 'useThird'],
    'pause.controls.hold': ['slot1', 'slot10'],
    'pause.controls.bag': ['inventory'],
    'eating.key': ['eat'],
    'wait.title': ['wait'],
    'pause.controls.map': ['map'],
    'book.title': ['book'],
    'journal.title': ['journal'],
    'pause.controls.back': ['back'],
    'pause.controls.pause': ['pause'],
  },
  'pause.controls.hive': {
    'pause.controls.boxes': ['up', 'down'],
    'pause.controls.frames': ['left', 'right'],
    'pause.controls.lift': ['lift'],
    'pause.controls.flip': ['flip'],
    'pause.controls.smoke': ['smoke'],
    'pause.controls.loupe': ['loupe'],
    'pause.controls.rotate': ['rotate'],
    'pause.controls.watch': ['watch'],
    'fieldGuide.title': ['fieldGuide'],
    'log.title': ['log'],
    'intent.explain': ['explain'],
  },
};

const without = (group: string, listed: Intent[]): Record<string, Intent[]> =>
  Object.fromEntries(Object.entries(GROUPS[group]!).filter(([, [intent]]) => !listed.includes(intent!)));

const PAD_ROWS: Record<string, Intent[]> = {
  'pause.controls.hold': ['previous', 'next'],
  'intent.actions': ['actions'],
  'intent.tour': ['tour'],
};

/** What the pad reaches only through its list of actions is left to the row for that list. */
const ON_THE_PAD: typeof GROUPS = {
  'pause.controls.about': {
    ...without('pause.controls.about', ['eat', 'wait', 'map', 'book', 'journal']),
    ...PAD_ROWS,
  },
  'pause.controls.hive': without('pause.controls.hive', ['flip', 'rotate', 'fieldGuide', 'log', 'explain']),
};

export function Controls({ onClose }: { onClose: () => void }) {
  const groups = useControls(({ lastUsed }) => (lastUsed === 'pad' ? ON_THE_PAD : GROUPS));
  return (
    <Modal title={t('pause.controls')} className="pause-page pause-controls" onClose={onClose}>
      <div className="ui-row">
        <Vista picture="pause/controls-about" rows={224} />
        {Object.entries(groups).map(([group, rows]) => (
          <Panel key={group} kind="paper" className="pause-keys">
            <h3 className="ui-soft">{t(group)}</h3>
            <dl>
              {Object.entries(rows).map(([action, intents]) => (
                <div key={action}>
                  <dt>{t(action)}</dt>
                  <dd>
                    {intents.map((intent) => (
                      <Fragment key={intent}>
                        {intent === 'slot10' && <span>&nbsp;{t('pause.controls.to')}&nbsp;</span>}
                        <KeyCap intent={intent} />
                      </Fragment>
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </Panel>
        ))}
        <Vista picture="pause/controls-hive" rows={224} />
      </div>
      <p>
        <Keyed>{t('pause.controls.queenHow', { key: keyLabel('use') })}</Keyed>
      </p>
      <p>{t('pause.controls.mouse')}</p>
      <Button onPress={onClose}>{t('ui.back')}</Button>
    </Modal>
  );
}
