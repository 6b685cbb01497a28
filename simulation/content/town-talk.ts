import { inMonths } from '../features/clock/index.ts';
import { carrying } from '../features/inventory/index.ts';
import { underSky } from '../features/weather/index.ts';
import type { Topic } from './topic.ts';

export const JUNE: Topic[] = [
  { id: 'hello', kind: 'once', pages: ['glad', 'plain', 'plain'] },
  { id: 'suppliers', kind: 'once', pages: ['plain', 'glad'] },
  { id: 'queen', kind: 'pressing', pages: ['worried'], when: [carrying('queen-bee')] },
  { id: 'book', kind: 'pressing', pages: ['plain'], when: [inMonths('kindlemonth')] },
  { id: 'hitchhikers', pages: ['worried', 'glad'], when: [inMonths('quickening', 'wideClover')] },
  { id: 'heat', pages: ['worried'], when: [inMonths('highSun', 'fullEarth')] },
  { id: 'catalogues', pages: ['glad'], when: [inMonths('reaping', 'deepcold')] },
  { id: 'rain', pages: ['plain'], when: [underSky('rainy')] },
  { id: 'mailable', pages: ['plain', 'glad'] },
  { id: 'bob', pages: ['worried', 'plain'] },
  { id: 'hartley', pages: ['plain'] },
  { id: 'postcards', pages: ['plain', 'glad'] },
  { id: 'address', pages: ['glad'] },
];

export const AGNES: Topic[] = [
  { id: 'hello', kind: 'once', pages: ['glad', 'plain', 'plain'] },
  { id: 'lunch', kind: 'once', pages: ['worried', 'plain'] },
  { id: 'rhubarb', pages: ['glad'], when: [inMonths('quickening', 'greening')] },
  { id: 'sweetcorn', pages: ['plain'], when: [inMonths('highSun', 'fullEarth')] },
  { id: 'winter', pages: ['plain', 'glad'], when: [inMonths('deepcold', 'kindlemonth')] },
  { id: 'rain', pages: ['glad'], when: [underSky('rainy')] },
  { id: 'honey', pages: ['glad'], when: [carrying('honey-jar')] },
  { id: 'tuesdays', pages: ['plain', 'worried', 'glad'] },
  { id: 'hair', pages: ['plain', 'glad'] },
  { id: 'tenderloin', pages: ['plain'] },
  { id: 'chili', pages: ['worried', 'plain'] },
  { id: 'table', pages: ['glad'] },
  { id: 'workers', pages: ['plain', 'glad'] },
];
