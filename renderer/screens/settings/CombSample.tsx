import { Suspense } from 'react';
import { CellLook, COLUMNS, ROWS, type CombFace } from '#shared/domain/comb.ts';
import { SOURCE_CODES } from '#shared/domain/plants.ts';
import { FacePicture } from '../../comb/FacePicture.tsx';
import { t } from '../../text/index.ts';

/** Each band's look, detail and darkness of wax. */
const BANDS = [
  ['egg', 0, 2],
  ['larva', 4, 2],
  ['cappedBrood', 1, 2],
  ['beeBread', SOURCE_CODES.wildflower, 1],
  ['nectar', SOURCE_CODES.sweetClover, 1],
  ['cappedHoney', SOURCE_CODES.wildflower, 0],
] as const;
/** The picture is enlarged, and only its left half shows. */
const BAND_COLUMNS = COLUMNS / 2 / BANDS.length;

const plane = (part: (band: (typeof BANDS)[number]) => number): Uint8Array =>
  Uint8Array.from({ length: COLUMNS * ROWS.super }, (_, cell) =>
    part(BANDS[Math.floor(((cell % COLUMNS) + 0.5) / BAND_COLUMNS)] ?? BANDS[5]),
  );

const FACE: CombFace = {
  depth: 'super',
  looks: plane(([look]) => CellLook[look]),
  details: plane(([, detail]) => detail),
  wax: plane(([, , wax]) => wax),
};

export function CombSample() {
  return (
    <figure className="settings-sample">
      <div className="settings-sample-glass">
        <Suspense>
          <FacePicture face={FACE} aria-label={t('settings.sample')} />
        </Suspense>
      </div>
      <figcaption className="ui-small">
        {BANDS.map(([look]) => (
          <span key={look}>{t(`settings.sample.${look}`)}</span>
        ))}
      </figcaption>
    </figure>
  );
}
