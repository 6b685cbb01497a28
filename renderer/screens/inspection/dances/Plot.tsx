import { patchesView, type PatchView, type Run } from '#shared/contracts/dances.ts';
import { VIGNETTE } from '#shared/domain/county.ts';
import { METRES_A_DOT, MS_A_METRE, yardSpot, type MapSpot } from '#shared/domain/dances.ts';
import { clamp } from '#shared/domain/numbers.ts';
import { PLACE_OF, type Site } from '#shared/domain/yards.ts';
import { useView } from '../../../client/index.ts';
import { t } from '../../../text/index.ts';
import { at, spriteUrl } from '../../../ui/index.ts';
import { PatchToken } from '../../county/PatchToken.tsx';

const PANE = { width: 312, height: 224 };
/** The painted part of the county's paper. */
const LAND = { left: 50, top: 30, right: 490, bottom: 370 };
const SUN_DOTS = 96;
const MARGIN = 14;

interface PlotProps {
  site: Site;
  sun: number;
  read: Run;
  found: PatchView | null;
}

/** The county map about the yard, with the reading laid off from the sun. It slides to keep the mark in view. */
export function Plot({ site, sun, read, found }: PlotProps) {
  const patches = useView(patchesView) ?? [];
  const [x, y] = yardSpot(site);
  const toward = (bearing: number, dots: number): MapSpot => [
    Math.round(x + Math.sin((bearing * Math.PI) / 180) * dots),
    Math.round(y - Math.cos((bearing * Math.PI) / 180) * dots),
  ];
  const mark = found?.at ?? toward(sun + read.degrees, read.ms / MS_A_METRE / METRES_A_DOT);
  const corner = (yard: number, marked: number, size: number, low: number, high: number): number =>
    clamp(clamp(yard - size / 2, marked + MARGIN - size, marked - MARGIN), low, high - size);
  const left = corner(x, mark[0], PANE.width, LAND.left, LAND.right);
  const top = corner(y, mark[1], PANE.height, LAND.top, LAND.bottom);
  const inPane = ([i, j]: MapSpot): boolean =>
    i > left + MARGIN && i < left + PANE.width - MARGIN && j > top + MARGIN && j < top + PANE.height - MARGIN;
  const sunAt = Array.from({ length: SUN_DOTS }, (_, i) => toward(sun, SUN_DOTS - i)).find(inPane) ?? [x, y];
  const turned = found?.wild ? ((found.wild.bearing - sun + 540) % 360) - 180 : read.degrees;
  const arc = `M${toward(sun, 26).join()}A26 26 0 0 ${Number(turned > 0)} ${toward(sun + turned, 26).join()}`;
  return (
    <div className="dance-plot" style={at(356, 32, PANE.width, PANE.height)} role="img" aria-label={t('dance.map')}>
      <div style={at(-left, -top, 720, 400)}>
        <img className="ui-layer" src={spriteUrl('dances/land')} alt="" />

        <img
          src={spriteUrl(`county/${PLACE_OF[site]}`)}
          alt=""
          style={at(x - VIGNETTE.w / 2, y - VIGNETTE.h + 8, VIGNETTE.w, VIGNETTE.h)}
        />
        <svg className="ui-layer" viewBox="0 0 720 400">
          {[1000, 2000].map((metres) => (
            <circle key={metres} className="dance-ring" cx={x} cy={y} r={metres / METRES_A_DOT} />
          ))}
          <path className="dance-under" d={`M${sunAt.join()}L${x},${y}L${mark.join()}`} />
          <path className="dance-sunline" d={`M${x},${y}L${sunAt.join()}`} />
          <path className="dance-thread" d={`M${x},${y}L${mark.join()}${found && !found.wild ? '' : arc}`} />
        </svg>
        <img src={spriteUrl('dances/sun')} alt="" style={at(sunAt[0] - 11, sunAt[1] - 11, 23, 23)} />
        {[...patches.filter((patch) => patch.site === site && patch.wild), ...(found ? [found] : [])].map(
          (patch, i) => (
            <span key={i} style={at(patch.at[0] - 11, patch.at[1] - 11, 22, 22)}>
              <PatchToken source={patch.source} />
            </span>
          ),
        )}
        {!found && <img src={spriteUrl('dances/cross')} alt="" style={at(mark[0] - 6, mark[1] - 6, 13, 13)} />}
      </div>
    </div>
  );
}
