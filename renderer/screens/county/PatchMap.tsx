import { useState, type ReactNode } from 'react';
import { patchesView, type PatchView } from '#shared/contracts/dances.ts';
import { PINS, VIGNETTE } from '#shared/domain/county.ts';
import { yardSpot, type MapSpot } from '#shared/domain/dances.ts';
import { siteAt } from '#shared/domain/yards.ts';
import { COUNTY_PLACE_IDS } from '#shared/maps/place.ts';
import { useView } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { at, Button, Panel, spriteUrl } from '../../ui/index.ts';
import { aboutPatch, PatchToken } from './PatchToken.tsx';

/** Patches that share a spot, such as the garden's crops, are fanned out from it. */
function spotOf(patch: PatchView, all: readonly PatchView[]): MapSpot {
  const place = all.filter(({ at: spot }) => spot.join() === patch.at.join()).indexOf(patch);
  const out = 12 * Math.sqrt(place);
  return [Math.round(patch.at[0] + Math.cos(place * 2.4) * out), Math.round(patch.at[1] + Math.sin(place * 2.4) * out)];
}

/** The forage that dances have led to, laid over the county's paper. Its children go under the card. */
export function PatchMap({ children }: { children: ReactNode }) {
  const patches = useView(patchesView) ?? [];
  const [index, choose] = useState(0);
  const chosen = patches[index];
  return (
    <>
      {COUNTY_PLACE_IDS.map((id) => (
        <img
          key={id}
          className={siteAt(id) ? undefined : 'yard-elsewhere'}
          src={spriteUrl(siteAt(id) ? `county/${id}` : `county/${id}-sketch`)}
          alt=""
          style={at(PINS[id][0] - VIGNETTE.w / 2, PINS[id][1] - VIGNETTE.h + 2, VIGNETTE.w, VIGNETTE.h)}
        />
      ))}
      <svg className="ui-layer patch-flights" viewBox="0 0 720 400">
        {patches.map((patch, i) => (
          <path key={i} d={`M${yardSpot(patch.site).join()}L${patch.at.join()}`} data-chosen={i === index} />
        ))}
      </svg>
      {patches.map((patch, i) => {
        const [x, y] = spotOf(patch, patches);
        return (
          <Button
            key={i}
            tone="bare"
            style={at(x - 11, y - 11, 22, 22)}
            aria-label={t('patch.name', { plant: t(`plant.${patch.source}`), yard: t(`yard.${patch.site}`) })}
            autoFocus={i === 0}
            onFocus={() => choose(i)}
            onPress={() => choose(i)}
          >
            <PatchToken source={patch.source} />
          </Button>
        );
      })}
      <div className="county-side" style={at(504, 28, 170, 346)}>
        <Panel kind="paper" className="county-card" role="group" aria-label={t('patch.card')} aria-live="polite">
          <img className="patch-flower" src={spriteUrl(`honey/bloom/${chosen?.source ?? 'wildflower'}`)} alt="" />
          <h3 className="ui-panel ui-plaque">{t(chosen ? `plant.${chosen.source}` : 'patch.show')}</h3>
          {chosen && <p className="ui-soft">{t(`yard.${chosen.site}`)}</p>}
          {(chosen ? aboutPatch(chosen) : [t('patch.none')]).map((line) => (
            <p key={line}>{line}</p>
          ))}
          {chosen && <footer className="ui-small ui-soft">{t('patch.count', { count: patches.length })}</footer>}
        </Panel>
        {children}
      </div>
    </>
  );
}
