import type { ProspectsView } from '#shared/contracts/status.ts';
import { LEVELS } from '#shared/domain/levels.ts';
import { message } from '#shared/protocol/message.ts';
import { FRANKS_LIMITS, JARS_EARNING_STANDING, STANDING_TIERS, XP } from '../../content/levels.ts';
import { SUPPLIERS } from '../../content/suppliers.ts';
import { WARES } from '../../content/wares.ts';
import type { Reader } from '../../kernel/index.ts';
import { unlocks, type Unlock } from '../progress/index.ts';

const suppliers = Object.entries(SUPPLIERS).map(([id, supplier]) => ({ ...supplier, name: message(`supplier.${id}`) }));

export const UNLOCKS: Unlock[] = [
  ...LEVELS.map(({ hives }, i) => ({ level: i + 1, text: message('level.hives', { hives }) })),
  ...LEVELS.map((_, i) => ({ level: i + 1, text: message(`level.${i + 1}.knowledge`) })),
  ...WARES.flatMap(({ item, level }) =>
    level ? [{ level, item, text: message('level.ware', { item: message(`item.${item}`) }) }] : [],
  ),
  ...suppliers.map(({ level, introduction, name }) => ({
    level,
    text: message('level.supplier', { name, introduction }),
  })),
];

export const prospectsOf = (game: Reader): ProspectsView => ({
  levels: LEVELS.map(({ fromXp, hives }, i) => ({
    level: i + 1,
    fromXp,
    hives,
    unlocks: game.gather(unlocks).filter(({ level }) => level === i + 1),
  })),
  earningXp: message('level.earning', XP),
  tiers: STANDING_TIERS.map(({ id, from, bonusPercent }) => ({ name: message(`standing.${id}`), from, bonusPercent })),
  earningStanding: [
    message('standing.earning', { jars: JARS_EARNING_STANDING }),
    ...FRANKS_LIMITS.slice(1).map((limit) => message('standing.frank', limit)),
  ],
});
