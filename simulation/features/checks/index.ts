export { hiveChecked } from './signal.ts';
