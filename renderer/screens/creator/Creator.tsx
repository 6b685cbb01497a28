import './creator.css';
import {
  BACKSTORIES,
  BUILDS,
  HAIR_COLOURS,
  HAIR_STYLES,
  LONGEST_STORY,
  MOST_NAME_UNITS,
  MOST_STORY_UNITS,
  nameFault,
  PRONOUNS,
  SKINS,
  storyFault,
  type Keeper,
  type Looks,
} from '#shared/domain/keeper.ts';
import { LONGEST_NAME } from '#shared/domain/names.ts';
import { useIntent } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { at, Backdrop, Button, Coloured, Layer, Likeness, spriteUrl } from '../../ui/index.ts';
import { Choice } from './Choice.tsx';
import { DifficultyPicker } from './DifficultyPicker.tsx';
import { Mirror } from './Mirror.tsx';
import { stepOut, typingIn, Writing } from './Writing.tsx';

const any = <Option,>(options: readonly Option[]): Option => options[Math.floor(Math.random() * options.length)]!;

/** The cut always changes, so that a shuffle is never mistaken for a miss. */
const shuffled = ({ hairStyle }: Looks): Looks => ({
  skin: any(SKINS),
  hairStyle: any(HAIR_STYLES.filter((style) => style !== hairStyle)),
  hairColour: any(HAIR_COLOURS),
  build: any(BUILDS),
});

interface CreatorProps {
  keeper: Keeper;
  onChange: (keeper: Keeper) => void;
  onBack: () => void;
  onDone: () => void;
}

export function Creator({ keeper, onChange, onBack, onDone }: CreatorProps) {
  const { looks, backstory } = keeper;
  const change = (part: Partial<Keeper>): void => onChange({ ...keeper, ...part });
  const wear = (part: Partial<Looks>): void => change({ looks: { ...looks, ...part } });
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
          <div className="creator-row">
            <Choice subject="skin" options={SKINS} chosen={looks.skin} onChoose={(skin) => wear({ skin })} pictured>
              {(skin) => <Coloured looks={{ ...looks, skin }} picture="swatch/skin" className="creator-swatch" />}
            </Choice>
            <Choice
              subject="build"
              options={BUILDS}
              chosen={looks.build}
              onChoose={(build) => wear({ build })}
              pictured
            >
              {(build) => <Likeness looks={{ ...looks, build }} className="creator-thumbnail" />}
            </Choice>
          </div>
          <Choice
            subject="hairStyle"
            options={HAIR_STYLES}
            chosen={looks.hairStyle}
            onChoose={(hairStyle) => wear({ hairStyle })}
            pictured
          >
            {(hairStyle) => <Likeness looks={{ ...looks, hairStyle }} className="creator-thumbnail" />}
          </Choice>
          <Choice
            subject="hairColour"
            options={HAIR_COLOURS}
            chosen={looks.hairColour}
            onChoose={(hairColour) => wear({ hairColour })}
            pictured
          >
            {(hairColour) => (
              <Coloured looks={{ ...looks, hairColour }} picture="swatch/hair" className="creator-swatch" />
            )}
          </Choice>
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
