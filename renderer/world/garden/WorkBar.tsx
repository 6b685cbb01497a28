import type { TileInReach } from '#shared/contracts/garden.ts';
import { keyLabel, useIntent } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { Button, KeyCap, Keyed, OfferButton, Panel } from '../../ui/index.ts';
import { pressUse } from './tend.ts';

const OTHERS = {
  row: 'useSecond',
  plot: 'batch',
  extra: 'useThird',
  uproot: 'remove',
  save: 'take',
  saveRow: 'harvest',
} as const;

/** What can be done to the tile aimed at. It is docked over the hotbar, where it hides none of the work. */
export function WorkBar({ tile, sweeping }: { tile: TileInReach; sweeping: boolean }) {
  const { use, job, row } = tile;
  const reason = use?.refusals[0];
  useIntent('use', () => pressUse(tile));
  return (
    <div role="group" aria-label={t('garden.work')} className="garden-bar" data-sweeping={sweeping}>
      {reason ? (
        <Panel kind="paper" data-reason>
          {t(reason)}
        </Panel>
      ) : (
        job &&
        row && (
          <p className="ui-small ui-outlined">
            <Keyed>{t('garden.sweepTip', { key: keyLabel('use') })}</Keyed>
          </p>
        )
      )}
      <div className="ui-row">
        {use && (
          <Button
            tone={job === 'cut' ? 'wood' : 'honey'}
            preventFocusOnPress
            refusal={reason && t(reason)}
            onPress={() => pressUse(tile)}
          >
            <span aria-hidden className="ui-button-key">
              <KeyCap intent="use" />
            </span>
            {t(use.label)}
          </Button>
        )}
        {(['row', 'plot', 'extra', 'save', 'saveRow', 'uproot'] as const).map((which) => {
          const offer = tile[which];
          return offer && <OfferButton key={which} offer={offer} intent={OTHERS[which]} preventFocusOnPress />;
        })}
      </div>
    </div>
  );
}
