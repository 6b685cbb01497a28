import type { CallView, Question } from '#shared/contracts/calls.ts';
import { t } from '../../text/index.ts';
import { Button, OfferButton, Sign, spriteUrl } from '../../ui/index.ts';

type Asking = CallView['questions'][number];

const EMBLEMS: Readonly<Record<Question, string>> = {
  queen: 'egg',
  stores: 'cappedHoney',
  swarm: 'queenCell',
  health: 'larva',
};

export const Emblem = ({ question }: { question: Question }) => (
  <img className="call-emblem" src={spriteUrl(`field-notes/cell-${EMBLEMS[question]}`)} alt="" />
);

export function Asked({ question, given, answers }: Asking) {
  const words = t(`call.question.${question}`);
  return (
    <div className="call-question" role="group" aria-label={words}>
      <Emblem question={question} />
      <p>{words}</p>
      <div className="call-answers">
        {answers.map(({ answer, give }) => (
          <OfferButton key={answer} offer={give} tone="bare" aria-pressed={answer === given} />
        ))}
      </div>
    </div>
  );
}

export function Marked({ question, given, marking, shown, onShow }: Asking & { shown: boolean; onShow: () => void }) {
  const { right, best } = marking!;
  return (
    <Button
      tone="bare"
      className="call-question"
      aria-pressed={shown}
      autoFocus={shown}
      onPress={onShow}
      onFocus={onShow}
    >
      <Emblem question={question} />
      <span>{t(`call.question.${question}`)}</span>
      <span className={right ? 'call-right' : 'call-wrong'}>
        <Sign name={right ? 'good' : 'bad'} />
        {t(`call.marked.${given === best ? 'right' : right ? 'fair' : 'wrong'}`, {
          given: t(`call.answer.${given}`),
          best: t(`call.answer.${best}`),
        })}
      </span>
    </Button>
  );
}
