import type { ReactNode } from 'react';
import type { IngredientView, RecipeView } from '#shared/contracts/crafting.ts';
import { t } from '../../text/index.ts';
import { at, ItemIcon, OfferButton, Sign, spriteUrl } from '../../ui/index.ts';
import { goodOf } from '../diner/Meals.tsx';

function stockOf({ sort, kind, need, have, source }: IngredientView): string {
  if (kind === 'weighed')
    return t(have < need ? 'crafting.lackingWeighed' : 'crafting.enoughWeighed', { grams: have, source });
  if (have < need) return t('crafting.lacking', { have, source });
  if (kind !== 'counted') return t(`crafting.${kind}`, { have });
  return sort ? t('crafting.enoughOfSort', { sort, have }) : t('crafting.enough', { have });
}

const nameOf = ({ kind, name, need }: IngredientView): string =>
  kind === 'weighed' ? t('crafting.partWeighed', { name, grams: need }) : t('crafting.part', { name, need });

/** How many, how long and how good, for a recipe of which the button cannot say it. */
function outlookOf({ count, upTo, waits, quality }: RecipeView): string {
  const [least, most] = waits?.days ?? [];
  return [
    (upTo > count || waits?.vessel) && t('crafting.yield', { count, upTo, same: String(upTo === count) }),
    waits && t('crafting.wait', { least: least!, most: most!, same: String(least === most) }),
    quality && t(`quality.${quality}`),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function Ingredients({ recipe, drawing }: { recipe: RecipeView; drawing: ReactNode }) {
  const { name, about, food, locked, ingredients } = recipe;
  const outlook = outlookOf(recipe);
  const isCrowded = ingredients.length + Number(!!outlook) > 3;
  return (
    <section
      className={`craft-sheet ui-lettered ${isCrowded ? 'craft-crowded' : ''}`}
      style={at(454, 66, 206, 196)}
      aria-label={t(name)}
    >
      <h2>{t(name)}</h2>
      <p className="ui-small ui-soft">{t(about)}</p>
      <ul aria-label={t('crafting.ingredients')}>
        {ingredients.map((part, i) => (
          <li key={i} className="craft-line">
            <ItemIcon look={part.look} />
            <span>
              {nameOf(part)}
              <span className={`ui-small ${part.have < part.need ? 'craft-short' : 'craft-enough'}`}>
                {stockOf(part)}
              </span>
            </span>
            {part.swap && (
              <OfferButton
                offer={part.swap}
                aria-label={t(part.swap.label)}
                tip={t(part.swap.label)}
                className="craft-swap"
              >
                <Sign name="right" />
              </OfferButton>
            )}
          </li>
        ))}
      </ul>
      {!isCrowded && drawing}
      {locked ? (
        <p className="ui-small craft-foot craft-short">{t(locked)}</p>
      ) : (
        outlook && (
          <p className="ui-small craft-foot">
            {recipe.waits && <Sign name="clock" />}
            {outlook}
          </p>
        )
      )}
      {food && (
        <p className="ui-small craft-foot">
          {food.buff ? <img src={spriteUrl(`counters/buff-${food.buff.id}`)} alt="" /> : <Sign name="energy" />}
          {goodOf(food)}
        </p>
      )}
    </section>
  );
}
