import { postmortemView } from '#shared/contracts/postmortem.ts';
import { splitView } from '#shared/contracts/splitting.ts';
import { calling } from '../../support/calling.ts';
import { inWinter } from '../../support/care-saves.ts';
import { atBobsHive, carrying } from '../../support/closeup-saves.ts';
import { cutOpen, lookedAt } from '../../support/honey-saves.ts';
import { atMedicineBox } from '../../support/pest-saves.ts';
import { Player } from '../../support/player.ts';
import { atBobs, name, noteAll } from '../../support/postmortem.ts';
import { atTheMagnifier, readyToRear, withBarHung, withCellsInNucs } from '../../support/rearing.ts';
import { withCappedSuper } from '../../support/situations.ts';
import { atTheRack, findQueen, readyToSplit } from '../../support/splitting.ts';
import { atCluster, withCluster } from '../../support/swarm-saves.ts';
import { checked } from '../../support/wintering.ts';
import { during, inTurn, keys, press, seen, type Step, type Visit } from '../visit.ts';

const named = () => name(noteAll(atBobs(0)), 'mites');

function withTwoToUnite() {
  const player = findQueen(readyToSplit());
  player.do(player.see(splitView).fair).do(player.see(splitView).into[0]!);
  return atTheRack(player.restTo(player.status.day + 1), 'h2');
}

const sayYes: Step = async (page) => {
  for (const yes of await page.getByRole('button', { name: 'Yes' }).all()) await yes.click();
};

export const HIVES: Visit[] = [
  during('stack', () => carrying(atBobsHive(), { feeder: 1, 'super-box': 2, sugar: 4 }), { rename: press('Rename') }),
  during('call', () => calling(new Player().wait(240)), {
    'call-marked': inTurn(sayYes, press('That’s my call'), seen('role=button[name=/Your calls/]')),
    'call-record': press('Your calls'),
  }),
  during('cutaway', () => cutOpen(lookedAt(new Player().wait(300), 4, 0, 1))),
  during('splitting', () => findQueen(readyToSplit()), { 'splitting-where': keys('b', 'g') }),
  {
    activity: 'splitting',
    save: withTwoToUnite,
    stops: { 'splitting-unite': inTurn(press(/Unite/), seen('.split-choices')) },
  },
  during('checks', () => checked(inWinter(), ['listen']), {
    'yard-work': keys('t'),
    'roll-call': keys('Escape', 'n'),
    warmth: keys('Escape', 'v'),
  }),
  during('catching', () => atCluster(withCluster())),
  during('treatment', () => atMedicineBox(withCappedSuper())),
  during('grafting', () => atTheMagnifier(readyToRear().wait(200))),
  during('rearing', () => withBarHung(readyToRear()).leave().use('site-rearing-area', 'openRearing')),
  {
    activity: 'rearing',
    save: () => withCellsInNucs(withBarHung(readyToRear())),
    stops: {
      'rearing-nuc': press('The red nuc'),
      'rearing-choices': inTurn(press(/to an out-yard/), seen('.rearing-choices')),
    },
  },
  during('postmortem', () => noteAll(atBobs(0)), { causes: press('Name the cause') }),
  {
    activity: 'postmortem',
    save: named,
    stops: {
      verdict: seen('role=region[name="Verdict"]'),
      'other-hives': inTurn(press('Another hive'), seen('.deadout-others')),
    },
  },
  {
    activity: 'hindsight',
    save() {
      const player = named();
      return player.do(player.see(postmortemView).verdict!.hindsight!);
    },
    stops: {
      hindsight: seen('role=button[name=/Watch/]'),
      'what-if': inTurn(press('Watch'), seen('.hindsight-outcome')),
    },
  },
];
