import type { Edition } from '#shared/domain/edition.ts';

/** Written in by the bundler. Source that is run as it stands has none. */
declare const BUILT_EDITION: Edition | undefined;

const built: Edition = typeof BUILT_EDITION === 'undefined' ? { demo: false, steamAppId: null } : BUILT_EDITION;

/** The full game can be run as the demo, to try it without a second build. It does not work the other way. */
export const EDITION: Edition = { ...built, demo: built.demo || process.env.SMOKE_AND_HONEY_DEMO === '1' };
