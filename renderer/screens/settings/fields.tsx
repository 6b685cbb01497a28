import type { Settings } from '#shared/domain/settings.ts';
import { changeSettings, useSettings } from '../../settings/index.ts';
import { t } from '../../text/index.ts';
import { Choice } from './Choice.tsx';
import { Row } from './Row.tsx';
import { Slider } from './Slider.tsx';
import { Switch } from './Switch.tsx';

type FieldOf<Value> = { [Field in keyof Settings]: Settings[Field] extends Value ? Field : never }[keyof Settings];

const wordsFor = (field: keyof Settings, help?: string) => ({
  picture: `settings/emblem-${field}`,
  name: t(`settings.${field}`),
  help: help ?? t(`settings.${field}.help`),
});

export function VolumeField({ field }: { field: FieldOf<number> }) {
  const percent = useSettings((settings) => settings[field]);
  return (
    <Row {...wordsFor(field)}>
      {(labelled) => <Slider {...labelled} percent={percent} onChange={(to) => changeSettings({ [field]: to })} />}
    </Row>
  );
}

export function SwitchField({ field }: { field: FieldOf<boolean> }) {
  const on = useSettings((settings) => settings[field]);
  return (
    <Row {...wordsFor(field)}>
      {(labelled) => <Switch {...labelled} on={on} onChange={(to) => changeSettings({ [field]: to })} />}
    </Row>
  );
}

interface ChoiceFieldProps<Field extends keyof Settings> {
  field: Field;
  options: readonly Settings[Field][];
  nameOf?: (option: Settings[Field]) => string;
  help?: string;
  refusal?: string | undefined;
}

export function ChoiceField<Field extends FieldOf<string | number>>(props: ChoiceFieldProps<Field>) {
  const { field, help, nameOf = (option) => t(`settings.${field}.${option}`), ...rest } = props;
  const chosen = useSettings((settings) => settings[field]);
  return (
    <Row {...wordsFor(field, rest.refusal ?? help)}>
      {(labelled) => (
        <Choice
          {...labelled}
          {...rest}
          chosen={chosen}
          nameOf={nameOf}
          onChange={(to) => changeSettings({ [field]: to })}
        />
      )}
    </Row>
  );
}
