import { scoopBees } from '#shared/contracts/sampling.ts';
import { afflicted } from '../../support/afflicted.ts';
import { lookOver } from '../../support/calling.ts';
import { eachDancer, openedAt } from '../../support/dancing.ts';
import { Player } from '../../support/player.ts';
import { pupilAt } from '../../support/pupil.ts';
import { findQueen, withPens } from '../../support/queens.ts';
import { holdingMost, readingBoard, withTestKit } from '../../support/sampling.ts';
import { atLevel } from '../../support/situations.ts';
import { afterVisits } from '../../support/timelapse.ts';
import { during, here, inTurn, keys, press, seen, type Visit } from '../visit.ts';

const inHive = (save: () => Player, stops: Visit['stops']): Visit => ({ activity: 'inspection', save, stops });

function holdingADancer() {
  const player = openedAt(new Player().restTo(20).restUntilSunny(), 11);
  eachDancer(player).next();
  return player;
}

export const INSPECTION: Visit[] = [
  during('inspection', () => atLevel(afterVisits([20, 34]), 4), {
    tray: press(/Tools/),
    'since-last-visit': inTurn(press(/Since last visit/), seen('.since-marks')),
    'time-lapse': inTurn(press(/Tools/, /Time-lapse/), seen('.lapse canvas[aria-busy=false]')),
  }),
  inHive(() => lookOver(new Player().wait(240)), {
    'open-box': here,
  }),
  inHive(() => pupilAt('find.egg'), { 'hive-lesson': here }),
  inHive(() => findQueen(withPens()), { 'queen-in-hand': press(/Tools/, /Pick up the queen/) }),
  inHive(holdingADancer, {
    dances: inTurn(press(/Tools/, 'Read a dance'), seen('role=button[name=/Mark it/]')),
  }),
  inHive(() => holdingMost(afflicted(withTestKit(), 'varroa')).do(scoopBees({})), {
    'sugar-roll': inTurn(seen('.sampling-screen'), keys('g')),
  }),
  {
    activity: 'treatment',
    save: () => readingBoard(afflicted(withTestKit(), 'varroa')),
    stops: { 'sticky-board': seen('.sampling-screen') },
  },
];
