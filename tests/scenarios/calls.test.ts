import { expect, test } from 'vitest';
import { beginCall, callOfferView, callRecordView, callView, markCall } from '#shared/contracts/calls.ts';
import { CellLook, COLUMNS } from '#shared/domain/comb.ts';
import { FINDINGS } from '#simulation/features/calls/findings.ts';
import { afflicted } from '../support/afflicted.ts';
import { ALL_WELL, call, calling, lookOver } from '../support/calling.ts';
import { Player } from '../support/player.ts';
import { changeQueen } from '../support/queens.ts';
import { aboutToSwarm, copyOf } from '../support/swarm-saves.ts';

const morning = () => new Player(1).wait(240);
const nextWeek = (player: Player) =>
  player
    .restTo(player.status.day + 7)
    .restUntilSunny()
    .wait(300);

function marked(player: Player, question: string) {
  const { questions, sides } = player.see(callView)!;
  const { marking } = questions.find((one) => one.question === question)!;
  const looks = new Set(marking!.cells.map((cell) => sides[marking!.side].face.looks[cell]));
  return { ...marking!, looks: [...looks] };
}

test('a call takes three frames and four answers, and shows no marks until it is made', () => {
  const hasty = lookOver(morning(), [4]);
  expect(hasty.see(callOfferView)!.refusals).toEqual([{ key: 'refusal.callTooSoon', values: { short: 2 } }]);
  expect(morning().game.run(beginCall({}), 'player').ok).toBe(false);
  const player = calling(morning());
  expect(player.see(callView)!.questions.map(({ marking }) => marking)).toEqual([null, null, null, null]);
  expect(player.see(callView)!.mark.refusals).toEqual([{ key: 'refusal.callUnanswered' }]);
  expect(call(copyOf(player)).game.run(markCall({}), 'player').ok).toBe(false);
});

test('a sound colony is called on its eggs and honey, and pays once a week', () => {
  const player = calling(morning());
  const xp = player.status.xp;
  call(player);
  expect(player.status.xp - xp).toBe(12);
  expect(marked(player, 'queen')).toMatchObject({ right: true, looks: [CellLook.egg] });
  expect(marked(player, 'stores').looks).toContain(CellLook.ripeHoney);

  calling(player.leave());
  const again = player.status.xp;
  expect(call(player).see(callView)!.result!.key).toBe('call.again');
  expect(player.status.xp).toBe(again);

  call(calling(nextWeek(player.leave())), { ...ALL_WELL, queen: 'no', swarm: 'yes' });
  const { calls, shares, advice } = player.see(callRecordView);
  expect(calls.map(({ form }) => form)).toEqual([1, 0.75]);
  expect(shares).toEqual({ queen: 0.5, stores: 1, swarm: 0.5, health: 1 });
  expect(advice.key).toBe('call.advice.queen');
});

test('a queen lost this morning is rightly called present, and a week later gone', () => {
  const queenless = () => changeQueen(morning(), null);
  expect(marked(call(calling(queenless())), 'queen').right).toBe(true);
  expect(marked(call(calling(nextWeek(queenless()))), 'queen')).toMatchObject({ right: false, best: 'no' });
});

test('frames without brood cannot tell of the queen or of sickness, whatever the truth', () => {
  const player = call(
    calling(afflicted(morning(), 'americanFoulbrood').addToHive('h1', 'excluder', 'drawn-super'), [3, 4, 5], 'h1', 2),
  );
  for (const question of ['queen', 'health'])
    expect(marked(player, question)).toMatchObject({ right: false, best: 'unsure' });
});

test('a bare lower box is not called short of stores while the one above is unseen', () => {
  const player = call(calling(new Player(1).restTo(20).restUntilSunny().wait(240), [3, 4, 5], 'h1', 0));
  expect(marked(player, 'stores')).toMatchObject({ best: 'unsure', why: { key: 'call.why.stores.overhead' } });
});

test('sick cells are pointed out', () => {
  const player = call(calling(afflicted(morning(), 'chalkbrood')));
  expect(marked(player, 'health')).toMatchObject({ right: false, best: 'no', looks: [CellLook.mummy] });
});

test('swarm cells are pointed out along the bottom edge', () => {
  const player = call(calling(aboutToSwarm().restUntilSunny().wait(240), [2, 3, 4, 5, 6, 7]));
  const swarm = marked(player, 'swarm');
  expect(swarm).toMatchObject({ right: false, best: 'yes', looks: [CellLook.queenCell] });
  expect(Math.min(...swarm.cells) / COLUMNS).toBeGreaterThan(40);
});

test('a package on foundation is called short of stores', () => {
  const player = new Player(1).use('porch-package', 'pickUp').use('h2', 'install');
  call(calling(nextWeek(player), [3, 4, 5, 6], 'h2'));
  expect(marked(player, 'stores').right).toBe(false);
});

test('one to four mite-specked cells pass as healthy, and a rash of them does not', () => {
  const { sides } = calling(morning()).see(callView)!;
  const healthWith = (specks: number) =>
    FINDINGS.health({
      sides: sides.map(({ face }, side) => ({
        frame: String(side),
        box: 0,
        face: {
          ...face,
          looks: face.looks.map((_, cell) => (side === 0 && cell < specks ? CellLook.frass : CellLook.larva)),
        },
      })),
      queenFound: false,
      signs: [],
      boxes: [10],
      wantedGrams: 0,
      layingSeason: true,
      swarmSeason: false,
    });
  for (const specks of [1, 2, 3, 4])
    expect(healthWith(specks)).toMatchObject({ fair: ['yes', 'unsure'], why: { key: 'call.why.health.trace' } });
  expect(healthWith(500).fair).toEqual(['no']);
});
