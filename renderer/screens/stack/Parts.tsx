import { Radio, RadioGroup } from 'react-aria-components';
import type { StackPartView } from '#shared/contracts/hives.ts';
import { dots, pinnedAt } from '../../closeup/Pinboard.tsx';
import { useIntent } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { CostTag, OfferButton, Panel } from '../../ui/index.ts';
import { fitOf, heightOf, HIVE } from './layout.ts';
import { choose, chosenOf, useStack } from './store.ts';

const CARD = { left: 8, width: 172, highest: 66, lowest: 166 };

/** The hive's parts as things to choose, and a card for the chosen one. */
export function Parts({ parts }: { parts: StackPartView[] }) {
  const chosen = chosenOf(
    parts,
    useStack((state) => state.chosen),
  )!;
  const index = parts.indexOf(chosen);
  useIntent('up', () => choose((parts[index + 1] ?? chosen).id), { repeat: true });
  useIntent('down', () => choose((parts[index - 1] ?? chosen).id), { repeat: true });

  const { size, zoom } = fitOf(parts);
  const left = HIVE.x - (size.width / 2) * zoom;
  const levelOf = (count: number): number => HIVE.y - heightOf(parts.slice(0, count), size) * zoom;
  const middle = (levelOf(index) + levelOf(index + 1)) / 2;
  const cardMiddle = Math.min(CARD.lowest, Math.max(CARD.highest, middle));

  return (
    <>
      <RadioGroup aria-label={t('stack.parts')} value={chosen.id} onChange={choose}>
        {parts
          .map(({ id, name, part }, i) => (
            <Radio
              key={id}
              value={id}
              aria-label={t(name)}
              className={`stack-part stack-part-${part.kind}`}
              style={pinnedAt(left, levelOf(i + 1), (size.width + size.side) * zoom, size[part.kind] * zoom)}
            />
          ))
          .toReversed()}
      </RadioGroup>
      <div
        className="stack-string"
        style={{
          ...pinnedAt(CARD.left + CARD.width, Math.min(middle, cardMiddle), left - CARD.left - CARD.width - 2),
          height: dots(Math.abs(cardMiddle - middle)),
        }}
        data-rising={middle <= cardMiddle || undefined}
      />
      <Panel
        kind="paper"
        role="group"
        aria-label={t('stack.chosen')}
        className="closeup-note stack-card"
        style={pinnedAt(CARD.left, cardMiddle, CARD.width)}
      >
        <h2>{t(chosen.name)}</h2>
        <p className="ui-soft">{chosen.about.map((line) => t(line)).join(' ')}</p>
        <OfferButton offer={chosen.remove} intent="remove" aria-label={t(chosen.remove.label)}>
          {t('stack.takeOff')} <CostTag cost={chosen.remove.cost} />
        </OfferButton>
      </Panel>
    </>
  );
}
