import './title.css';
import type { ReactNode } from 'react';
import type { HivePart, Paint } from '#shared/domain/woodenware.ts';
import { InputLayer } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { at, Countryside, spriteUrl } from '../../ui/index.ts';
import { DemoTag } from '../demo/DemoTag.tsx';

const hive = (...paints: Paint[]) => ({
  parts: paints.map((paint, i): HivePart => ({ kind: i < 2 ? 'deep' : 'super', paint })),
  alive: true,
});

const HIVES = [hive('white', 'teal'), hive('white', 'white', 'yellow', 'teal'), hive('blue', 'white', 'yellow')];

export function TitleScene({ children }: { children: ReactNode }) {
  return (
    <InputLayer>
      <Countryside
        scenery={{ sky: 'day', season: 'summer', raining: false }}
        hives={HIVES}
        bees={4}
        label={t('title.label')}
      >
        <h1>
          <img src={spriteUrl('title/logo')} alt={t('app.name')} style={at(132, 28, 456, 212)} />
        </h1>
        <div className="title-smoke" style={at(217, 18, 120, 66)} />
        <DemoTag />
        {children}
      </Countryside>
    </InputLayer>
  );
}
