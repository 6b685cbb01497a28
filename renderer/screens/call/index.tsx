import '../book/book.css';
import { Suspense, useState } from 'react';
import { leave } from '#shared/contracts/activity.ts';
import { callView, type CallView, type Question } from '#shared/contracts/calls.ts';
import type { Screen } from '../../app/screen.ts';
import { send, useView } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { at, Backdrop, Button, Layer, OfferButton } from '../../ui/index.ts';
import { CallRecord } from './CallRecord.tsx';
import { Asked, Marked } from './Questions.tsx';
import { SeenSides, TellingSide } from './Sides.tsx';

function Spread({ view: { name, sides, questions, mark, result } }: { view: CallView }) {
  const [picked, pick] = useState<Question>();
  const shown =
    questions.find(({ question }) => question === picked) ??
    questions.find(({ marking }) => !marking?.right) ??
    questions[0]!;
  return (
    <div className="book-spread ui-lettered">
      <h2 className="call-heading" style={at(86, 56, 258, 18)}>
        {t('call.title')} <span className="ui-soft">{t(name)}</span>
      </h2>
      <div className="call-questions" style={at(86, 80, 258, 232)}>
        {questions.map((asked) =>
          asked.marking ? (
            <Marked key={asked.question} {...asked} shown={asked === shown} onShow={() => pick(asked.question)} />
          ) : (
            <Asked key={asked.question} {...asked} />
          ),
        )}
      </div>
      <div className="call-foot" style={at(86, 314, 258, 28)} role="status">
        {result ? t(result) : <OfferButton offer={mark} tone="honey" />}
      </div>
      <Suspense>
        {shown.marking ? <TellingSide sides={sides} marking={shown.marking} /> : <SeenSides sides={sides} />}
      </Suspense>
    </div>
  );
}

function Overlay() {
  const view = useView(callView);
  const [charting, setCharting] = useState(false);
  if (!view) return null;
  if (charting) return <CallRecord onClose={() => setCharting(false)} />;
  return (
    <Backdrop label={t('call.title')}>
      <Layer picture="books/ledger" />
      <Spread view={view} />
      <Button intent="check" className="book-guide" onPress={() => setCharting(true)}>
        {t('call.record')}
      </Button>
      <Button intent="back" className="book-close" onPress={() => send(leave({}))}>
        {t(view.result ? 'call.close' : 'call.skip')}
      </Button>
    </Backdrop>
  );
}

export const screen: Screen = { Overlay };
