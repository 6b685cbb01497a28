import './treatment.css';
import { type ReactNode, useRef, useState } from 'react';
import { leave } from '#shared/contracts/activity.ts';
import { statusView } from '#shared/contracts/status.ts';
import { treatmentView, type TreatmentView } from '#shared/contracts/treatment.ts';
import { dateOf } from '#shared/domain/calendar.ts';
import {
  BOX_LID,
  CANVAS_ROLL,
  LEAFLET,
  MEASURE_PLACES,
  placeIn,
  REMEDY_PLACES,
  TEST_PLACES,
  type Places,
} from '#shared/domain/treatment-art.ts';
import type { Screen } from '../../app/screen.ts';
import { send, useView } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { at, Backdrop, Button, ItemIcon, Layer, OfferButton, sceneryAt, Sign, spriteUrl } from '../../ui/index.ts';
import { HealthCard } from './HealthCard.tsx';
import { ActLeaflet, RemedyLeaflet } from './Leaflet.tsx';

const GROUND = { spring: 'grass', summer: 'grass', fall: 'straw', bare: 'straw', winter: 'snow' } as const;

const SHELVES = [
  { shelf: 'tests', places: TEST_PLACES, label: at(BOX_LID.x + 12, BOX_LID.y + 7) },
  { shelf: 'measures', places: MEASURE_PLACES, label: at(CANVAS_ROLL.x + 22, CANVAS_ROLL.y + 6) },
] as const;

/** What the box was most likely opened for. */
const likeliest = ({ held, acts, remedies }: TreatmentView): string =>
  held ?? (acts.find(({ due }) => due) ?? remedies.find(({ count }) => count > 0) ?? remedies[0]!).id;

const Tag = ({ id }: { id: string }) => <span className="treatment-tag ui-small">{t(`treatment.short.${id}`)}</span>;

function MedicineBox({ view }: { view: TreatmentView }) {
  const [first] = useState(() => likeliest(view));
  const [chosen, choose] = useState(first);
  const leaflet = useRef<HTMLElement>(null);
  const remedy = view.remedies.find(({ id }) => id === chosen);
  const act = view.acts.find(({ id }) => id === chosen);

  const place = (id: string, label: string, places: Places, nth: number, children: ReactNode) => (
    <Button
      key={id}
      tone="bare"
      className="treatment-place"
      style={at(...placeIn(places, nth))}
      aria-label={label}
      aria-pressed={id === chosen}
      autoFocus={id === first}
      // The pointer crosses other things on its way to the leaflet, so it chooses only by pressing.
      onFocus={({ target }) => !target.matches(':hover') && choose(id)}
      onPress={() => (id === chosen ? leaflet.current?.querySelector('button')?.focus() : choose(id))}
    >
      {children}
    </Button>
  );

  return (
    <>
      <div role="group" aria-label={t('treatment.remedies')}>
        {view.remedies.map(({ id, count, inHive }, nth) =>
          place(
            id,
            t('treatment.remedy', { name: t(`item.${id}`), count }),
            REMEDY_PLACES,
            nth,
            <>
              <span className={count > 0 ? '' : 'treatment-none'}>
                <ItemIcon look={{ item: id }} count={count} />
              </span>
              <Tag id={id} />
              {inHive && (
                <span className="treatment-in">
                  <Sign name="hive" />
                </span>
              )}
            </>,
          ),
        )}
      </div>
      {SHELVES.map(({ shelf, places, label }) => (
        <div key={shelf} role="group" aria-label={t(`treatment.${shelf}`)}>
          <span aria-hidden className={`treatment-shelf-${shelf} ui-small`} style={label}>
            {t(`treatment.${shelf}`)}
          </span>
          {view.acts
            .filter((one) => one.shelf === shelf)
            .map(({ id, name, icon }, nth) =>
              place(
                id,
                t(name),
                places,
                nth,
                <>
                  <img src={spriteUrl(icon)} alt="" />
                  <Tag id={id} />
                </>,
              ),
            )}
        </div>
      ))}
      <article
        ref={leaflet}
        className="treatment-leaflet"
        style={at(LEAFLET.x + 10, LEAFLET.y + 6, LEAFLET.w - 17, LEAFLET.h - 12)}
        aria-live="polite"
      >
        {remedy && <RemedyLeaflet key={remedy.id} remedy={remedy} month={dateOf(view.today).month} />}
        {act && <ActLeaflet key={act.id} act={act} />}
      </article>
    </>
  );
}

function Overlay() {
  const view = useView(treatmentView);
  const status = useView(statusView);
  if (!view || !status) return null;
  return (
    <Backdrop label={t('treatment.title')}>
      <Layer picture={`treatment/${GROUND[sceneryAt(status).season]}`} />
      <Layer picture="treatment/lid" />
      <div className="treatment ui-lettered">
        <MedicineBox view={view} />
        <HealthCard view={view} />
      </div>
      <div className="ui-row" style={at(50, 354)}>
        <Button intent="back" onPress={() => send(leave({}))}>
          {t('treatment.leave')}
        </Button>
        <OfferButton offer={view.boxes} intent="check" />
      </div>
    </Backdrop>
  );
}

export const screen: Screen = { Overlay };
