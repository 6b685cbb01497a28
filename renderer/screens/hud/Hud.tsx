import { openJournal } from '#shared/contracts/quests.ts';
import { Tracker } from '../journal/Tracker.tsx';
import './hud.css';
import { type ReactNode, useState } from 'react';
import { activityView } from '#shared/contracts/activity.ts';
import { openBook } from '#shared/contracts/book.ts';
import { guideView } from '#shared/contracts/guide.ts';
import { statusView } from '#shared/contracts/status.ts';
import { send, useView } from '../../client/index.ts';
import { LessonCard } from '../../guide/index.ts';
import { type Intent, useIntent } from '../../input/index.ts';
import { useSettings } from '../../settings/index.ts';
import { t } from '../../text/index.ts';
import { Button, KeyCap, Keyed, Panel, Sign, spriteUrl } from '../../ui/index.ts';
import { useGivingWay } from '../../world/index.ts';
import { CountyMap } from '../county/CountyMap.tsx';
import { Meals } from '../diner/Meals.tsx';
import { FieldGuide } from '../field-guide/FieldGuide.tsx';
import { Inventory } from '../inventory/Inventory.tsx';
import { LogTab } from '../log/LogTab.tsx';
import { PauseMenu } from '../pause/PauseMenu.tsx';
import { SpringList } from '../planning/SpringList.tsx';
import { Almanac } from './Almanac.tsx';
import { EnergyBar, XpBar } from './Bars.tsx';
import { Hotbar } from './Hotbar.tsx';
import { ModeBadge } from './ModeBadge.tsx';
import { Waiting } from './Waiting.tsx';
import { WaitingWater } from './WaitingWater.tsx';

interface TabProps {
  intent: Intent;
  label: string;
  onPress: () => unknown;
  children: ReactNode;
}

const Tab = ({ intent, label, onPress, children }: TabProps) => (
  <Button
    tone="bare"
    className="hud-tab"
    intent={intent}
    preventFocusOnPress
    aria-label={label}
    tip={label}
    onPress={onPress}
  >
    {children}
    <KeyCap intent={intent} />
  </Button>
);

/** At large text the corner scrolls, and the walking keys are taken. */
function leafThrough(corner: HTMLElement | null): void {
  if (!corner) return;
  const { scrollTop, scrollHeight, clientHeight } = corner;
  corner.scrollTop = scrollTop + clientHeight + 1 < scrollHeight ? scrollTop + 0.7 * clientHeight : 0;
}

export function Hud() {
  const status = useView(statusView);
  const activity = useView(activityView);
  const guide = useView(guideView);
  const [menu, setMenu] = useState<'map' | 'guide' | 'bag' | 'pause' | 'wait'>();
  const corner = useGivingWay();
  const bottom = useGivingWay();
  const close = () => setMenu(undefined);
  useIntent('pause', () => setMenu('pause'));
  const largeText = useSettings(({ textSize }) => textSize > 100);
  useIntent('lookAround', () => leafThrough(corner.current), { enabled: largeText && !activity });
  if (!status || activity) return null;
  return (
    <>
      <section ref={corner} className="hud-corner" aria-label={t('hud.label')}>
        <Almanac status={status} onWait={() => setMenu('wait')} />
        <Panel kind="box" className="hud-bars">
          <EnergyBar status={status} />
          <XpBar status={status} />
        </Panel>
        <Meals />
        {guide ? <LessonCard guide={guide} at="world" /> : <WaitingWater />}
        {!guide && status.hint && (
          <Panel key={status.hint.key} kind="paper" className="hud-hint" role="note" aria-label={t('hud.hint')}>
            <Sign name="pin" />
            <span>
              <Keyed>{t(status.hint)}</Keyed>
            </span>
          </Panel>
        )}
        {!guide && <Tracker today={status.day} />}
        <SpringList />
      </section>
      <LogTab />
      <div ref={bottom} className="hud-bottom">
        <ModeBadge />
        <Tab intent="inventory" label={t('bag.title')} onPress={() => setMenu('bag')}>
          <Sign name="bag" />
        </Tab>
        <Tab intent="book" label={t('book.title')} onPress={() => send(openBook({}))}>
          <Sign name="book" />
        </Tab>
        <Tab intent="journal" label={t('journal.title')} onPress={() => send(openJournal({}))}>
          <img className="ui-sign" src={spriteUrl('journal/sign')} alt="" />
        </Tab>
        <Hotbar />
        <Tab intent="fieldGuide" label={t('fieldGuide.title')} onPress={() => setMenu('guide')}>
          <img className="ui-sign" src={spriteUrl('watching/lens-sign')} alt="" />
        </Tab>
        <Tab intent="map" label={t('county.title')} onPress={() => setMenu('map')}>
          <Sign name="map" />
        </Tab>
        <Tab intent="back" label={t('pause.open')} onPress={() => setMenu('pause')}>
          <Sign name="pause" />
        </Tab>
      </div>
      {menu === 'bag' && <Inventory onClose={close} />}
      {menu === 'pause' && <PauseMenu onClose={close} onMap={() => setMenu('map')} />}
      {menu === 'guide' && <FieldGuide onClose={close} />}
      {menu === 'wait' && <Waiting onClose={close} />}
      {menu === 'map' && <CountyMap onClose={close} />}
    </>
  );
}
