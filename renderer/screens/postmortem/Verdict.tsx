import { leave } from '#shared/contracts/activity.ts';
import type { PostmortemView, VerdictView } from '#shared/contracts/postmortem.ts';
import { send } from '../../client/index.ts';
import { pinnedAt } from '../../closeup/Pinboard.tsx';
import { t } from '../../text/index.ts';
import { Button, OfferButton, Panel, Portrait, Sign, spriteUrl, Tailpiece } from '../../ui/index.ts';
import { Others } from './Others.tsx';
import { CausePicture, CluePicture } from './Picture.tsx';
import { turnTo } from './store.ts';

const BEARINGS = ['tells', 'rulesOut', 'nothing'] as const;

function Weighing({ clues }: Pick<VerdictView, 'clues'>) {
  return BEARINGS.map((bearing) => {
    const these = clues.filter((clue) => clue.bearing === bearing);
    return (
      these.length > 0 && (
        <section key={bearing} data-bearing={bearing}>
          <h2>{t(`deadout.bearing.${bearing}`)}</h2>
          <ul>
            {these.map(({ id, name, means, noted }) => (
              <li key={id}>
                <CluePicture id={id} />
                <h3>
                  {t(name)} {!noted && <span className="ui-tag ui-small">{t('deadout.missed')}</span>}
                </h3>
                <p className="deadout-words">{t(means)}</p>
              </li>
            ))}
          </ul>
        </section>
      )
    );
  });
}

export function Verdict({ view, verdict }: { view: PostmortemView; verdict: VerdictView }) {
  const { named, cause, right, headline, about, lesson, xp, bob, hindsight } = verdict;
  return (
    <>
      <img src={spriteUrl('corkboard/cork')} alt="" style={pinnedAt(0, 0, 640, 334)} />
      <div className="deadout-finding" style={pinnedAt(26, 9, 302, 312)}>
        <Panel kind="paper" role="region" aria-label={t('deadout.verdict')} tabIndex={0}>
          <header>
            <CausePicture id={cause} />
            <div role="status">
              <p className="ui-small ui-soft">{t(view.name)}</p>
              <p>{t(headline)}</p>
              <h1 className="ui-large">{t(`cause.${cause}`)}</h1>
              <p className={right ? 'deadout-right' : 'deadout-wrong'}>
                <Sign name={right ? 'good' : 'bad'} />
                {t('deadout.named', { cause: t(`cause.${named}`) })}
              </p>
              {xp > 0 && (
                <p className="ui-soft">
                  <Sign name="star" />
                  {t('deadout.xp', { xp })}
                </p>
              )}
            </div>
          </header>
          <p>{t(about)}</p>
          <p className="deadout-lesson">{t(lesson)}</p>
        </Panel>
        {bob && (
          <Panel kind="paper" className="deadout-bob">
            <Portrait person="bob" expression={right ? 'plain' : 'worried'} />
            <p>{t('deadout.bob', { words: t(bob) })}</p>
          </Panel>
        )}
        <Tailpiece picture="corkboard/keepsakes" rows={76} />
      </div>
      <div className="deadout-weighing" style={pinnedAt(332, 7, 298, 315)}>
        <div role="region" aria-label={t('deadout.weighing')} tabIndex={0}>
          <Weighing clues={verdict.clues} />
          <p className="deadout-more ui-timed" aria-hidden>
            <span className="ui-tag ui-small">{t('deadout.more')}</span>
          </p>
        </div>
      </div>
      <div className="deadout-bar deadout-bar-wide">
        <Button intent="back" onPress={() => send(leave({}))}>
          {t('deadout.leave')}
        </Button>
        <Button intent="loupe" onPress={() => turnTo('bench')}>
          {t('deadout.lookAgain')}
        </Button>
        <Others offers={view.others} />
        {hindsight && <OfferButton offer={hindsight} tone="honey" intent="use" />}
      </div>
    </>
  );
}
