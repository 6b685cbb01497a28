import './creator.css';
import {
  BACKSTORIES,
  LONGEST_STORY,
  MOST_NAME_UNITS,
  MOST_STORY_UNITS,
  nameFault,
  PRONOUNS,
  storyFault,
  type Keeper,
} from '#shared/domain/keeper.ts';
import { LONGEST_NAME } from '#shared/domain/names.ts';
import { useIntent } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { at, Backdrop, Button, Layer, spriteUrl } from '../../ui/index.ts';
import { Choice } from './Choice.tsx';
import { DifficultyPicker } from './DifficultyPicker.tsx';
import { LooksPicker, shuffled } from './LooksPicker.tsx';
import { Mirror } from './Mirror.tsx';
import { stepOut, typingIn, Writing } from './Writing.tsx';

interface CreatorProps {
  keeper: Keeper;
  onChange: (keeper: Keeper) => void;
  onBack: () => void;
  onDone: () => void;
}

export function Creator({ keeper, onChange, onBack, onDone }: CreatorProps) {
  const { looks, backstory } = keeper;
  const change = (part: Partial<Keeper>): void => onChange({ ...keeper, ...part });
  const fault = nameFault(keeper) ?? storyFault(keeper);
  useIntent('back', () => {
    const field = typingIn();
    return field ? stepOut(field, 'down') : onBack();
  });
  return (
    <Backdrop label={t('creator.title')}>
      {/* A nudge of the mouse must not take the keys away from someone who is typing. */}
      <div className="ui-layer ui-lettered creator" onPointerMove={(event) => typingIn() && event.stopPropagation()}>
        <Layer picture="opening/hall" />
        <h1 className="ui-plaque creator-nameplate" style={at(160, 25)}>
          {t('creator.title')}
        </h1>
        <Mirror keeper={keeper} troubled={nameFault(keeper) !== null} />
        <div className="creator-sheet" style={at(301, 33, 362, 334)}>
          <div className="creator-row">
            <Writing
              label={t('creator.name')}
              value={keeper.name}
              onChange={(name) => change({ name })}
              most={LONGEST_NAME}
              mostUnits={MOST_NAME_UNITS}
            />
            <Choice
              subject="pronouns"
              options={PRONOUNS}
              chosen={keeper.pronouns}
              onChoose={(pronouns) => change({ pronouns })}
            >
              {(_, name) => name}
            </Choice>
          </div>
          <LooksPicker looks={looks} onChange={(chosen) => change({ looks: chosen })} />
          <Choice
            subject="backstory"
            options={BACKSTORIES}
            chosen={backstory}
            onChoose={(chosen) => change({ backstory: chosen })}
          >
            {(option, name) => (
              <>
                <img src={spriteUrl(`opening/${option}`)} alt="" />
                <span className="ui-small">{name}</span>
              </>
            )}
          </Choice>
          <div className="creator-story">
            {backstory === 'own' ? (
              <Writing
                label={t('creator.story')}
                prompt={t('creator.story.prompt')}
                value={keeper.story}
                onChange={(story) => change({ story })}
                most={LONGEST_STORY}
                mostUnits={MOST_STORY_UNITS}
              />
            ) : (
              <p className="ui-soft">{t(`creator.about.${backstory}`)}</p>
            )}
          </div>
          <div className="creator-foot">
            <p role="status" className={fault ? 'ui-small creator-fault' : 'ui-small ui-soft'}>
              {t(fault ?? 'creator.noEffect')}
            </p>
            <DifficultyPicker chosen={keeper.difficulty} onChoose={(difficulty) => change({ difficulty })} />
            <Button tone="honey" refusal={fault ? t(fault) : undefined} onPress={onDone}>
              {t('creator.done')}
            </Button>
          </div>
        </div>
        <div className="ui-row" style={at(46, 340, 228, 32)}>
          <Button onPress={onBack}>{t('creator.back')}</Button>
          <Button intent="swap" onPress={() => change({ looks: shuffled(looks) })}>
            {t('creator.shuffle')}
          </Button>
        </div>
      </div>
    </Backdrop>
  );
}
