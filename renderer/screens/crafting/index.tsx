import './crafting.css';
import { useState, type ComponentType, type ReactNode } from 'react';
import { leave } from '#shared/contracts/activity.ts';
import { craftingView, type RecipeView, type Station } from '#shared/contracts/crafting.ts';
import { statusView } from '#shared/contracts/status.ts';
import type { Screen } from '../../app/screen.ts';
import { send, useView } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { at, Backdrop, Button, Layer, OfferButton, Outside, sceneryAt, Tailpiece } from '../../ui/index.ts';
import { BatchSheet } from './BatchSheet.tsx';
import { Ingredients } from './Ingredients.tsx';
import { RecipeList } from './RecipeList.tsx';
import { Shelf } from './Shelf.tsx';
import { Stovetop } from './Stovetop.tsx';
import { Workpiece } from './Workpiece.tsx';

interface Scene {
  picture: string;
  hasWindow?: boolean;
  /** For the room that is left on each sheet. */
  drawings?: Record<'list' | 'recipe', ReactNode>;
  /** Where there is none, the vessels have the middle of the picture. */
  Work?: ComponentType<{ recipe: RecipeView }>;
}

const SCENES: Readonly<Record<Station, Scene>> = {
  workbench: {
    picture: 'books/workbench',
    drawings: {
      list: <Tailpiece picture="books/daydream" rows={56} />,
      recipe: <Tailpiece picture="books/blueprint" rows={64} />,
    },
    Work: Workpiece,
  },
  range: { picture: 'kitchen/range', hasWindow: true, Work: Stovetop },
  'kitchen-table': { picture: 'crafts/table', hasWindow: true, Work: Stovetop },
  'press-book': { picture: 'crafts/parlor', Work: Stovetop },
  'craft-station': { picture: 'crafts/workshop', Work: Stovetop },
  'vessel-shelf': { picture: 'crafts/shelf', hasWindow: true },
  'cellar-bench': { picture: 'crafts/cellar' },
};

function Overlay() {
  const crafting = useView(craftingView);
  const status = useView(statusView);
  const [chosen, setChosen] = useState<string>();
  const [chosenBatch, setChosenBatch] = useState<number>();
  const recipe = crafting?.recipes.find(({ id }) => id === chosen) ?? crafting?.recipes[0];
  if (!crafting || !recipe || !status) return null;
  const { station, recipes, places, collectAll } = crafting;
  const { picture, hasWindow, drawings, Work } = SCENES[station];
  const batch = places.find((place) => place.batch && place.batch.id === chosenBatch)?.batch ?? undefined;
  const choose = (id: string): void => {
    setChosen(id);
    setChosenBatch(undefined);
  };
  return (
    <Backdrop label={t(`thing.${station}`)}>
      {hasWindow && <Outside scenery={sceneryAt(status)} up={140} />}
      <Layer picture={picture} />
      <RecipeList recipes={recipes} chosen={recipe} marked={!batch} onChoose={choose} drawing={drawings?.list} />
      {Work && <Work key={recipe.id} recipe={recipe} />}
      {places.length > 0 && <Shelf places={places} pinned={!!Work} chosen={batch} onChoose={setChosenBatch} />}
      {batch ? <BatchSheet key={batch.id} batch={batch} /> : <Ingredients recipe={recipe} drawing={drawings?.recipe} />}
      <div className="craft-actions" style={at(442, 280, 230)}>
        {batch?.tend && <OfferButton offer={batch.tend} tone="honey" intent="work" />}
        {batch?.pourOut && <OfferButton offer={batch.pourOut} />}
        {!batch && <OfferButton offer={recipe.makeOne} tone="honey" intent="work" />}
        {!batch && recipe.makeSeveral && <OfferButton offer={recipe.makeSeveral} intent="batch" />}
      </div>
      {collectAll && (
        <div className="craft-collect" style={at(207, 344, 280)}>
          <OfferButton offer={collectAll} tone="honey" />
        </div>
      )}
      <Button intent="back" style={at(50, 352)} onPress={() => send(leave({}))}>
        {t('crafting.leave')}
      </Button>
    </Backdrop>
  );
}

export const screen: Screen = { Overlay };
