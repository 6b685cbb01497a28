import type { ReactNode } from 'react';
import type { RecipeView } from '#shared/contracts/crafting.ts';
import { isEnabled } from '#shared/protocol/offer.ts';
import { t } from '../../text/index.ts';
import { at, Button, ItemIcon, Sign } from '../../ui/index.ts';

const LINES = 5;

/** A page for each chapter, or more for a long one. */
function pagesOf(recipes: RecipeView[]): RecipeView[][] {
  const chapters = [...new Set(recipes.map(({ chapter }) => chapter.key))];
  return chapters.flatMap((key) => {
    const listed = recipes.filter(({ chapter }) => chapter.key === key);
    return Array.from({ length: Math.ceil(listed.length / LINES) }, (_, i) => listed.slice(i * LINES, (i + 1) * LINES));
  });
}

function asideOf({ locked, weighed, owned, cents }: RecipeView): string {
  if (locked) return t('crafting.locked');
  const held = weighed ? t('crafting.ownedWeighed', { grams: owned }) : t('crafting.owned', { count: owned });
  return [cents !== null && t('crafting.worth', { cents }), owned > 0 && held].filter(Boolean).join(' · ');
}

interface RecipeListProps {
  recipes: RecipeView[];
  chosen: RecipeView;
  /** False while something other than a recipe is being read. */
  marked: boolean;
  onChoose: (id: string) => void;
  drawing: ReactNode;
}

export function RecipeList({ recipes, chosen, marked, onChoose, drawing }: RecipeListProps) {
  const pages = pagesOf(recipes);
  const page = pages.findIndex((lines) => lines.includes(chosen));
  const turn = (by: number) => () => onChoose(pages.at((page + by) % pages.length)![0]!.id);
  return (
    <div
      className="craft-sheet craft-list ui-lettered"
      style={at(60, 66, 180, 196)}
      role="group"
      aria-label={t('crafting.recipes')}
    >
      <header>
        <h2>
          {t(chosen.chapter)}{' '}
          {pages.length > 1 && (
            <span className="ui-small ui-soft">{t('crafting.page', { page: page + 1, pages: pages.length })}</span>
          )}
        </h2>
      </header>
      {pages[page]!.map((one) => (
        <Button
          key={one.id}
          tone="bare"
          className="craft-line craft-recipe"
          aria-pressed={marked && one === chosen}
          onFocus={({ target, relatedTarget }) =>
            relatedTarget?.matches('.craft-recipe') && !target.matches(':hover') && onChoose(one.id)
          }
          onPress={() => onChoose(one.id)}
        >
          <ItemIcon look={one.look} />
          <span>
            {t(one.name)}
            {asideOf(one) && <span className="ui-small ui-soft">{asideOf(one)}</span>}
          </span>
          {isEnabled(one.makeOne) && <Sign name="good" label={t('crafting.ready')} />}
        </Button>
      ))}
      {drawing}
      {pages.length > 1 && (
        <>
          <Button
            tone="bare"
            className="craft-turn"
            intent="previous"
            aria-label={t('crafting.previous')}
            onPress={turn(-1)}
          >
            <Sign name="left" />
          </Button>
          <Button tone="bare" className="craft-turn" intent="next" aria-label={t('crafting.next')} onPress={turn(1)}>
            <Sign name="right" />
          </Button>
        </>
      )}
    </div>
  );
}
