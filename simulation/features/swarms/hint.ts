import { message, type Message } from '#shared/protocol/message.ts';
import type { Reader } from '../../kernel/index.ts';
import { emptyHives, hiveName } from '../hives/index.ts';
import { countOf } from '../inventory/index.ts';
import { whereItHangs } from './clusters.ts';
import { unsettledHive } from './hiving.ts';
import { isAbout, slice } from './state.ts';

/** The next step in keeping a swarm, from the bough to a hive that it will stay in. */
export function swarmHint(game: Reader): Message | null {
  if (countOf(game, 'swarm-box') > 0) {
    const [empty] = emptyHives(game);
    if (empty) return message('hint.swarm.runIn', { hive: hiveName(empty) });
    return message(countOf(game, 'complete-hive') > 0 ? 'hint.placeHive' : 'hint.swarm.needsHive');
  }
  const cluster = game.read(slice).clusters.find(isAbout);
  if (cluster) return message('hint.swarm.catch', { roost: whereItHangs(cluster) });
  const unsettled = unsettledHive(game);
  return unsettled ? message('hint.swarm.settle', { hive: hiveName(unsettled) }) : null;
}
