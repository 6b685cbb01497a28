import './fitting.css';

export { keepFitted } from './fit.ts';
export { Magnifier } from './Magnifier.tsx';
export { magnify } from './magnify.ts';
export { unmagnified } from './pan.ts';
