import { drawMatch, probeCell, stirMatch, type Finding, type RopeView } from '#shared/contracts/sampling.ts';
import { MATCH, type Probed } from '#shared/domain/sampling.ts';
import { message } from '#shared/protocol/message.ts';
import { pullBrood, type UnderCap } from '../../biology/index.ts';
import { handle, type Reader, type Writer } from '../../kernel/index.ts';
import { confirm } from '../diagnosis/index.ts';
import { nestOf, putColony } from '../hives/index.ts';
import { openNow } from '../inspection/index.ts';
import { carrying } from '../inventory/index.ts';
import { cellsNear } from './cells.ts';
import { conclude, writeDown } from './findings.ts';
import { onFrameInHand } from './probing.ts';
import { atBench, beginTest, benchOf, changeBench, hiveOnBench, type BenchOf } from './state.ts';

const CONFIRMS_MM = 20;
const INCH_MM = 24;
const STIRS_ENOUGH = 3;
const SNAPS_MM_A_SECOND = 28;
const EGG_DAYS = 3;

const holdsBrood = (inside: UnderCap): boolean =>
  inside.finds !== 'nothing' && !('age' in inside && inside.age < EGG_DAYS);

const probed = ({ finds }: UnderCap): Probed =>
  finds === 'rot' ? 'slurry' : finds === 'scale' || finds === 'sac' || finds === 'mummy' ? finds : 'pupa';

/** A match that has only been dipped brings up little. */
const reachOf = ({ ropeMm, stirs }: BenchOf<'rope'>): number => ropeMm * Math.min(1, (1 + stirs) / (1 + STIRS_ENOUGH));

function judge(game: Writer, { holds, stirs, drawnMm, broke }: BenchOf<'rope'>): Finding {
  const { id } = hiveOnBench(game);
  const mm = broke?.atMm ?? drawnMm;
  const roped = mm >= CONFIRMS_MM;
  const spoiled = broke?.hasty ? 'hasty' : stirs < STIRS_ENOUGH ? 'unstirred' : 'watery';
  const headline = message(roped ? 'sampling.rope.roped' : 'sampling.rope.none');
  writeDown(game, id, 'rope', message('sampling.rope.noted', { roped: String(roped) }));
  if (roped) confirm(game, id, 'americanFoulbrood');
  return {
    tone: roped ? 'bad' : holds === 'pupa' ? 'info' : 'warning',
    headline,
    lines: [
      message(`sampling.rope.${roped ? 'sure' : holds === 'slurry' ? spoiled : holds}`),
      message('sampling.rope.burn'),
    ],
  };
}

export const roping = [
  handle(probeCell, {
    check: (game, { cell }) =>
      onFrameInHand(
        game,
        2,
        () =>
          carrying('matchsticks')(game) ??
          (cellsNear(game, cell, 0, holdsBrood).length === 0 && message('sampling.refusal.noBrood')),
      ),
    apply(game, input) {
      const { hive, inHand } = openNow(game)!;
      const { cell, inside } = cellsNear(game, input.cell, 0, holdsBrood)[0]!;
      putColony(game, hive.id, pullBrood({ colony: hive.colony!, nest: nestOf(game, hive) }, inHand!, [cell]));
      const ropeMm = inside.finds === 'rot' ? inside.ropeMm : 0;
      beginTest(game, hive.id, () => ({
        test: 'rope',
        holds: probed(inside),
        ropeMm,
        stirs: 0,
        drawnMm: 0,
        broke: null,
      }));
    },
  }),
  handle(stirMatch, {
    check: (game) =>
      atBench(game, 'rope', ({ drawnMm }) => ({ refusals: [drawnMm > 0 && message('sampling.refusal.drawn')] })),
    apply(game) {
      const bench = benchOf(game, 'rope')!;
      changeBench(game, { ...bench, stirs: bench.stirs + 1 });
    },
  }),
  handle(drawMatch, {
    check: (game) => atBench(game, 'rope', () => ({})),
    apply(game, { seconds }) {
      const was = benchOf(game, 'rope')!;
      const drawnMm = Math.min(MATCH.reachMm, was.drawnMm + MATCH.stepMm);
      const hasty = MATCH.stepMm > SNAPS_MM_A_SECOND * seconds;
      const atMm = Math.floor(Math.min(reachOf(was), hasty ? was.drawnMm : drawnMm));
      const bench = { ...was, drawnMm, broke: was.broke ?? (atMm < drawnMm ? { atMm, hasty } : null) };
      changeBench(game, bench);
      // A thread is followed as far as the inch. Once it has parted, a little more shows that it has.
      const endMm = bench.broke ? Math.min(MATCH.reachMm, bench.broke.atMm + 3 * MATCH.stepMm) : INCH_MM;
      if (drawnMm >= endMm) conclude(game, judge(game, bench));
    },
  }),
];

export const ropeView = (game: Reader, { holds, stirs, drawnMm, broke }: BenchOf<'rope'>): RopeView => ({
  test: 'rope',
  holds,
  stirs,
  drawnMm,
  roping: drawnMm > 0 && !broke,
  stir: game.offer(stirMatch({}), message('sampling.work.stir')),
  draw: game.offer(drawMatch({ seconds: 1 }), message('sampling.work.draw')),
});
