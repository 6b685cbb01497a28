import './title.css';
import type { ReactNode } from 'react';
import { InputLayer } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { at, Countryside, spriteUrl } from '../../ui/index.ts';

export function TitleScene({ children }: { children: ReactNode }) {
  return (
    <InputLayer>
      <Countryside sky="day" season="summer" bees={11} label={t('title.label')}>
        <h1>
          <img src={spriteUrl('title/logo')} alt={t('app.name')} style={at(132, 28, 456, 212)} />
        </h1>
        <div className="title-smoke" style={at(217, 18, 120, 66)} />
        {children}
      </Countryside>
    </InputLayer>
  );
}
