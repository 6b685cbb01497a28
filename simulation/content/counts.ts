import type { QuestType } from '#shared/contracts/quests.ts';
import { ACHIEVEMENT_IDS } from '#shared/domain/achievements.ts';
import { AFFLICTIONS } from '#shared/domain/afflictions.ts';
import { ITEM_IDS } from '#shared/domain/items.ts';
import { ENTRY_IDS } from '#shared/domain/knowledge.ts';
import { PERSON_IDS } from '#shared/domain/people.ts';
import { SOURCES } from '#shared/domain/plants.ts';
import { CASE_KINDS } from '#shared/domain/practice.ts';
import { PLACE_IDS } from '#shared/maps/place.ts';
import { EVENT_IDS } from './quests/events.ts';
import { QUESTS } from './quests/index.ts';
import { RECIPES } from './recipes/index.ts';
import { LINES } from './talk/index.ts';

const questsOf = (wanted: QuestType): number => QUESTS.filter(({ type }) => type === wanted).length;

export const contentCounts = (): Record<string, number> => ({
  zones: PLACE_IDS.length,
  people: PERSON_IDS.length,
  dialogueLines: LINES.length,
  quests: questsOf('person'),
  dailyTasks: questsOf('daily'),
  seasonalGoals: questsOf('seasonal'),
  events: EVENT_IDS.length,
  logEntries: ENTRY_IDS.length,
  items: ITEM_IDS.length,
  recipes: RECIPES.length,
  plants: SOURCES.filter((source) => source !== 'syrup' && source !== 'wildflower').length,
  afflictions: AFFLICTIONS.length,
  practiceHives: CASE_KINDS.length,
  achievements: ACHIEVEMENT_IDS.length,
});
