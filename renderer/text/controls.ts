let tokens = { device: 'keys', useKey: '', journalKey: '', logKey: '', bookKey: '', waitKey: '' };

/** What every message may say of the controls without being told. `device` is `keys` or `pad`. */
export const controlTokens = (): Record<string, string> => tokens;

export function nameControls(names: typeof tokens): void {
  tokens = names;
}
