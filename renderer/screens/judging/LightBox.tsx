import type { ShownJar } from '#shared/contracts/fair.ts';
import type { Criterion } from '#shared/domain/fair.ts';
import { Jar } from '../../honey/index.ts';
import { t } from '../../text/index.ts';
import { at, spriteUrl } from '../../ui/index.ts';
import { Ribbon } from './Ribbon.tsx';

/** The eyepiece's scale has 18% in the middle and six pixels to a point. */
const SCALE = { size: 84, middlePercent: 18, dotsAPoint: 6 };

export function LightBox({ jars, testing }: { jars: ShownJar[]; testing: Criterion | undefined }) {
  return (
    <ul className="judging-jars ui-lettered" aria-label={t('fair.lightBox')} style={at(152, 126)}>
      {jars.map(({ exhibitor, tint, own, points, ribbon }) => (
        <li key={exhibitor.key} data-own={own} data-testing={own ? testing : undefined}>
          <Jar tint={tint} bare />
          {!(own && (testing === 'moisture' || testing === 'flavour')) && (
            <img className="judging-lid" src={spriteUrl('honey/jar/lid')} alt="" />
          )}
          {ribbon && <Ribbon ribbon={ribbon} />}
          <span className="judging-name">{t(exhibitor)}</span>
          {points !== null && <span className="judging-points">{t('fair.points', { points })}</span>}
        </li>
      ))}
    </ul>
  );
}

export function Eyepiece({ percent }: { percent: number }) {
  const line = Math.round(SCALE.size / 2 - (percent - SCALE.middlePercent) * SCALE.dotsAPoint);
  return (
    <div
      className="judging-eyepiece"
      role="img"
      aria-label={t('fair.reading', { percent })}
      style={at(586, 120, 84, 84)}
    >
      <img src={spriteUrl('judging/field-blue')} alt="" />
      <img
        className="judging-field"
        src={spriteUrl('judging/field-white')}
        alt=""
        style={{ clipPath: `inset(${(100 * line) / SCALE.size}% 0 0)` }}
      />
      <img src={spriteUrl('judging/eyepiece')} alt="" />
    </div>
  );
}
