import './problems.css';
import { useState } from 'react';
import { create } from 'zustand';
import { MOST_NOTE_UNITS } from '#shared/protocol/problems.ts';
import type { Result } from '#shared/protocol/wire.ts';
import { reportProblem, useClockHold } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { Button, Modal, Panel, Sign } from '../../ui/index.ts';
import { WritingLine } from '../annual/WritingLine.tsx';

const CONTENTS = [
  ['save', 'problems.report.holdsSave'],
  ['clock', 'problems.report.holdsCommands'],
  ['book', 'problems.report.holdsLog'],
] as const;

/** A note outlives its dialog until it is in a file, so that a stray Esc or a look at the game loses nothing. */
const useNote = create(() => '');

export function Report({ onClose }: { onClose: () => void }) {
  useClockHold();
  const note = useNote();
  const [made, setMade] = useState<Result<string> | 'making'>();

  async function make(): Promise<void> {
    if (made === 'making') return;
    setMade('making');
    const report = await reportProblem(note);
    if (report.ok) useNote.setState('');
    setMade(report);
  }

  const result = made === 'making' ? undefined : made;
  if (result?.ok) {
    return (
      <Modal key="made" title={t('problems.report.title')} className="problem problem-made" onClose={onClose}>
        <p>
          <Sign name="heart" /> {t('problems.report.thanks')}
        </p>
        <Panel kind="paper" className="problem-file">
          <Sign name="save" /> {result.value}
        </Panel>
        <p>{t('problems.report.passOn')}</p>
        <div className="ui-row">
          <Button autoFocus tone="honey" onPress={onClose}>
            {t('problems.report.done')}
          </Button>
        </div>
      </Modal>
    );
  }
  return (
    <Modal title={t('problems.report.title')} className="problem problem-report" onClose={onClose}>
      <p aria-hidden>{t('problems.report.note')}</p>
      <WritingLine
        label={t('problems.report.note')}
        hint={t('problems.report.hint')}
        words={note}
        longest={MOST_NOTE_UNITS}
        rows={3}
        onWritten={(words) => (useNote.setState(words), Promise.resolve({ ok: true }))}
      />
      <Panel kind="paper" className="ui-small problem-contents">
        {CONTENTS.map(([sign, key]) => (
          <p key={key}>
            <Sign name={sign} /> {t(key)}
          </p>
        ))}
        <p role={result ? 'alert' : undefined}>
          <Sign name={result ? 'warning' : 'lock'} /> {t(result ? result.reason : 'problems.report.private')}
        </p>
      </Panel>
      <div className="ui-row">
        <Button tone="honey" onPress={make}>
          {t(made === 'making' ? 'problems.report.making' : 'problems.report.make')}
        </Button>
      </div>
    </Modal>
  );
}

/** A `brief` one fits in a corner of the title. */
export function ReportButton({ className, brief }: { className?: string; brief?: boolean }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        className={className}
        aria-label={t('problems.report.title')}
        tip={brief ? t('problems.report.title') : undefined}
        onPress={() => setOpen(true)}
      >
        {t(brief ? 'problems.report.brief' : 'problems.report.title')}
      </Button>
      {open && <Report onClose={() => setOpen(false)} />}
    </>
  );
}
