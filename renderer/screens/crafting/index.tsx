import './crafting.css';
import { useState } from 'react';
import { leave } from '#shared/contracts/activity.ts';
import { craftingView, type RecipeView } from '#shared/contracts/crafting.ts';
import { isEnabled } from '#shared/protocol/offer.ts';
import type { Screen } from '../../app/screen.ts';
import { send, useView } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { at, Backdrop, Button, ItemIcon, Layer, OfferButton, Sign } from '../../ui/index.ts';
import { Workpiece } from './Workpiece.tsx';

function Ingredients({ recipe }: { recipe: RecipeView }) {
  return (
    <section className="craft-sheet ui-lettered" style={at(454, 66, 206, 194)} aria-label={t(recipe.name)}>
      <h2>{t(recipe.name)}</h2>
      <p className="ui-small ui-soft">{t(recipe.about)}</p>
      <ul aria-label={t('crafting.ingredients')}>
        {recipe.ingredients.map(({ look, name, need, have }) => (
          <li key={look.item} className="craft-line">
            <ItemIcon look={look} />
            <span>
              {t(name)}
              <span className={have < need ? 'craft-short' : 'craft-enough'}>{t('crafting.have', { have, need })}</span>
            </span>
          </li>
        ))}
      </ul>
      <p className="ui-small ui-soft craft-foot">
        {t(recipe.ingredients.some(({ have, need }) => have < need) ? 'crafting.whereToBuy' : 'crafting.fromChest')}
      </p>
    </section>
  );
}

function Overlay() {
  const crafting = useView(craftingView);
  const [chosen, setChosen] = useState<string>();
  const recipe = crafting?.recipes.find(({ id }) => id === chosen) ?? crafting?.recipes[0];
  if (!crafting || !recipe) return null;
  const name = t(`thing.${crafting.station}`);
  return (
    <Backdrop label={name}>
      <Layer picture={`books/${crafting.station}`} />
      <div
        className="craft-sheet ui-lettered"
        style={at(60, 66, 180, 194)}
        role="group"
        aria-label={t('crafting.recipes')}
      >
        <h2>{name}</h2>
        {crafting.recipes.map((one) => (
          <Button
            key={one.id}
            tone="bare"
            className="craft-line craft-recipe"
            aria-pressed={one === recipe}
            onFocus={({ target, relatedTarget }) =>
              relatedTarget?.matches('.craft-recipe') && !target.matches(':hover') && setChosen(one.id)
            }
            onPress={() => setChosen(one.id)}
          >
            <ItemIcon look={one.look} />
            <span>
              {t(one.name)}
              <span className="ui-small ui-soft">{t('crafting.owned', { count: one.owned })}</span>
            </span>
            {isEnabled(one.makeOne) && <Sign name="good" label={t('crafting.ready')} />}
          </Button>
        ))}
      </div>
      <Workpiece key={recipe.id} recipe={recipe} />
      <Ingredients recipe={recipe} />
      <div className="craft-actions" style={at(442, 280, 230)}>
        <OfferButton offer={recipe.makeOne} tone="honey" intent="work" />
        {recipe.makeSeveral && <OfferButton offer={recipe.makeSeveral} intent="batch" />}
      </div>
      <Button intent="back" style={at(50, 352)} onPress={() => send(leave({}))}>
        {t('crafting.leave')}
      </Button>
    </Backdrop>
  );
}

export const screen: Screen = { Overlay };
