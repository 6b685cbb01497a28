import { beeSheet } from './beeSheet.ts';

export const sheet = beeSheet('loupe');
