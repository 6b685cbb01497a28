import { stung } from '#shared/contracts/inspection.ts';
import { noticed } from '#shared/contracts/notices.ts';
import type { Sky } from '#shared/domain/weather.ts';
import { message } from '#shared/protocol/message.ts';
import { stream, type Writer } from '../../kernel/index.ts';
import { buffFactor } from '../buffs/index.ts';
import { minuteNow } from '../clock/index.ts';
import { changeEnergy } from '../energy/index.ts';
import { CALMING_STRENGTH, livingColony, smokeIn } from '../hives/index.ts';
import { countOf } from '../inventory/index.ts';
import { hardshipOf } from '../keeper/index.ts';
import { weatherNow } from '../weather/index.ts';
import { forPractice } from './points.ts';
import { changeVisit, openNow, slice, type Visit } from './visit.ts';

/** The foragers, who are the ones that sting, start coming home in the middle of the afternoon. */
const FORAGERS_HOME_MINUTE = 15 * 60;

interface Exposure {
  mood: Visit['mood'];
  suited: boolean;
  smokeStrength: number;
  minute: number;
  sky: Sky;
}

/** The chance of a sting for each frame lifted. */
export function stingChance({ mood, suited, smokeStrength, minute, sky }: Exposure): number {
  return (
    (mood === 'calm' ? 0.1 : 0.25) *
    (suited ? 0.2 : 1) *
    (smokeStrength >= CALMING_STRENGTH ? 0.25 : smokeStrength > 0 ? 0.6 : 1) *
    (minute > FORAGERS_HOME_MINUTE ? 1.25 : 1) *
    (sky === 'cold' || sky === 'windy' ? 1.15 : 1)
  );
}

export function riskSting(game: Writer): void {
  if (game.gather(forPractice).length > 0) return;
  const { visit, hive } = openNow(game)!;
  changeVisit(game, { lifts: visit.lifts + 1 });
  const random = stream(game.seed, 'inspection', 'sting', game.read(slice).opened, visit.lifts);
  const chance = stingChance({
    mood: visit.mood,
    suited: countOf(game, 'bee-suit') > 0,
    smokeStrength: smokeIn(game, hive).strength,
    minute: minuteNow(game),
    sky: weatherNow(game).sky,
  });
  if (!livingColony(game, hive) || !random.chance(chance * buffFactor(game, 'steady') * hardshipOf(game, 'stings')))
    return;
  const energy = random.int(5, 8);
  changeVisit(game, { stings: visit.stings + 1 });
  game.emit(stung, { energy });
  game.emit(noticed, { tone: 'bad', text: message('sting.felt', { energy }) });
  changeEnergy(game, -energy);
}
