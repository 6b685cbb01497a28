import { useState } from 'react';
import type { AnnualView, HiveYear } from '#shared/contracts/annual.ts';
import { t } from '../../text/index.ts';
import { FarHive } from '../../ui/FarHive.tsx';
import { OfferButton, spriteUrl } from '../../ui/index.ts';
import { LEFT_PAGE, RIGHT_PAGE } from './pages.ts';
import { Pick } from './Pick.tsx';

/** As many as fit in the photograph. */
const BOXES_PICTURED = 4;

const ROOM_FOR_A_SKETCH = 3;
/** More than this are written closer together, so that a page holds twelve and shows part of the next. */
const ROOM_TO_SPREAD = 7;

const honeyOf = ({ honeyGrams }: HiveYear): string =>
  t(honeyGrams > 0 ? 'annual.hive.honey' : 'annual.hive.noHoney', { honeyGrams });

function Record({ hive, best }: { hive: HiveYear; best: boolean }) {
  const lines = [
    ['honey', honeyOf(hive)],
    ['inspection', t('annual.hive.inspections', { count: hive.inspections })],
    ['feed', t('annual.hive.feeds', { count: hive.feeds })],
    ['treatment', t('annual.hive.treatments', { count: hive.treatments })],
    ['swarm', t('annual.hive.swarms', { count: hive.swarms })],
    hive.lost ? ['loss', t('annual.hive.lost')] : ['bees', t('annual.hive.living')],
  ];
  return (
    <section className="annual-record" aria-label={t(hive.name)}>
      <figure data-lost={hive.lost || undefined}>
        <img src={spriteUrl('winter/snapshot')} alt="" />
        <FarHive parts={hive.parts.filter(({ kind }) => kind !== 'excluder').slice(0, BOXES_PICTURED)} x={41} y={98} />
        <figcaption dir="auto">{t(hive.name)}</figcaption>
        {best && <img className="annual-rosette" src={spriteUrl('winter/rosette')} alt={t('annual.best')} />}
      </figure>
      <ul>
        {lines.map(([mark, text]) => (
          <li key={mark}>
            <img src={spriteUrl(`books/mark-${mark}`)} alt="" />
            {text}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Hives({ annual: { hives, honeyGrams } }: { annual: AnnualView }) {
  const [looking, setLooking] = useState<string>();
  const shown = hives.find(({ hive }) => hive === looking) ?? hives.find(({ chosen }) => chosen) ?? hives[0];
  const most = Math.max(1, ...hives.map((hive) => hive.honeyGrams));
  return (
    <>
      <div className="annual-page" style={LEFT_PAGE}>
        <p>{t('annual.summary', { hives: hives.length, honeyGrams })}</p>
        {shown ? (
          <Record key={shown.hive} hive={shown} best={shown.chosen} />
        ) : (
          <img className="annual-sketch" src={spriteUrl('books/sketch')} alt="" />
        )}
      </div>
      {shown && (
        <div className="annual-page" style={RIGHT_PAGE}>
          <h2>{t('annual.ask.hives')}</h2>
          <ul className="annual-list" data-close={hives.length > ROOM_TO_SPREAD || undefined}>
            {hives.map((hive) => (
              <li key={hive.hive} onFocus={() => setLooking(hive.hive)} onPointerEnter={() => setLooking(hive.hive)}>
                <Pick choice={hive} className="annual-pick annual-hive">
                  <span dir="auto">{t(hive.name)}</span>
                  <span className="ui-soft">{honeyOf(hive)}</span>
                  <span className="annual-measure">
                    <span style={{ width: `${(100 * hive.honeyGrams) / most}%` }} />
                  </span>
                </Pick>
              </li>
            ))}
          </ul>
          {hives.length <= ROOM_FOR_A_SKETCH && (
            <img className="annual-sketch" src={spriteUrl('books/sketch')} alt="" />
          )}
        </div>
      )}
      <div className="annual-look-back">
        {shown?.lookBack.map((offer, i, { length }) => (
          <OfferButton key={i} offer={offer} {...(i === length - 1 && { intent: 'watch' })} />
        ))}
      </div>
    </>
  );
}
