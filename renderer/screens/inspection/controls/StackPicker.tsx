import type { InspectionView } from '#shared/contracts/inspection.ts';
import { t } from '../../../text/index.ts';
import { KeyCap, OfferButton, Panel, spriteUrl } from '../../../ui/index.ts';

/** A small picture of the hive, with the open box drawn out. */
export function StackPicker({ view }: { view: InspectionView }) {
  const step = (intent: 'up' | 'down') => {
    const offer = intent === 'up' ? view.boxUp : view.boxDown;
    return (
      <OfferButton
        offer={offer}
        tone="bare"
        intent={intent}
        aria-label={t(offer.label)}
        tip={t(offer.label)}
        preventFocusOnPress
      >
        <KeyCap intent={intent} />
      </OfferButton>
    );
  };
  const boxes = view.boxes.map(({ depth, paint, name, choose }, level) => (
    <li key={level}>
      {view.excluderAbove === level && <img className="comb-excluder" src={spriteUrl('field-notes/excluder')} alt="" />}
      <OfferButton offer={choose} tone="bare" aria-current={level === view.box} tip={t(name)} preventFocusOnPress>
        <img src={spriteUrl(`field-notes/${depth}-${paint}`)} alt={t(name)} />
      </OfferButton>
    </li>
  ));
  return (
    <Panel kind="plaque" role="group" aria-label={t('comb.boxes')} className="comb-stack">
      {step('up')}
      <div>
        <ol>{boxes.toReversed()}</ol>
        <img className="comb-stand" src={spriteUrl('field-notes/stand')} alt="" />
      </div>
      {step('down')}
    </Panel>
  );
}
