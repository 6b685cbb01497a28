export const GRAMS_A_POUND = 453.592;
