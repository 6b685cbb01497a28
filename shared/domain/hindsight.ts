/** The sizes of the notebook's cut-open hives, which the painter and the page share. */
export const OPEN_HIVE = { width: 76, deep: 28, super: 16, steps: 16, cluster: [68, 54] } as const;

/** Stands for the choice to change nothing at all. */
export const AS_IT_WAS = { kind: 'nothing' } as const;
