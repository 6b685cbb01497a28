import { FRAMES_A_BOX } from '#shared/domain/comb.ts';
import { stream, type Reader } from '../../kernel/index.ts';
import { today } from '../clock/index.ts';
import { livingColony, type Hive } from '../hives/index.ts';
import { snowCmNow, weatherNow } from '../weather/index.ts';
import { rowsIn, type Note } from './state.ts';

/** The rows of comb between the cluster's top and the lid, within which its heat can be felt. */
const FELT_WITHIN = { warm: 10, mild: 32 };
const MISJUDGED_ROWS = 8;
/** A cluster of 15,000 bees is about 18 rows from its middle to its top. */
const ROWS_A_ROOT_BEE = 0.15;

/** A hand on the lid, and a look at where the snow or frost on it has thawed. */
export function feel(game: Reader, hive: Hive): NonNullable<Note['lid']> {
  const colony = livingColony(game, hive);
  if (!colony) return { feel: 'cold', thaw: null };
  const { heart } = hive.colony!;
  const random = stream(game.seed, 'checks', 'lid', hive.id, today(game));
  const top = heart.height + ROWS_A_ROOT_BEE * Math.sqrt(colony.workers);
  const gap = rowsIn(hive.boxes) - top + random.int(-MISJUDGED_ROWS, MISJUDGED_ROWS);
  if (gap > FELT_WITHIN.mild) return { feel: 'cold', thaw: null };
  const frozen = snowCmNow(game) > 0 || weatherNow(game).lowC < 0;
  const thaw = Math.max(0, Math.min(FRAMES_A_BOX - 1, Math.round(heart.slot + 2 * random.next() - 1)));
  return { feel: gap > FELT_WITHIN.warm ? 'mild' : 'warm', thaw: frozen ? thaw : null };
}
