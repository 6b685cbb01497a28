import './medal-cheer.css';
import { useLayoutEffect, useRef, useState } from 'react';
import { achievementEarned } from '#shared/contracts/achievements.ts';
import { activityView } from '#shared/contracts/activity.ts';
import type { AchievementId } from '#shared/domain/achievements.ts';
import { playEffect } from '../../audio/effects.ts';
import { useGameEvent, useView } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { Panel, spriteUrl } from '../../ui/index.ts';

/** These go first, wherever they are. */
const AHEAD = '.cheer, .card, .nap, .app-loading, [role=dialog], [role=alertdialog]';
/** It waits for as long as it would lie over any of these. */
const WORDS = '.ui-panel, .ui-tag, .ui-button, .hud-corner, .hud-tab, .world-prompt, .world-bubble, .caption';
const SPARKS = 8;
const LATEST_RESUMING_MS = 3500;

function mustWait(card: Element): boolean {
  if (document.querySelector(AHEAD)) return true;
  const own = card.getBoundingClientRect();
  return [...document.querySelectorAll(WORDS)].some((other) => {
    const { left, top, right, bottom } = other.getBoundingClientRect();
    const meets = left < own.right && own.left < right && top < own.bottom && own.top < bottom;
    return meets && other !== card && other.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  });
}

/** A cheer that a screen has cut short goes on afterwards from `shownMs`, and does not sound again. */
interface Turn {
  id: AchievementId;
  shownMs: number | null;
}

function MedalCheer({ turn, onDone }: { turn: Turn; onDone: () => void }) {
  const { id } = turn;
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = root.current!;
    const [fade] = element.getAnimations();
    // It comes back for long enough to be read.
    if (fade && turn.shownMs) fade.currentTime = Math.min(turn.shownMs, LATEST_RESUMING_MS);
    let frame = 0;
    const look = (): void => {
      frame = requestAnimationFrame(look);
      if (element.toggleAttribute('data-waiting', mustWait(element.firstElementChild!))) return;
      if (turn.shownMs === null) playEffect('medal');
      turn.shownMs = Number(fade?.currentTime ?? 0);
    };
    look();
    return () => cancelAnimationFrame(frame);
  }, [turn]);
  return (
    <div
      ref={root}
      className="medal-cheer ui-timed"
      onAnimationEnd={({ target, currentTarget }) => target === currentTarget && onDone()}
    >
      <Panel kind="paper" className="medal-cheer-card">
        <span className="medal-cheer-pin">
          {Array.from({ length: SPARKS }, (_, i) => (
            <span key={i} className="medal-cheer-spark" style={{ rotate: `${i / SPARKS}turn` }}>
              <img src={spriteUrl('upkeep/glint')} alt="" />
            </span>
          ))}
          <img src={spriteUrl(`achievements/${id}`)} alt="" />
        </span>
        <div>
          <p className="ui-small ui-soft">{t('cabinet.cheer')}</p>
          <p className="medal-cheer-name">{t(`achievement.${id}`)}</p>
          <p className="ui-small">{t(`achievement.${id}.about`)}</p>
        </div>
      </Panel>
    </div>
  );
}

/** Pins up each achievement in turn, once the player is back in the world and nothing else needs the room. */
export function MedalCheers() {
  const [waiting, setWaiting] = useState<Turn[]>([]);
  useGameEvent(achievementEarned, ({ id }) => setWaiting((before) => [...before, { id, shownMs: null }]));
  const activity = useView(activityView);
  const [turn] = waiting;
  if (!turn || activity) return null;
  return (
    <div aria-live="polite">
      <MedalCheer key={turn.id} turn={turn} onDone={() => setWaiting((all) => all.slice(1))} />
    </div>
  );
}
