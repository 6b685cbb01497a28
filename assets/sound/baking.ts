// What the game must know of how the files were made.

/** A loop's file runs on for so many seconds past each end, because codecs and resamplers smear a file's edges. */
export const LOOP_MARGIN = 0.1;

/** The pitch of the bees in the hum's loops. */
export const WINGBEAT_HZ = 240;
