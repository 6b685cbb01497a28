import './jitless.ts';

export { onDone, onRefusal, send } from './commands.ts';
export { hostStands, settingsLine } from './connection.ts';
export { onEvent, useGameEvent } from './events.ts';
export { logProblem, reportProblem, useComeback } from './problems.ts';
export { session } from './session.ts';
export { useShellNews } from './shell-news.ts';
export { useSession } from './store.ts';
export { useView, watchView } from './views.ts';
export { useClockHold } from './window-state.ts';
