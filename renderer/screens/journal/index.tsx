import './journal.css';
import { useState } from 'react';
import { leave } from '#shared/contracts/activity.ts';
import { journalView, questsView } from '#shared/contracts/quests.ts';
import { statusView } from '#shared/contracts/status.ts';
import type { Screen } from '../../app/screen.ts';
import { send, useView } from '../../client/index.ts';
import { useIntent } from '../../input/index.ts';
import { formatList, t } from '../../text/index.ts';
import { at, Backdrop, Button, KeeperPortrait, KeyCap, Layer, Sign, spriteUrl } from '../../ui/index.ts';
import { People } from '../pause/People.tsx';
import { Contents } from './Contents.tsx';
import { entriesIn, firstSection, SECTIONS, type Section } from './entries.ts';
import { Page } from './Page.tsx';
import { Snapshot } from './Snapshot.tsx';
import { personFor } from './Steps.tsx';

const LINES_ABOVE_THE_DOODLE = 4;

function Overlay() {
  const journal = useView(journalView);
  const quests = useView(questsView);
  const today = useView(statusView)?.day ?? 0;
  const [section, setSection] = useState<Section>(quests ? firstSection(quests) : 'daily');
  const [chosen, setChosen] = useState(quests?.pinned);
  const [peopleOpen, setPeopleOpen] = useState(false);
  const close = () => send(leave({}));
  useIntent('journal', close);
  if (!journal || !quests) return null;
  const entries = entriesIn(section, quests, journal.closed);
  const entry = entries.find(({ quest }) => quest.id === chosen) ?? entries[0];
  const turn = (by: number) => setSection(SECTIONS.at((SECTIONS.indexOf(section) + by) % SECTIONS.length)!);
  const kept = journal.kept.map(({ item, count }) => t('goods.item', { item: t(`item.${item}`), count }));
  return (
    <Backdrop label={t('journal.title')}>
      <Layer picture="journal/notebook" />
      <div className="journal ui-lettered">
        <nav className="journal-tabs" style={at(78, 24, 564, 22)} aria-label={t('journal.sections')}>
          {SECTIONS.map((name) => {
            const waiting = entriesIn(name, quests, []).length;
            return (
              <Button
                key={name}
                tone="bare"
                className="journal-tab"
                style={{ borderImageSource: `url(${spriteUrl(`journal/tab-${name}`)})` }}
                aria-current={name === section ? 'page' : undefined}
                onPress={() => setSection(name)}
              >
                {t(`journal.section.${name}`)}
                {waiting > 0 && <span className="ui-small">{waiting}</span>}
              </Button>
            );
          })}
          <Button
            tone="bare"
            intent="useThird"
            className="journal-turn"
            aria-label={t('book.back')}
            onPress={() => turn(-1)}
          >
            <Sign name="left" />
            <KeyCap intent="useThird" />
          </Button>
          <Button
            tone="bare"
            intent="useSecond"
            className="journal-turn"
            aria-label={t('book.on')}
            onPress={() => turn(1)}
          >
            <KeyCap intent="useSecond" />
            <Sign name="right" />
          </Button>
        </nav>
        <header className="journal-owner" style={at(78, 54, 264, 82)}>
          <Snapshot>
            <KeeperPortrait expression="glad" />
          </Snapshot>
          <div>
            <h2>{t('journal.owner')}</h2>
            <p className="ui-small ui-soft">{t(`journal.about.${section}`, { tasks: journal.tasksDone })}</p>
            {kept.length > 0 && <p className="ui-small">{t('journal.kept', { items: formatList(kept) })}</p>}
          </div>
        </header>
        {entries.length <= LINES_ABOVE_THE_DOODLE && (
          <img style={at(84, 260, 256)} src={spriteUrl('journal/doodle')} alt="" />
        )}
        <Contents
          key={section}
          entries={entries}
          chosen={entry?.quest.id}
          pinned={quests.pinned}
          today={today}
          onChoose={setChosen}
        />
        {entry ? (
          <Page
            key={entry.quest.id}
            entry={entry}
            today={today}
            pinned={entry.quest.id === quests.pinned}
            whereabouts={journal.whereabouts}
          />
        ) : (
          <div className="journal-blank" style={at(400, 110, 218)}>
            <img src={spriteUrl('books/sketch')} alt="" />
            <p className="ui-soft">{t(`journal.empty.${section}`)}</p>
          </div>
        )}
        <Button intent="people" className="journal-people" onPress={() => setPeopleOpen(true)}>
          {t('people.title')}
        </Button>
        <Button intent="back" className="journal-close" onPress={close}>
          {t('book.close')}
        </Button>
      </div>
      {peopleOpen && (
        <People
          first={entry?.quest.steps.map(personFor).find(Boolean) ?? entry?.quest.giver}
          onClose={() => setPeopleOpen(false)}
        />
      )}
    </Backdrop>
  );
}

export const screen: Screen = { Overlay };
