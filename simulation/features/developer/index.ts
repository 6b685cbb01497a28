import { truthView } from '#shared/contracts/developer.ts';
import { show, type Feature } from '../../kernel/index.ts';
import { allHives, livingColony } from '../hives/index.ts';

const plain = (value: unknown): number | string =>
  typeof value === 'number' || typeof value === 'string' ? value : JSON.stringify(value);

export const developer: Feature = {
  views: [
    show(truthView, (game) =>
      game.developer
        ? {
            colonies: allHives(game).map((hive) => ({
              hive: hive.id,
              figures: Object.fromEntries(
                Object.entries(livingColony(game, hive) ?? {}).map(([name, value]) => [name, plain(value)]),
              ),
            })),
          }
        : null,
    ),
  ],
};
