import { useEffect, useState } from 'react';
import { Input, TextField } from 'react-aria-components';
import { enterCode, studyCase, TOPICS, type PracticeView, type Topic } from '#shared/contracts/practice.ts';
import type { ItemId } from '#shared/domain/items.ts';
import { CASE_KINDS, diagnosisOf } from '#shared/domain/practice.ts';
import type { Command } from '#shared/protocol/contract.ts';
import { send, session } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { flightOf } from '../../ui/Countryside.tsx';
import { at, Backdrop, Button, Modal, Outside, Panel, Shopkeeper, spriteUrl, toastFailure } from '../../ui/index.ts';
import { useActing } from '../checks/store.ts';
import { PlateCard } from './PlateCard.tsx';
import { HintsButton, Tally } from './parts.tsx';
import { useNotebook } from './store.ts';

const MORNING = { sky: 'day', season: 'summer', raining: false } as const;
const FORAGERS = 18;

/** Where each hive's picture begins, how tall it is, and the emblem that is nailed to it. */
const HIVES: Readonly<Record<Topic, { x: number; y: number; height: number; emblem?: ItemId }>> = {
  queens: { x: 296, y: 90, height: 138, emblem: 'queen-bee' },
  swarming: { x: 426, y: 90, height: 138, emblem: 'swarm-box' },
  brood: { x: 556, y: 90, height: 138, emblem: 'brood-frame' },
  any: { x: 290, y: 252, height: 96 },
  stores: { x: 426, y: 252, height: 96, emblem: 'feeder' },
  pests: { x: 562, y: 252, height: 96, emblem: 'beetle-trap' },
};

function Study({ onPick, onClose }: { onPick: (command: Command) => unknown; onClose: () => void }) {
  return (
    <Modal title={t('practice.study')} className="practice-sheet ui-lettered" onClose={onClose}>
      <p>{t('practice.study.about')}</p>
      <div className="practice-plates">
        {CASE_KINDS.map((kind) => (
          <PlateCard
            key={kind}
            of={diagnosisOf(kind)}
            name={t(`case.kind.${kind}.name`)}
            onPress={() => onPick(studyCase({ kind }))}
          />
        ))}
      </div>
    </Modal>
  );
}

export function Yard({ view }: { view: PracticeView }) {
  const [pointed, setPointed] = useState<Topic>();
  const [studying, setStudying] = useState(false);
  const [code, setCode] = useState('');
  const [mistake, setMistake] = useState<string>();
  const [fetching, setFetching] = useState(false);
  useEffect(() => {
    useNotebook.setState({}, true);
    useActing.setState({}, true);
  }, []);

  async function take(command: Command): Promise<void> {
    if (fetching) return;
    setFetching(true);
    setStudying(false);
    const outcome = await send(command);
    setFetching(false);
    setMistake(outcome.ok ? undefined : outcome.refusals.map((reason) => t(reason)).join(' '));
  }

  const greeting = view.tally.answered > 0 ? 'practice.says.again' : 'practice.says.hello';
  const says = fetching ? t('practice.says.fetching') : (mistake ?? t(pointed ? `practice.says.${pointed}` : greeting));
  return (
    <Backdrop label={t('practice.title')}>
      <Outside scenery={MORNING} land="practice/yard" />
      <div className="practice-darlene ui-lettered">
        <Shopkeeper
          person="darlene"
          expression={mistake ? 'worried' : 'glad'}
          says={says}
          x={92}
          y={276}
          room={186}
          arms="craft-fair/darlene-below"
        />
      </div>
      <img src={spriteUrl('practice/table')} alt="" style={at(24, 282, 256, 92)} />
      {TOPICS.map((topic) => {
        const { x, y, height, emblem } = HIVES[topic];
        const offer = view.topics[topic];
        return (
          <Button
            key={topic}
            tone="bare"
            className="practice-hive ui-lettered"
            style={at(x, y, 116, height)}
            autoFocus={topic === 'any'}
            onFocus={({ relatedTarget }) => relatedTarget && setPointed(topic)}
            onBlur={() => setPointed(undefined)}
            onPress={() => take(offer.command)}
          >
            <img src={spriteUrl(`practice/${topic}`)} alt="" />
            {emblem && (
              <img className="ui-paper" src={spriteUrl(`icons/${emblem}`)} alt="" style={at(30, 25, 36, 36)} />
            )}
            <span className="ui-tag">{t(offer.label)}</span>
          </Button>
        );
      })}
      <div className="ui-layer">
        {Array.from({ length: FORAGERS }, (_, bee) => {
          const { x, y, height } = HIVES[TOPICS[bee % TOPICS.length]!];
          return <span key={bee} className="ui-bee" style={flightOf(bee, x + 54, y + height - 10)} />;
        })}
      </div>
      <Panel kind="slate" className="practice-slate" style={at(48, 296, 214)}>
        <form
          onSubmit={(event) => {
            event.preventDefault();
            void take(enterCode({ code }));
          }}
        >
          <TextField
            aria-label={t('practice.code.label')}
            value={code}
            maxLength={200}
            isInvalid={mistake !== undefined}
            validationBehavior="aria"
            onChange={(typed) => {
              setCode(typed);
              setMistake(undefined);
            }}
          >
            <Input placeholder={t('practice.code.prompt')} spellCheck={false} autoComplete="off" />
          </TextField>
          <Button onPress={() => take(enterCode({ code }))}>{t('practice.code.go')}</Button>
        </form>
        <Button onPress={() => setStudying(true)}>{t('practice.study')}</Button>
      </Panel>
      <div className="practice-corner">
        <Tally view={view} />
        <HintsButton view={view} />
        <Button intent="back" onPress={() => toastFailure(session.toTitle())}>
          {t('pause.toTitle')}
        </Button>
      </div>
      {studying && <Study onPick={take} onClose={() => setStudying(false)} />}
    </Backdrop>
  );
}
