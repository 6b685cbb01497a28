import type { HindsightView } from '#shared/contracts/hindsight.ts';
import { t } from '../../text/index.ts';
import { Button, Sign } from '../../ui/index.ts';
import { latest } from './moments.ts';
import type { Playhead } from './playhead.ts';

/** The playhead's buttons, and the day and weather that it stands on. */
export function Transport({ playhead, weather }: { playhead: Playhead; weather: HindsightView['weather'] }) {
  const { day, playing, moveTo, toggle } = playhead;
  const { sky, highCelsius } = latest(weather, day);
  return (
    <div className="hindsight-transport">
      <Button intent="watch" onPress={toggle}>
        {t(playing ? 'hindsight.pause' : 'hindsight.play')}
      </Button>
      <Button intent="previous" aria-label={t('hindsight.weekBack')} onPress={() => moveTo(day - 7)}>
        <Sign name="left" />
      </Button>
      <Button intent="next" aria-label={t('hindsight.weekOn')} onPress={() => moveTo(day + 7)}>
        <Sign name="right" />
      </Button>
      <p className="hindsight-date">{t('hindsight.date', { day: Math.floor(day), sky, highCelsius })}</p>
    </div>
  );
}
