import type { Takings } from '#shared/contracts/book.ts';
import type { Postcard } from '#shared/domain/postcard.ts';
import type { Command, Sender } from '#shared/protocol/contract.ts';
import type { Outcome } from '#shared/protocol/offer.ts';
import type { SaveData, SaveHeader } from '#shared/protocol/saves.ts';
import { playYears, type BotName, type YearReport } from './bots/index.ts';
import { ledgerPage } from './features/ledger/index.ts';
import { confined, practice } from './features/practice/index.ts';
import { pendingNight } from './features/rest/index.ts';
import { headerOf, postcardOf } from './features/status/index.ts';
import { FEATURES } from './game.ts';
import { execute, firstState } from './kernel/execute.ts';
import { stream } from './kernel/random.ts';
import { readerOf } from './kernel/reader.ts';
import { rulesOf, type Setting, type State } from './kernel/rules.ts';
import { viewerOf } from './kernel/views.ts';
import { hashOf } from './saves/hash.ts';
import { snapshotOf, stateOf } from './saves/snapshot.ts';

export { SCENARIO_COLUMNS, scenarioRows, scenarioSchema, type Scenario } from './biology/index.ts';
export { BOT_NAMES, type BotName } from './bots/index.ts';
export { contentCounts } from './content/counts.ts';
export { SaveError } from './saves/error.ts';
export { FORMAT_VERSION } from '#shared/protocol/saves.ts';

export interface Game {
  run(command: Command, sender: Sender): Outcome;
  hasView(id: string): boolean;
  /** Gives the same object for as long as the view has no reason to change. */
  view(id: string): unknown;
  /** What the host should run next without waiting: one night of a rest. */
  pending(): Command | null;
  header(): SaveHeader;
  postcard(): Postcard;
  /** A year's totals from the ledger, without opening the book. */
  takings(year: number): Takings;
  snapshot(): SaveData;
  stateHash(): string;
}

interface Options {
  developer?: boolean;
}

const ordinaryRules = rulesOf(FEATURES);

function gameOf({ developer = false }: Options, start: (setting: Setting) => State, rules = ordinaryRules): Game {
  const setting = { rules, developer };
  const viewer = viewerOf(setting);
  let state = start(setting);
  const reader = readerOf(setting, state.seed, (id) => state.slices[id]);
  return {
    run(command, sender) {
      const result = execute(setting, state, command, sender);
      state = result.state;
      return result.outcome;
    },
    hasView: (id) => rules.views.has(id),
    view: (id) => viewer(state, id),
    pending: () => pendingNight(reader),
    header: () => headerOf(reader),
    postcard: () => postcardOf(reader),
    takings: (year) => ledgerPage(reader, year).year,
    snapshot: () => snapshotOf(state),
    stateHash: () => hashOf(state),
  };
}

export const createGame = (seed: number, options: Options = {}): Game =>
  gameOf(options, (setting) => firstState(setting, seed));

/** A game with only the practice yard in it. The seed decides which cases are drawn. */
export const createPractice = (seed: number): Game =>
  gameOf({}, (setting) => firstState(setting, seed), rulesOf([...FEATURES.map(confined), practice]));

/** Throws a `SaveError` if the data is not a whole game. */
export const restoreGame = (save: SaveData, options: Options = {}): Game =>
  gameOf(options, (setting) => stateOf(setting, save));

/** Has a bot play a new game, a year for each report taken. */
export function botYears(game: Game, name: BotName, seed: number): Generator<YearReport, never> {
  const dice = stream(seed, 'bot');
  return playYears(game, name, () => dice.next());
}
