import { type ComponentType, useState, useSyncExternalStore } from 'react';
import {
  CLOCK_SPEEDS,
  COLOUR_VISIONS,
  LANGUAGES,
  type Settings,
  TEXT_SIZES,
  UI_SCALES,
  VOLUMES,
  WINDOW_SIZES,
} from '#shared/domain/settings.ts';
import { hasRoomForLarger } from '../../app/scale.ts';
import { useSession } from '../../client/index.ts';
import { inBrowser } from '../../settings/full-screen.ts';
import { useSettings } from '../../settings/index.ts';
import { t } from '../../text/index.ts';
import { Bindings } from './Bindings.tsx';
import { CombSample } from './CombSample.tsx';
import { ChoiceField, SwitchField, VolumeField } from './fields.tsx';

const SAMPLE = { superGrams: 13_600, broodCelsius: 35 };

function Sound() {
  return (
    <>
      {VOLUMES.map((field) => (
        <VolumeField key={field} field={field} />
      ))}
      <SwitchField field="captions" />
    </>
  );
}

function sizeName(size: string): string {
  const [width = '', height = ''] = size.split('x');
  return t('settings.windowSize.option', { width, height });
}

function onResize(changed: () => void): () => void {
  addEventListener('resize', changed);
  return () => removeEventListener('resize', changed);
}

function Display() {
  const roomy = useSyncExternalStore(onResize, hasRoomForLarger);
  return (
    <>
      <SwitchField field="fullScreen" />
      <ChoiceField
        field="windowSize"
        options={WINDOW_SIZES}
        nameOf={sizeName}
        refusal={inBrowser ? t('settings.windowSize.browser') : undefined}
      />
      <ChoiceField
        field="uiScale"
        options={UI_SCALES}
        help={t(roomy ? 'settings.uiScale.help' : 'settings.uiScale.noRoom')}
      />
      <ChoiceField
        field="textSize"
        options={TEXT_SIZES}
        nameOf={(size) => t('settings.percent', { share: size / 100 })}
      />
      <SwitchField field="plainFont" />
    </>
  );
}

function Game() {
  const { developer } = useSession();
  const clockSpeed = useSettings((settings) => settings.clockSpeed);
  // It stays while the page is open, so that the row does not shift under the player who leaves it.
  const [offersPseudo] = useState(() => developer || useSettings.getState().language === 'pseudo');
  return (
    <>
      <ChoiceField field="language" options={LANGUAGES.filter((language) => offersPseudo || language !== 'pseudo')} />
      <ChoiceField
        field="clockSpeed"
        options={CLOCK_SPEEDS}
        nameOf={(speed) => t('settings.clockSpeed.option', { speed })}
        help={t('settings.clockSpeed.help', { seconds: 60 / clockSpeed })}
      />
      <ChoiceField field="weights" options={['pounds', 'kilograms']} help={t('settings.weights.help', SAMPLE)} />
      <ChoiceField
        field="temperatures"
        options={['fahrenheit', 'celsius']}
        help={t('settings.temperatures.help', SAMPLE)}
      />
      <SwitchField field="pointOutQueen" />
    </>
  );
}

function Access() {
  return (
    <>
      <ChoiceField field="colourVision" options={COLOUR_VISIONS} />
      <SwitchField field="softComb" />
      <CombSample />
      <SwitchField field="reducedMotion" />
      <SwitchField field="noFlashes" />
    </>
  );
}

/** Each page, and the fields that resetting it puts back. */
export const PAGES = [
  { id: 'sound', Page: Sound, fields: [...VOLUMES, 'captions'] },
  { id: 'display', Page: Display, fields: ['fullScreen', 'windowSize', 'uiScale', 'textSize', 'plainFont'] },
  { id: 'game', Page: Game, fields: ['language', 'clockSpeed', 'weights', 'temperatures', 'pointOutQueen'] },
  { id: 'access', Page: Access, fields: ['colourVision', 'softComb', 'reducedMotion', 'noFlashes'] },
  { id: 'controls', Page: Bindings, fields: ['keys', 'pad'] },
] as const satisfies { id: string; Page: ComponentType; fields: (keyof Settings)[] }[];
