import { useState } from 'react';
import type { PostmortemView } from '#shared/contracts/postmortem.ts';
import { t } from '../../text/index.ts';
import { Button, Modal, OfferButton, Sign, spriteUrl } from '../../ui/index.ts';

/** The way along the row to another dead hive. */
export function Others({ offers }: { offers: PostmortemView['others'] }) {
  const [choosing, setChoosing] = useState(false);
  if (offers.length === 0) return null;
  return (
    <>
      <Button onPress={() => setChoosing(true)}>
        <Sign name="hive" />
        {t('deadout.others')}
      </Button>
      {choosing && (
        <Modal title={t('deadout.others.title')} onClose={() => setChoosing(false)}>
          <div className="deadout-others">
            {offers.map((offer, i) => (
              <OfferButton key={i} offer={offer} tone="bare" onSent={() => setChoosing(false)}>
                <img src={spriteUrl(`postmortem/hives/${offer.paint}`)} alt="" />
                {t(offer.label)}
              </OfferButton>
            ))}
          </div>
        </Modal>
      )}
    </>
  );
}
