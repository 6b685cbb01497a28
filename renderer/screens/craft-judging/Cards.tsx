import type { CraftClassView } from '#shared/contracts/craft-fair.ts';
import { CRAFT_CRITERIA } from '#shared/domain/craft-fair.ts';
import { t } from '../../text/index.ts';
import { at, ItemIcon, OfferButton } from '../../ui/index.ts';
import { EntrySheet, ScoreSheet } from '../judging/Sheets.tsx';

const ON_THE_CLOTH = at(44, 262, 632, 86);

export function ScoreCard({ marks }: { marks: CraftClassView['marks'] }) {
  return (
    <ScoreSheet fair="craftFair" className="craft-card" style={ON_THE_CLOTH} criteria={CRAFT_CRITERIA} marks={marks} />
  );
}

export function EntryForm({ shown }: { shown: CraftClassView }) {
  return (
    <EntrySheet fair="craftFair" className="craft-form" style={ON_THE_CLOTH} shown={shown}>
      {shown.choices.map(({ stack, enter }, i) => (
        <OfferButton key={i} tone="bare" offer={enter} aria-label={t('craftFair.form.piece', { name: stack.name })}>
          <ItemIcon look={stack.look} />
          {t(stack.name)}
        </OfferButton>
      ))}
    </EntrySheet>
  );
}
