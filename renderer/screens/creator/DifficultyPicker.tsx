import './difficulty.css';
import { useState } from 'react';
import { DIFFICULTIES, DIFFICULTY_IDS, type Difficulty } from '#shared/domain/difficulty.ts';
import { t } from '../../text/index.ts';
import { Button, Modal, Panel, Sign, spriteUrl } from '../../ui/index.ts';

/** The farm, in kinder and harsher weather. */
const SCENES: Readonly<Record<Difficulty, readonly string[]>> = {
  gentle: ['land-spring', 'sky-day'],
  standard: ['land-fall', 'sky-dawn'],
  hard: ['land-winter', 'sky-grey'],
};

const SCALED = [
  ['prices', 'coin'],
  ['mites', 'warning'],
  ['stings', 'sting'],
] as const;

function Card({ id }: { id: Difficulty }) {
  return (
    <Panel kind="paper">
      <span
        className="difficulty-scene"
        style={{ backgroundImage: SCENES[id].map((layer) => `url("${spriteUrl(`title/${layer}`)}")`).join() }}
      />
      <span>{t(`difficulty.${id}`)}</span>
      <span className="ui-small ui-soft">{t(`difficulty.${id}.about`)}</span>
      {SCALED.map(([scaled, sign]) => {
        const change = Math.round(100 * (DIFFICULTIES[id][scaled] - 1));
        const way = change < 0 ? 'less' : change > 0 ? 'more' : 'same';
        return (
          <span key={scaled} className="ui-small difficulty-line">
            <Sign name={sign} />
            {t(`difficulty.${scaled}`, { way, percent: Math.abs(change) })}
          </span>
        );
      })}
    </Panel>
  );
}

export function DifficultyPicker({ chosen, onChoose }: { chosen: Difficulty; onChoose: (id: Difficulty) => void }) {
  const [open, setOpen] = useState(false);
  const choose = (id: Difficulty): void => {
    onChoose(id);
    setOpen(false);
  };
  return (
    <>
      <Button onPress={() => setOpen(true)}>{t('difficulty.chosen', { name: t(`difficulty.${chosen}`) })}</Button>
      {open && (
        <Modal title={t('difficulty.title')} className="difficulty" onClose={() => setOpen(false)}>
          <div className="difficulty-cards">
            {DIFFICULTY_IDS.map((id) => (
              <Button
                key={id}
                tone="bare"
                aria-pressed={id === chosen}
                autoFocus={id === chosen}
                onPress={() => choose(id)}
              >
                <Card id={id} />
              </Button>
            ))}
          </div>
          <p className="ui-small">{t('difficulty.forGood')}</p>
        </Modal>
      )}
    </>
  );
}
