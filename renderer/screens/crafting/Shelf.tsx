import { useEffect, useState } from 'react';
import { batchesCollected, type BatchView, type CraftingView } from '#shared/contracts/crafting.ts';
import { BUBBLINGS } from '#shared/domain/vessels.ts';
import { useGameEvent } from '../../client/index.ts';
import { unlessStill } from '../../motion/index.ts';
import { t } from '../../text/index.ts';
import { at, Button, ItemIcon, spriteUrl } from '../../ui/index.ts';
import { useBeats } from './useBeats.ts';

const BUBBLE_MS = 320;
const IN_A_ROW = 3;
/** The rows of the painting on which things stand: the bench, and the shelf over it. */
const SURFACES = [310, 175];
/** What waits without a vessel is pinned up above the work. */
const PINNED = 200;

function useBubbling(): number {
  const [frame, setFrame] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setFrame((before) => before + unlessStill(1)), BUBBLE_MS);
    return () => clearInterval(timer);
  }, []);
  return frame;
}

function Contents({ batch: { vessel, look, ready }, frame }: { batch: BatchView; frame: number }) {
  if (!vessel)
    return (
      <span className="craft-leaf">
        <ItemIcon look={look} />
      </span>
    );
  return <img src={spriteUrl(`crafts/${look.item}-${ready ? 'ready' : frame % BUBBLINGS}`)} alt="" />;
}

interface ShelfProps {
  places: CraftingView['places'];
  pinned: boolean;
  chosen: BatchView | undefined;
  onChoose: (id: number) => void;
}

/** A station's places, each with its batch or an empty vessel. Ingredients drop into a new batch, and bottles rise from a collected one. */
export function Shelf({ places, pinned, chosen, onChoose }: ShelfProps) {
  const frame = useBubbling();
  const { working, made } = useBeats();
  const newest = Math.max(...places.map(({ batch }) => batch?.id ?? -1));
  const [collected, setCollected] = useState<NonNullable<typeof batchesCollected.detail>['made']>([]);
  useGameEvent(batchesCollected, (detail) => setCollected(detail.made));
  return (
    <div role="group" aria-label={t('batch.places')}>
      {places.map(({ batch, empty }, place) => {
        const x = 256 + (place % IN_A_ROW) * 62;
        const foot = pinned ? PINNED : SURFACES[Math.floor(place / IN_A_ROW)]!;
        const tall = pinned ? 44 : 88;
        const box = at(x, foot - tall, 58, tall + 15);
        const got = collected.find((one) => one.place === place);
        return (
          <div key={place}>
            {batch ? (
              <Button
                tone="bare"
                className="craft-place ui-lettered"
                style={box}
                aria-pressed={batch === chosen}
                aria-label={t('batch.named', { name: batch.name, status: batch.status })}
                onPress={() => onChoose(batch.id)}
              >
                <Contents batch={batch} frame={frame + place} />
                <span className={`craft-tag ui-small ${batch.ready ? 'craft-tag-ready' : ''}`}>{t(batch.status)}</span>
              </Button>
            ) : (
              <span className="craft-place ui-lettered" style={box}>
                {empty && <img src={spriteUrl(`crafts/${empty}`)} alt={t(`item.${empty}`)} />}
                <span className="craft-tag craft-tag-free ui-small">{t('batch.free')}</span>
              </span>
            )}
            {working &&
              !pinned &&
              batch?.id === newest &&
              made?.used.map((look, i) => (
                <span
                  key={i}
                  className="craft-drop"
                  style={{ ...at(x + 13, foot - 96), animationDelay: `${0.4 * i}s` }}
                >
                  <ItemIcon look={look} />
                </span>
              ))}
            {got && (
              <span
                key={got.batch}
                className="craft-bottled ui-large ui-outlined ui-timed"
                style={at(x + 4, foot - tall - 20)}
              >
                <ItemIcon look={got.look} />
                {t('crafting.plus', { count: got.count })}
              </span>
            )}
          </div>
        );
      })}
    </div>
  );
}
