import {
  CASE_REMEDIES,
  CASE_REMEDY_GROUPS,
  diagnosisOf,
  type CaseDebrief,
  type CaseRemedy,
  type Diagnosis,
} from '#shared/domain/practice.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import type { PracticeCase } from './grow.ts';
import { runOn, type Month } from './month.ts';
import { effectOf, outcomeOf } from './outcome.ts';
import { PRACTICE, missedBy, mistakeIn, textbookFor } from './practice.ts';
import { gainOf, prospectsOf, type Prospects } from './prospects.ts';

type Act = CaseDebrief['acts'][number];

/** The gain at which a remedy that was called for is seen to work, and at which any other is seen to matter. */
const SHOWS = 0.02;
const MATTERS = 0.12;
const CELLS_THAT_SHOW = 20;
const WASTES = ['case.why.noCause', 'case.why.idle'];
const MEDICINES: readonly CaseRemedy[] = CASE_REMEDY_GROUPS.medicine;

const act = (remedy: Act['remedy'], verdict: Act['verdict'], reason: string, effect?: Message): Act => ({
  remedy,
  verdict,
  why: message(`case.why.${reason}`, effect && { effect }),
});

function judgeWaiting(practice: PracticeCase, truth: Diagnosis, { hive: { colony } }: Month): Act {
  const textbook = textbookFor(truth);
  const unlucky = !colony.queen || colony.swarms > practice.hive.colony.swarms;
  if (textbook.length === 0 && unlucky) return act('leave', 'helped', 'unlucky');
  if (textbook.length === 0) return act('leave', 'helped', truth === 'healthy' ? 'well' : 'patience');
  if (textbook.includes('burn')) return act('leave', 'harmed', 'festers');
  const [done, undone] = [prospectsOf(practice, []), prospectsOf(practice, textbook)];
  return gainOf(undone, done) >= SHOWS
    ? act('leave', 'harmed', 'neglect', effectOf(done, undone, 'worse'))
    : act('leave', 'needless', 'lucky');
}

/** A cure may cost as many bees as it saves in its first month, and the words must still agree with the chart. */
function judgeSlowCure(
  practice: PracticeCase,
  remedy: CaseRemedy,
  chosen: readonly CaseRemedy[],
  done: Prospects,
  undone: Prospects,
): Act {
  const { rows } = runOn(practice, chosen).treated;
  const spared = Math.round(undone.spoiled - done.spoiled);
  if (spared >= CELLS_THAT_SHOW)
    return act(remedy, 'helped', 'costly', message('case.effect.spoiled', { way: 'better', count: spared }));
  return act(remedy, 'helped', rows.at(-1)!.spoiled < rows[0]!.spoiled / 2 ? 'fading' : 'slow');
}

function judge(practice: PracticeCase, truth: Diagnosis, remedy: CaseRemedy, chosen: readonly CaseRemedy[]): Act {
  const mistake = mistakeIn(truth, remedy, chosen);
  if (mistake) return act(remedy, 'harmed', mistake);
  if (remedy === 'burn') return act(remedy, 'helped', 'fire');
  if (truth === 'americanFoulbrood') return act(remedy, 'needless', 'incurable');

  const without = (left: readonly CaseRemedy[]): Prospects =>
    prospectsOf(
      practice,
      chosen.filter((one) => !left.includes(one)),
    );
  const { needs, allows = [] } = PRACTICE[truth];
  const need = needs.find((remedies) => remedies.includes(remedy));
  const supered = chosen.includes('addSuper') || practice.hive.nest.boxes.some(({ depth }) => depth === 'super');
  if (remedy === 'syrup' && supered && !need && !allows.includes(remedy)) return act(remedy, 'harmed', 'sugared');
  // Of two remedies for one need, each would look idle beside the other. So the first has the credit for both.
  const leads = need?.find((one) => chosen.includes(one)) === remedy;
  const done = without([]);
  const undone = without(leads ? need : [remedy]);
  const gain = gainOf(done, undone);
  const better = effectOf(done, undone, 'better');
  if (leads && gain >= SHOWS) return act(remedy, 'helped', 'calledFor', better);
  if (leads) return judgeSlowCure(practice, remedy, chosen, done, undone);
  if (gain <= -MATTERS) return act(remedy, 'harmed', 'setBack', effectOf(done, undone, 'worse'));
  const reasonable = !!need || allows.includes(remedy);
  if (!reasonable && MEDICINES.includes(remedy)) return act(remedy, 'needless', 'noCause');
  if (!reasonable && missedBy(truth, chosen).length > 0) return act(remedy, 'needless', 'beside');
  if (gain >= (reasonable ? MATTERS / 2 : MATTERS)) return act(remedy, 'helped', 'paid', better);
  return act(remedy, 'needless', need ? 'covered' : reasonable ? 'fair' : 'idle');
}

/** Each act is weighed by living the month with it and without it, and against sound practice. */
export function debrief(practice: PracticeCase, diagnosis: Diagnosis, remedies: readonly CaseRemedy[]): CaseDebrief {
  const truth = diagnosisOf(practice.kind);
  const chosen: CaseRemedy[] = remedies.includes('burn')
    ? ['burn']
    : CASE_REMEDIES.filter((one) => remedies.includes(one));
  const { treated, alone } = runOn(practice, chosen);
  const acts =
    chosen.length === 0
      ? [judgeWaiting(practice, truth, alone)]
      : chosen.map((remedy) => judge(practice, truth, remedy, chosen));
  const { near } = PRACTICE[truth];
  const missed = missedBy(truth, chosen);
  const any = (verdict: Act['verdict']): boolean => acts.some((one) => one.verdict === verdict);
  const wasteful = acts.some(({ why }) => WASTES.includes(why.key));
  const lacking = missed.length > 0 || any('harmed');
  return {
    kind: practice.kind,
    diagnosis: diagnosis === truth ? 'right' : near.includes(diagnosis) ? 'near' : 'wrong',
    acts,
    missed,
    care: lacking && !any('helped') ? 'poor' : lacking || wasteful ? 'partly' : 'sound',
    outcome: { treated: outcomeOf(practice, treated), alone: outcomeOf(practice, alone) },
  };
}
