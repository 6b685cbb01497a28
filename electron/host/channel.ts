/** Carries the wire's messages, both ways, between Electron's main process and its window. */
export const CHANNEL = 'wire';

/** A newly loaded page says here that it is listening. */
export const LISTENING = 'listening';
