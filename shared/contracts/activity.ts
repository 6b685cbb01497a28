import { z } from 'zod';
import { defineCommand, defineView } from '../protocol/contract.ts';

/** Whatever takes the player out of the world and stops the clock. Each has a screen and a view of its own. */
export const ACTIVITIES = [
  'inspection',
  'call',
  'stack',
  'cutaway',
  'postmortem',
  'splitting',
  'checks',
  'catching',
  'treatment',
  'grafting',
  'rearing',
  'harvest',
  'chest',
  'sorting',
  'tools',
  'crafting',
  'blueprints',
  'book',
  'journal',
  'hindsight',
  'annual',
  'planning',
  'visitor',
  'shop',
  'post',
  'catalogue',
  'diner',
  'market',
  'orders',
  'judging',
  'stall',
  'craft-judging',
  'moving',
  'grange',
  'meeting',
  'bulletin',
  'library',
  'dialogue',
  'bed',
  'resting',
  'summary',
] as const;
export type Activity = (typeof ACTIVITIES)[number];

export const activityView = defineView<Activity | null>('activity');

/** Closes the hive, leaves the counter, ends the talk, or begins the day after its summary. */
export const leave = defineCommand('activity.leave', z.object({}));
