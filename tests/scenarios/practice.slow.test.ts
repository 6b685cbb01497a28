import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tick } from '#shared/contracts/clock.ts';
import { chooseBox, inspectionView, liftFrame, stung, takeOutFrame } from '#shared/contracts/inspection.ts';
import {
  answerCase,
  drawCase,
  enterCode,
  leaveCase,
  practiceView,
  retryCase,
  setHints,
  studyCase,
} from '#shared/contracts/practice.ts';
import { putAway, samplingView } from '#shared/contracts/sampling.ts';
import { statusView } from '#shared/contracts/status.ts';
import { codeOf } from '#shared/domain/practice-code.ts';
import { CASE_KINDS, type CaseKind } from '#shared/domain/practice.ts';
import type { Command } from '#shared/protocol/contract.ts';
import { createGame, createPractice } from '#simulation/index.ts';
import { newGame, turn } from '../saves/worker.ts';
import { Player } from '../support/player.ts';

const at = (kind: CaseKind, seed = 1) =>
  new Player(createPractice(seed)).do(enterCode({ code: codeOf({ kind, seed: 7 }) }));
const openCase = (player: Player) => player.see(practiceView).open!;
const opened = (player: Player) => player.do(openCase(player).open);

function refusalOf({ game }: Pick<Player, 'game'>, command: Command, sender: 'player' | 'host' = 'player') {
  const outcome = game.run(command, sender);
  return outcome.ok ? null : outcome.refusals[0]!.key;
}

test('hefting tells what a super weighs, and not what its honey was made from', () => {
  const lines = openCase(at('hopeless')).outside.parts.flatMap(({ about }) => about.map(({ key }) => key));
  expect(lines.some((key) => key === 'heft.open' || key === 'heft.capped')).toBe(true);
  expect(lines.filter((key) => key.startsWith('comb.holds'))).toEqual([]);
});

test('an ordinary game knows no practice command', () => {
  const game = createGame(1, { developer: true });
  const before = game.stateHash();
  for (const command of [
    drawCase({ topic: 'any' }),
    studyCase({ kind: 'mites' }),
    enterCode({ code: codeOf({ kind: 'mites', seed: 1 }) }),
    setHints({ hints: false }),
    answerCase({ diagnosis: 'healthy', remedies: [] }),
    retryCase({}),
    leaveCase({}),
  ])
    expect(refusalOf({ game }, command)).toBe('refusal.unknownCommand');
  expect(game.stateHash()).toBe(before);
});

test('every kind can be stood and opened, and nothing shown beforehand names it', () => {
  const player = new Player(createPractice(1));
  for (const kind of CASE_KINDS) {
    player.do(studyCase({ kind }));
    expect(openCase(player).lesson).toBeNull();
    expect(JSON.stringify(player.see(practiceView))).not.toContain(kind);
    expect(
      opened(player)
        .do(liftFrame({ frame: 4 }))
        .see(inspectionView).lifted!.reading.words,
    ).not.toEqual([]);
    player.leave();
  }
});

test('looking costs nothing, draws no stings, and cannot change the hive', () => {
  const player = at('hopeless');
  const { energy, minute } = player.status;
  for (let visit = 0; visit < 15; visit++) {
    opened(player);
    for (let frame = 0; frame < 10; frame++) player.do(liftFrame({ frame }));
    expect(refusalOf(player, takeOutFrame({}))).toBe('practice.refusal.notHere');
    player.leave();
  }
  expect(player.see(statusView)).toMatchObject({ energy, minute });
  expect(player.events.filter(({ id }) => id === stung.id)).toEqual([]);
  expect(refusalOf(player, tick({}), 'host')).toBe('practice.refusal.notHere');
  expect(openCase(player).sidesSeen).toBe(10);
});

test('the tests are to hand, and their supplies never run out', () => {
  const player = opened(at('mites')).do(liftFrame({ frame: 4 }));
  const acts = () => player.see(inspectionView).acts;
  expect(acts().map(({ id }) => id)).toEqual(['sugar-roll', 'capping-fork', 'matchstick', 'search']);
  for (let roll = 0; roll < 3; roll++) {
    const { bench, hive } = player.do(acts()[0]!.offer).see(samplingView);
    expect(hive.key).toBe('practice.hive');
    player.do((bench as any).work.sugar).do(putAway({}));
  }
});

test('hints can be turned off in the middle of a look', () => {
  const player = opened(at('chalkbrood')).do(liftFrame({ frame: 4 }));
  expect(player.see(inspectionView).namedLooks).not.toEqual([]);
  const view = player.do(setHints({ hints: false })).see(inspectionView);
  expect(view).toMatchObject({
    namedLooks: [],
    unaided: true,
    summary: { words: [] },
    lifted: { reading: { words: [] } },
  });
});

test('the debrief shows the very side that was lifted, and only a first answer counts', () => {
  const player = at('chalkbrood').do(answerCase({ diagnosis: 'healthy', remedies: [] }));
  const [missed] = openCase(player).lesson!.signs;
  expect(missed!.seen).toBe(false);
  expect(missed!.faces.treated!.looks).not.toEqual(missed!.faces.visit.looks);
  expect(refusalOf(player, answerCase({ diagnosis: 'chalkbrood', remedies: [] }))).toBe('practice.refusal.answered');

  const { box, frame, side } = missed!.where.values as any;
  opened(player.do(retryCase({})));
  const index = player.see(inspectionView).boxes.findIndex(({ name }) => name.key === box.key);
  if (player.see(inspectionView).box !== index) player.do(chooseBox({ box: index }));
  player.do(liftFrame({ frame: frame - 1 }));
  if (side === '1') player.do(player.see(inspectionView).lifted!.flip);
  expect(player.see(inspectionView).lifted!.face.looks).toEqual(missed!.faces.visit.looks);
  player.leave().do(answerCase({ diagnosis: 'chalkbrood', remedies: ['requeen'] }));
  expect(openCase(player).lesson).toMatchObject({ diagnosis: 'right' });
  expect(openCase(player).lesson!.signs[0]!.seen).toBe(true);
  expect(player.see(practiceView).tally).toEqual({ right: 0, answered: 1 });
  expect(opened(player).activity).toBe('inspection');
});

test('a sign counts as seen on any side that shows it plainly', () => {
  const player = opened(at('droneLayer')).do(liftFrame({ frame: 4 }));
  player.leave().do(answerCase({ diagnosis: 'droneLayer', remedies: [] }));
  const { signs } = openCase(player).lesson!;
  expect(signs.some(({ seen, seenElsewhere }) => !seen && seenElsewhere)).toBe(true);
  expect(signs.find(({ text }) => text.key === 'case.sign.queen')!.seenElsewhere).toBe(false);
});

test('a code brings the same case to any sitting, and a studied kind does not score', () => {
  const first = new Player(createPractice(1)).do(studyCase({ kind: 'starving' }));
  const second = new Player(createPractice(2)).do(enterCode({ code: openCase(first).code }));
  for (const player of [first, second]) player.do(answerCase({ diagnosis: 'starving', remedies: ['syrup'] }));
  expect(openCase(second).lesson).toEqual(openCase(first).lesson);
  expect([first, second].map((player) => player.see(practiceView).tally.right)).toEqual([0, 1]);
});

test('burning goes with nothing else, and leaves nothing to open', () => {
  const player = at('americanFoulbrood');
  const diagnosis = 'americanFoulbrood';
  expect(refusalOf(player, answerCase({ diagnosis, remedies: ['burn', 'syrup'] }))).toBe('practice.refusal.burnAlone');
  const { open, lesson } = openCase(player.do(answerCase({ diagnosis, remedies: ['burn'] })));
  expect(open.refusals).toMatchObject([{ key: 'practice.refusal.burned' }]);
  expect(lesson!.signs[0]!.faces.treated).toBeNull();
  expect(openCase(player.do(lesson!.another)).lesson).toBeNull();
});

test('practice writes no file and changes none, however it is left', async () => {
  const window = await newGame();
  await window.get({ do: 'toTitle', discard: false });
  const files = () =>
    readdirSync(window.dataDir, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => [name, readFileSync(join(parentPath, name)).toString('base64')]);
  const [before, saves] = [files(), await window.get({ do: 'listSaves' })];
  expect(saves).toHaveLength(1);

  for (const way of ['toTitle', 'quit'] as const) {
    await window.get({ do: 'practice' });
    expect(window.session).toMatchObject({ phase: 'practice', slot: null });
    await window.give(enterCode({ code: codeOf({ kind: 'starving', seed: 7 }) }));
    for (const request of ['save', 'saveAs', 'exportSave'] as const)
      expect((await window.ask({ do: request, slot: null } as any)).reason.key).toBe('saves.noGame');
    // A closed tab takes the window away, and the host then asks for an autosave.
    window.leave();
    await window.get({ do: 'autosave' } as any);
    await turn();
    window.show();
    expect(window.session!.phase).toBe('practice');
    await window.get({ do: way, discard: false });
  }
  expect(files()).toEqual(before);
  expect(await window.get({ do: 'listSaves' })).toEqual(saves);
  expect(window.faults).toEqual([]);
});
