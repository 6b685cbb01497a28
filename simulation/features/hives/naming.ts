import { renameHive } from '#shared/contracts/hives.ts';
import { noticed } from '#shared/contracts/notices.ts';
import { lengthOf, LONGEST_NAME, tidyName } from '#shared/domain/names.ts';
import { message } from '#shared/protocol/message.ts';
import { handle } from '../../kernel/index.ts';
import { noteDeed } from './deeds.ts';
import { atHive } from './working.ts';
import { changeHive } from './yard.ts';

export const naming = handle(renameHive, {
  check: (game, { hive, name }) =>
    atHive(game, hive, () => ({
      refusals: [
        tidyName(name) === '' && message('refusal.noName'),
        lengthOf(tidyName(name)) > LONGEST_NAME && message('refusal.longName', { most: LONGEST_NAME }),
      ],
    })),
  apply(game, input) {
    const name = tidyName(input.name);
    changeHive(game, input.hive, { name });
    noteDeed(game, input.hive, 'renamed', { name });
    game.emit(noticed, { tone: 'good', text: message('hive.renamed', { name }) });
  },
});
