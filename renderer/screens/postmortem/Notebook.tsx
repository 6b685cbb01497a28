import type { PostmortemView } from '#shared/contracts/postmortem.ts';
import { send } from '../../client/index.ts';
import { pinnedAt } from '../../closeup/Pinboard.tsx';
import { t } from '../../text/index.ts';
import { Button, spriteUrl } from '../../ui/index.ts';
import { CluePicture } from './Picture.tsx';
import { turnTo, useLooking } from './store.ts';

/** Every clue found so far, with one of them open to be read. */
export function Notebook({ view, naming }: { view: PostmortemView; naming: boolean }) {
  const { name, notes, clueCount, hint, verdict, lifted } = view;
  const reading = useLooking((looking) => looking.reading);
  const open = notes.find(({ id }) => id === reading) ?? notes.at(-1);
  const conclude = async (): Promise<void> => {
    if (lifted) await send(lifted.lower.command);
    turnTo(verdict ? 'verdict' : 'causes');
  };
  return (
    <aside className="deadout-notebook" aria-label={t('deadout.notebook')} style={pinnedAt(478, 3, 160, 354)}>
      <h1>{t(name)}</h1>
      <div className="deadout-entry" aria-live="polite">
        {open ? (
          <div key={open.id}>
            <figure>
              <CluePicture id={open.id} />
              <img className="deadout-tack" src={spriteUrl('postmortem/tack')} alt="" />
            </figure>
            <h2>{t(open.name)}</h2>
            <p className="ui-soft">{t(open.seen)}</p>
          </div>
        ) : (
          <p>{t('deadout.how')}</p>
        )}
      </div>
      <p className="ui-small ui-soft" role="status" aria-label={t('deadout.clues')}>
        {t('deadout.count', { found: notes.length, count: clueCount })}
      </p>
      <ul className="deadout-prints">
        {Array.from({ length: clueCount }, (_, i) => notes[i]).map((clue, i) => (
          <li key={i} aria-hidden={!clue}>
            {clue && (
              <Button
                tone="bare"
                aria-label={t(clue.name)}
                aria-current={clue === open}
                tip={t(clue.name)}
                onPress={() => useLooking.setState({ reading: clue.id })}
              >
                <CluePicture id={clue.id} />
              </Button>
            )}
          </li>
        ))}
      </ul>
      {hint && !naming && <p className="ui-small ui-soft">{t(hint)}</p>}
      {!naming && (
        <Button intent="notes" tone={notes.length === clueCount || verdict ? 'honey' : 'wood'} onPress={conclude}>
          {t(verdict ? 'deadout.toVerdict' : 'deadout.toCauses')}
        </Button>
      )}
    </aside>
  );
}
