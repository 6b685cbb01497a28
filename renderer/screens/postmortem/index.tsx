import './postmortem.css';
import './verdict.css';
import { useLayoutEffect, useState } from 'react';
import { causeNamed, postmortemView, type PostmortemView } from '#shared/contracts/postmortem.ts';
import type { Screen } from '../../app/screen.ts';
import { useGameEvent, useView } from '../../client/index.ts';
import { usePainted } from '../../closeup/painted.ts';
import { Pinboard } from '../../closeup/Pinboard.tsx';
import { t } from '../../text/index.ts';
import { Bench } from './Bench.tsx';
import { Causes } from './Causes.tsx';
import { Notebook } from './Notebook.tsx';
import { Scene } from './Scene.tsx';
import { Searching } from './Searching.tsx';
import { lookAfresh, turnTo, useLooking } from './store.ts';
import { Verdict } from './Verdict.tsx';

function Case({ view }: { view: PostmortemView }) {
  const at = useLooking((looking) => looking.at);
  const [asOpened] = useState(view);
  useLayoutEffect(() => lookAfresh(asOpened), [asOpened]);
  useGameEvent(causeNamed, () => turnTo('verdict'));
  if (at === 'verdict') return view.verdict && <Verdict view={view} verdict={view.verdict} />;
  return (
    <>
      {at === 'causes' ? (
        <Causes causes={view.causes} />
      ) : view.lifted || at === 'board' ? (
        <Searching view={view} />
      ) : (
        <Bench view={view} />
      )}
      <Notebook view={view} naming={at === 'causes'} />
    </>
  );
}

function Overlay() {
  const view = useView(postmortemView);
  const painted = usePainted();
  return (
    view && (
      <section className="closeup" aria-label={t('deadout.title')} aria-busy={!painted}>
        <Pinboard>
          <Case key={view.id} view={view} />
        </Pinboard>
      </section>
    )
  );
}

export const screen: Screen = { Overlay, Scene };
