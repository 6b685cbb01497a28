import { hearing } from '../../support/hearing.ts';
import { lookThrough } from '../../support/log-routes.ts';
import { Player } from '../../support/player.ts';
import { pupilAt } from '../../support/pupil.ts';
import { withFirstJars } from '../../support/situations.ts';
import { during, here, inTurn, keys, press, seen, type Visit } from '../visit.ts';

const back = keys('Escape');

/** A rest is over in a moment, so the window is kept at its first night until the game is left. */
const resting = inTurn(
  (page) =>
    page.evaluate(`{
      let held;
      const stop = useClient.subscribe(({ session, views }) => {
        if (session.phase !== 'playing') return stop();
        held ??= Object.values(views).some((view) => view?.fromDay >= 0 && view.stop) ? views : undefined;
        if (held && views !== held) useClient.setState({ views: held });
      });
    }`),
  press(/market/i),
  seen('.resting'),
);

export const MENUS: Visit[] = [
  {
    save: () => withFirstJars().travelTo('home').walkTo('h1'),
    stops: {
      hud: seen('.world-prompt'),
      toasts: inTurn(press('Pause', 'Save as…', 'Save to a new slot', 'Resume'), seen('.toast')),
      bag: press('Bag'),
      map: inTurn(back, press(/^Map/), seen('role=button[name=/Bee yards/]'), seen('.county-bench')),
      'map-yards': press('Bee yards'),
      waiting: inTurn(back, press('Wait until…'), seen('.waiting-hours')),
      'field-guide': inTurn(back, press('Field guide')),
      pause: inTurn(back, press('Pause')),
      people: press('People'),
      standing: inTurn(back, press('Standing')),
      levels: inTurn(back, press('Levels')),
      controls: inTurn(back, press('Controls')),
    },
  },
  {
    save: () => lookThrough(new Player(), 'h1', [4]).wait(180),
    stops: {
      log: inTurn(press(/Field Notes/), seen('role=button[name=/Back$/]')),
      'log-contents': keys('c', 'c'),
      'log-chapter': press(/^Brood/),
      'log-entry': press(/Capped Brood/),
    },
  },
  { save: () => pupilAt('smoke').walkTo('h1'), stops: { lesson: here, confirm: press('Skip lessons') } },
  {
    activity: 'dialogue',
    save: () => hearing('august'),
    stops: { dialogue: seen('.talk-next .ui-sign'), answers: inTurn(back, seen('.talk-answers')) },
  },
  { ...during('bed', () => withFirstJars().use('bed', 'openBed'), { resting }), reaches: 'resting' },
  during('summary', () => withFirstJars().use('bed', 'sleep')),
];
