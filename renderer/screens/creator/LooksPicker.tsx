import { BUILDS, HAIR_COLOURS, HAIR_STYLES, SKINS, type Looks } from '#shared/domain/keeper.ts';
import { Coloured, Likeness } from '../../ui/index.ts';
import { Choice } from './Choice.tsx';

const any = <Option,>(options: readonly Option[]): Option => options[Math.floor(Math.random() * options.length)]!;

/** The cut always changes, so that a shuffle is never mistaken for a miss. */
export const shuffled = ({ hairStyle }: Looks): Looks => ({
  skin: any(SKINS),
  hairStyle: any(HAIR_STYLES.filter((style) => style !== hairStyle)),
  hairColour: any(HAIR_COLOURS),
  build: any(BUILDS),
});

export function LooksPicker({ looks, onChange }: { looks: Looks; onChange: (looks: Looks) => void }) {
  const wear = (part: Partial<Looks>): void => onChange({ ...looks, ...part });
  return (
    <>
      <div className="creator-row">
        <Choice subject="skin" options={SKINS} chosen={looks.skin} onChoose={(skin) => wear({ skin })} pictured>
          {(skin) => <Coloured looks={{ ...looks, skin }} picture="swatch/skin" className="creator-swatch" />}
        </Choice>
        <Choice subject="build" options={BUILDS} chosen={looks.build} onChoose={(build) => wear({ build })} pictured>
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
        {(hairColour) => <Coloured looks={{ ...looks, hairColour }} picture="swatch/hair" className="creator-swatch" />}
      </Choice>
    </>
  );
}
