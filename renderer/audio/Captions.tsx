import './captions.css';
import { useEffect } from 'react';
import { useIsTopLayer } from '../input/index.ts';
import { useSettings } from '../settings/index.ts';
import { t } from '../text/index.ts';
import { Panel } from '../ui/index.ts';
import { arrangeCaptionsOnScreens } from './caption-places.ts';
import { type Caption, useCaptions } from './captioning.ts';

function Line({ name, side = 'here', words, troubled, passing }: Caption & { passing: boolean }) {
  const sound = t(words);
  return (
    <Panel
      kind="plaque"
      className="caption"
      data-side={side}
      data-troubled={troubled || undefined}
      data-passing={passing || undefined}
    >
      <i aria-hidden />
      <p>{name ? t('caption.named', { name: t(name), side, sound }) : t('caption.placed', { side, sound })}</p>
    </Panel>
  );
}

export function Captions() {
  const wanted = useSettings(({ captions }) => captions);
  const inTheOpen = useIsTopLayer();
  const { lasting, passing } = useCaptions();
  const all = [...passing, ...(inTheOpen ? lasting : [])];
  const shown = wanted && all.length > 0;
  useEffect(() => (shown ? arrangeCaptionsOnScreens() : undefined), [shown]);
  if (!shown) return null;
  return (
    <div className="captions" role="group" aria-label={t('caption.all')}>
      {all.map((one) => (
        <Line key={one.id} {...one} passing={passing.includes(one)} />
      ))}
    </div>
  );
}
