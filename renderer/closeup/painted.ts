import { create } from 'zustand';

/** Whether a close-up's sheets have loaded and it is on the stage. Until then there is nothing to pin controls to. */
export const usePainted = create<boolean>(() => false);
