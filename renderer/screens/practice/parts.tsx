import { setHints, type PracticeView } from '#shared/contracts/practice.ts';
import { send } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { Button, Panel, Sign, toast } from '../../ui/index.ts';

export const HintsButton = ({ view: { hints } }: { view: PracticeView }) => (
  <Button tip={t('practice.hints.about')} onPress={() => send(setHints({ hints: !hints }))}>
    {t(hints ? 'practice.hints.on' : 'practice.hints.off')}
  </Button>
);

export const Tally = ({ view: { tally } }: { view: PracticeView }) =>
  tally.answered > 0 && (
    <Panel kind="plaque" className="practice-tally">
      <Sign name="star" />
      {t('practice.tally', tally)}
    </Panel>
  );

function copy(code: string): void {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', code);
    event.preventDefault();
  };
  document.addEventListener('copy', fill);
  // oxlint-disable-next-line typescript/no-deprecated -- the window is granted no permissions, and this needs none
  const copied = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  toast({
    tone: copied ? 'good' : 'warning',
    text: t(copied ? 'practice.code.copied' : 'practice.code.uncopied', { code }),
  });
}

export const ShareCode = ({ code }: { code: string }) => (
  <span className="practice-code">
    <code className="ui-tag">{code}</code>
    <Button tip={t('practice.code.about')} onPress={() => copy(code)}>
      {t('practice.code.copy')}
    </Button>
  </span>
);
