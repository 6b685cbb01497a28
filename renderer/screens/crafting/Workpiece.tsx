import type { RecipeView } from '#shared/contracts/crafting.ts';
import { t } from '../../text/index.ts';
import { at, ItemIcon, spriteUrl } from '../../ui/index.ts';
import { useBeats } from './useBeats.ts';

/** The hammer's pose at each beat of a blow, from raised to struck. */
const SWING = [2, 2, 1, 0, 0, 1];

/** The row of the painting on which the hammer lands: on the pile of parts, and then on each kind of box. */
const PILE_TOP = 286;
const BOX_TOPS: Readonly<Record<string, number>> = { deep: 258, super: 276, hive: 251, frames: 260 };

/** Anything else is knocked together from a flat-pack's boards, and then shown as its icon. */
const PAINTED = new Set([...Object.keys(BOX_TOPS), 'deep-kit', 'super-kit', 'hive-kit']);

const Picture = ({ name, ...rest }: { name: string; style: ReturnType<typeof at>; className?: string }) => (
  <img src={spriteUrl(`books/${name}`)} alt="" {...rest} />
);

/** What is on the bench: the thing to be made, which is knocked together from its parts whenever one is. */
export function Workpiece({ recipe: { id, look } }: { recipe: RecipeView }) {
  const { beat, working, made } = useBeats();
  const pose = SWING[beat % SWING.length]!;
  const stage = working ? Number(beat > SWING.length + 2) : 2;
  const struck = working && pose === 0;
  const [x, y] = [296 + (Math.floor(beat / SWING.length) % 2) * 72, stage ? (BOX_TOPS[id] ?? PILE_TOP) : PILE_TOP];
  return (
    <>
      {PAINTED.has(id) || working ? (
        <Picture
          name={`${PAINTED.has(id) ? id : 'deep-kit'}-${stage}`}
          className="craft-piece"
          style={at(276, 190 + Number(struck), 144, 130)}
        />
      ) : (
        <span className="craft-piece craft-sample" style={at(316, 244)}>
          <ItemIcon look={look} />
        </span>
      )}
      <Picture
        name={`hammer-${working ? pose : 0}`}
        style={working ? at(x - 18, y - 80, 84, 84) : at(196, 258, 84, 84)}
      />
      {struck && <span className="craft-dust" style={at(x, y, 2, 2)} />}
      {made && !working && (
        <span className="craft-made ui-large ui-outlined ui-timed" style={at(316, 196)}>
          {t('crafting.plus', { count: made.count })}
        </span>
      )}
    </>
  );
}
