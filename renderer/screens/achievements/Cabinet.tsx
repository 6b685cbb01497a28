import './cabinet.css';
import { useEffect, useState } from 'react';
import {
  achievementEarned,
  achievementsView,
  cabinetOpened,
  type AchievementsView,
} from '#shared/contracts/achievements.ts';
import { CABINET, SHELVES } from '#shared/domain/achievements.ts';
import { playEffect } from '../../audio/effects.ts';
import { useClockHold, useGameEvent, useView } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { at, Backdrop, Button, FullScreen, Glints, Layer } from '../../ui/index.ts';
import { Chosen } from './Chosen.tsx';
import { showingOf } from './showing.ts';
import { showCabinet, shutCabinet, useCabinet } from './store.ts';

const { left, top, bay, edge } = CABINET;
const MEDAL = 32;

function Shelves({ all, barred }: AchievementsView) {
  const { fresh } = useCabinet();
  const earned = all.filter(({ earnedDay }) => earnedDay !== null).toSorted((a, b) => a.earnedDay! - b.earnedDay!);
  const [chosen, choose] = useState(fresh.at(-1) ?? (earned.at(-1) ?? all[0]!).id);
  return (
    <>
      <Layer picture="cabinet/parlour" />
      <header className="cabinet-head ui-lettered" style={at(left + 46, 26, 160, 25)}>
        <h2>{t('cabinet.title')}</h2>
        <p className="ui-small">{t('cabinet.count', { earned: earned.length, all: all.length })}</p>
      </header>
      {Object.entries(SHELVES).map(([shelf, ids], row) => (
        <div key={shelf} role="group" aria-labelledby={`cabinet-${shelf}`}>
          {ids.map((id, column) => {
            const { look, picture, name, state } = showingOf(all.find((other) => other.id === id)!);
            const [x, y] = [left + column * bay.w + (bay.w - MEDAL) / 2, top + row * bay.h + 4];
            return (
              <span key={id}>
                <Button
                  tone="bare"
                  className="cabinet-place"
                  style={at(x, y, MEDAL, MEDAL)}
                  aria-label={t('cabinet.place', { name, state })}
                  aria-describedby={id === chosen ? 'cabinet-about' : undefined}
                  autoFocus={id === chosen}
                  onFocus={() => choose(id)}
                  onPointerMove={({ currentTarget }) => currentTarget.focus({ preventScroll: true })}
                  onPress={() => choose(id)}
                >
                  <img data-look={look} src={picture} alt="" />
                </Button>
                {fresh.includes(id) && <Glints x={x} y={y} w={MEDAL} h={MEDAL} />}
              </span>
            );
          })}
          <p
            id={`cabinet-${shelf}`}
            className="cabinet-label ui-small"
            style={at(left + 3 * bay.w - 60, top + (row + 1) * bay.h - edge, 120, edge)}
          >
            {t(`cabinet.shelf.${shelf}`)}
          </p>
        </div>
      ))}
      <Chosen achievement={all.find(({ id }) => id === chosen)!} barred={barred} />
      <div className="cabinet-ways" style={at(412, 350, 252)}>
        <Button intent="back" onPress={shutCabinet}>
          {t('cabinet.close')}
        </Button>
      </div>
    </>
  );
}

function Opened() {
  const view = useView(achievementsView);
  useClockHold();
  useEffect(() => {
    playEffect('open');
    return () => playEffect('close');
  }, []);
  return <Backdrop label={t('cabinet.open')}>{view && <Shelves {...view} />}</Backdrop>;
}

/** Bob's display cabinet. It opens over whatever the keeper is doing, and gives it back as it was. */
export function Cabinet() {
  const { open } = useCabinet();
  useGameEvent(cabinetOpened, showCabinet);
  useGameEvent(achievementEarned, ({ id }) => useCabinet.setState(({ fresh }) => ({ fresh: [...fresh, id] })));
  useEffect(() => shutCabinet, []);
  if (!open) return null;
  return (
    <FullScreen label={t('cabinet.title')} className="cabinet" onClose={shutCabinet}>
      <Opened />
    </FullScreen>
  );
}
