import './notes.css';
import { useState } from 'react';
import type { InspectionView, Reading } from '#shared/contracts/inspection.ts';
import { CellLook } from '#shared/domain/comb.ts';
import { SIGN_OF_LOOK } from '#shared/domain/signs.ts';
import { t } from '../../../text/index.ts';
import { Button, KeyCap, Panel } from '../../../ui/index.ts';
import { LookPicture } from './LookPicture.tsx';
import { lookName } from './looks.ts';

/** The cell that is sketched in the margin beside each kind of remark. */
const SKETCHES: Readonly<Record<string, CellLook>> = {
  'reading.foundation': CellLook.foundation,
  'reading.brood': CellLook.cappedBrood,
  'reading.eggs': CellLook.egg,
  'reading.severalEggs': CellLook.egg,
  'reading.noEggs': CellLook.drawn,
  'reading.drones': CellLook.cappedDrone,
  'reading.queenCells': CellLook.queenCell,
  ...Object.fromEntries([...SIGN_OF_LOOK].map(([look, sign]) => [`sign.remark.${sign}`, look as CellLook])),
  'reading.honey': CellLook.cappedHoney,
  'reading.nectar': CellLook.curing,
  'reading.pollen': CellLook.beeBread,
};

function Line({ look, text, figure }: { look?: CellLook; text: string; figure?: string }) {
  return (
    <li>
      {look !== undefined && <LookPicture look={look} />}
      <span>
        {text} {figure && <b>{figure}</b>}
      </span>
    </li>
  );
}

function Entries({ reading: { words, figures } }: { reading: Reading }) {
  return (
    <ul>
      {figures.map(({ look, label, value }) => (
        <Line key={look} look={look} text={t(label)} figure={t(value)} />
      ))}
      {words.map((word) => (
        <Line key={word.key} look={figures.length > 0 ? undefined : SKETCHES[word.key]} text={t(word)} />
      ))}
    </ul>
  );
}

export function FieldNotes({ view }: { view: InspectionView }) {
  const [turned, setTurned] = useState(false);
  const side = view.lifted && view.lifted.reading.words.length > 0 ? view.lifted.reading : null;
  const reading = side && !turned ? side : view.summary;
  const blank = reading.words.length === 0;
  return (
    <Panel
      kind="paper"
      role="region"
      aria-label={t('comb.notes.title')}
      className="comb-notes"
      data-wide={!view.lifted}
    >
      <header>
        <h3>{t(blank ? 'comb.notes.title' : reading === side ? 'comb.notes.side' : 'comb.notes.soFar')}</h3>
        {side && (
          <Button
            tone="bare"
            intent="useSecond"
            aria-label={t(turned ? 'comb.notes.side' : 'comb.notes.soFar')}
            onPress={() => setTurned(!turned)}
            preventFocusOnPress
          >
            <span>{t(turned ? 'comb.notes.side' : 'comb.notes.soFar')}</span>
            <KeyCap intent="useSecond" />
          </Button>
        )}
      </header>
      <div className="comb-page" tabIndex={0}>
        <Entries reading={reading} />
        {reading !== side && <p>{t(view.tierAbout)}</p>}
        {!side && view.summary.figures.length === 0 && view.summary.words.length <= 1 && (
          <ul aria-label={t('comb.notes.known')}>
            {view.namedLooks
              .filter((look) => !SIGN_OF_LOOK.has(look))
              .map((look) => (
                <Line key={look} look={look} text={lookName(look)} />
              ))}
          </ul>
        )}
      </div>
    </Panel>
  );
}
