import { activityView, leave } from '#shared/contracts/activity.ts';
import { smokeHive } from '#shared/contracts/hives.ts';
import { humView } from '#shared/contracts/hum.ts';
import {
  chooseBox,
  flipFrame,
  inspectionView,
  liftFrame,
  lowerFrame,
  openHive,
  spotQueen,
  type InspectionView,
  type Reading,
} from '#shared/contracts/inspection.ts';
import { keeperView } from '#shared/contracts/keeper.ts';
import { searchForQueen } from '#shared/contracts/queens.ts';
import {
  drawMatch,
  forkBrood,
  liftFork,
  probeCell,
  putAway,
  recordCount,
  samplingView,
  scoopBees,
  stirMatch,
  workJar,
} from '#shared/contracts/sampling.ts';
import { statusView } from '#shared/contracts/status.ts';
import { message } from '#shared/protocol/message.ts';
import { refuse, type Feature, type Reader } from '../../kernel/index.ts';
import { inspection } from '../inspection/index.ts';
import { sampling } from '../sampling/index.ts';
import { attemptOf, slice } from './state.ts';

const idsOf = (...contracts: { id: string }[]): ReadonlySet<string> => new Set(contracts.map(({ id }) => id));

/** Looking and testing. Whatever would change the colony is chosen afterwards, as a remedy. */
const COMMANDS = idsOf(
  leave,
  openHive,
  smokeHive,
  chooseBox,
  liftFrame,
  lowerFrame,
  flipFrame,
  spotQueen,
  searchForQueen,
  scoopBees,
  workJar,
  forkBrood,
  liftFork,
  probeCell,
  stirMatch,
  drawMatch,
  recordCount,
  putAway,
);
const VIEWS = idsOf(activityView, keeperView, statusView, inspectionView, samplingView, humView);
const BLANK: Reading = { words: [], figures: [] };

function forLearner(game: Reader, view: InspectionView | null): InspectionView | null {
  if (!view) return null;
  const { hints } = game.read(slice);
  const { lifted, summary } = view;
  const shown: InspectionView = {
    ...view,
    name: message('practice.hive'),
    tierAbout: message(`practice.notes.${hints ? 'on' : 'off'}`),
    acts: view.acts.filter(({ offer }) => COMMANDS.has(offer.command.id)),
    lifted: lifted && { ...lifted, harvest: null, reading: hints ? lifted.reading : BLANK },
    takeSuper: null,
  };
  const queenSeen = { ...BLANK, words: summary.words.filter(({ key }) => key === 'reading.queenSeen') };
  return hints ? shown : { ...shown, tier: 1, unaided: true, namedLooks: [], causes: {}, summary: queenSeen };
}

function reworded(game: Reader, id: string, view: unknown): unknown {
  if (id === inspectionView.id) return forLearner(game, view as InspectionView | null);
  return id === samplingView.id && view ? { ...view, hive: message('practice.hive') } : view;
}

function whyNot(game: Reader, command: string): string | null {
  if (!COMMANDS.has(command)) return 'practice.refusal.notHere';
  return command === openHive.id && attemptOf(game)?.answer?.remedies.includes('burn')
    ? 'practice.refusal.burned'
    : null;
}

/** An ordinary feature as it serves in the practice yard: it charges nothing, and only lets a hive be looked into. */
export function confined(feature: Feature): Feature {
  const { slices, begin, provisions, handlers = [], views = [], listeners } = feature;
  return {
    slices,
    begin,
    provisions,
    listeners: feature === inspection || feature === sampling ? listeners : [],
    handlers: handlers.map((handler) => ({
      ...handler,
      check(game, input) {
        const reason = whyNot(game, handler.contract.id);
        return reason ? refuse(message(reason)) : handler.check(game, input);
      },
    })),
    views: views
      .filter(({ id }) => VIEWS.has(id))
      .map((view) => ({ ...view, compute: (game) => reworded(game, view.id, view.compute(game)) })),
  };
}
