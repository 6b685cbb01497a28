export const MEAL_IDS = ['breakfast', 'looseMeat', 'tenderloin', 'chili', 'pie'] as const;
export type MealId = (typeof MEAL_IDS)[number];

export const BUFF_IDS = ['hearty', 'brisk', 'steady', 'keen', 'sharp'] as const;
export type BuffId = (typeof BUFF_IDS)[number];
