import './dialogue.css';
import { useEffect, useState } from 'react';
import { leave } from '#shared/contracts/activity.ts';
import { dialogueView, type DialogueView } from '#shared/contracts/people.ts';
import type { Screen } from '../../app/screen.ts';
import { blip } from '../../audio/voices.ts';
import { send, useView } from '../../client/index.ts';
import { useIntent } from '../../input/index.ts';
import { isStill } from '../../motion/index.ts';
import { t } from '../../text/index.ts';
import { Button, KeeperPortrait, KeyCap, Panel, Portrait, Sign } from '../../ui/index.ts';
import { Answers } from './Answers.tsx';
import { Friendship } from './Friendship.tsx';

const LETTERS_A_SECOND = 55;
const LETTERS_A_BLIP = 5;

/** How many letters have been spoken since the page began, and a way to have them all at once. */
function useTypewriter(length: number, page: number): [typed: number, finish: () => void] {
  const [progress, setProgress] = useState({ page, typed: 0 });
  const typed = isStill() ? length : progress.page === page ? progress.typed : 0;
  const done = typed >= length;
  useEffect(() => {
    if (done) return undefined;
    const began = performance.now();
    const type = () => setProgress({ page, typed: Math.ceil(((performance.now() - began) * LETTERS_A_SECOND) / 1000) });
    const timer = setInterval(type, 30);
    return () => clearInterval(timer);
  }, [page, done]);
  return [typed, () => setProgress({ page, typed: length })];
}

function Talk({ person, name, pages, answers, friendship, gift }: DialogueView) {
  const [page, setPage] = useState(0);
  const { text, speaker, expression } = pages[page]!;
  const words = t(text);
  const [typed, finish] = useTypewriter(words.length, page);
  const speaking = typed < words.length;
  const syllable = Math.floor(typed / LETTERS_A_BLIP);
  useEffect(() => {
    if (speaking) blip(speaker);
  }, [speaking, speaker, syllable]);
  const isLast = page === pages.length - 1;
  const asking = isLast && !speaking && answers.length > 0;
  const advance = () => (speaking ? finish() : isLast ? send(leave({})) : setPage(page + 1));
  // Backing out stops at a question first, so that nobody misses one unawares.
  useIntent('back', () =>
    answers.length === 0 || asking ? void send(leave({})) : isLast ? finish() : setPage(pages.length - 1),
  );
  return (
    <Panel className={`ui-flowing talk talk-${speaker}`} role="dialog" aria-label={t(name)}>
      {speaker !== 'narrator' && (
        <>
          <div className="talk-face" key={speaker}>
            {speaker === 'keeper' ? (
              <KeeperPortrait expression={expression} />
            ) : (
              <Portrait person={speaker} expression={expression} />
            )}
          </div>
          <Panel kind="plaque" className="talk-name">
            {t(speaker === 'keeper' ? 'keeper.name' : `person.${speaker}`)}
          </Panel>
        </>
      )}
      <div hidden={speaker !== person && !gift}>{friendship && <Friendship friendship={friendship} gift={gift} />}</div>
      <p className="app-unseen" aria-live="polite">
        {words}
      </p>
      <p className="talk-words" aria-hidden>
        {words.slice(0, typed)}
        <span>{words.slice(typed)}</span>
      </p>
      {asking ? (
        <>
          <Answers answers={answers} />
          <Button
            tone="bare"
            className="talk-next"
            excludeFromTabOrder
            aria-label={t('talk.walkAway')}
            tip={t('talk.walkAway')}
            onPress={() => send(leave({}))}
          >
            <KeyCap intent="back" />
            <Sign name="bad" />
          </Button>
        </>
      ) : (
        <Button
          tone="bare"
          className="talk-next"
          intent="advance"
          aria-label={t(isLast && !speaking ? 'screen.dialogue.done' : 'screen.dialogue.next')}
          onPress={advance}
        >
          {!speaking && (
            <>
              <KeyCap intent="advance" />
              <Sign name={isLast ? 'good' : 'next'} />
            </>
          )}
        </Button>
      )}
    </Panel>
  );
}

function Overlay() {
  const dialogue = useView(dialogueView);
  // One scene can follow another without the box closing.
  return dialogue && <Talk key={dialogue.pages[0]!.text.key} {...dialogue} />;
}

export const screen: Screen = { Overlay };
