let soft = false;
let asked = false;

/** A painter of clustered holes asks this, and leaves them out for soft comb. Its sheet is then baked both ways. */
export function isSoft(): boolean {
  asked = true;
  return soft;
}

/** Paints as usual, and again for soft comb if any painter asked. */
export function bothWays<Painted>(paint: () => Painted): { usual: Painted; softened?: Painted } {
  [soft, asked] = [false, false];
  const usual = paint();
  if (!asked) return { usual };
  soft = true;
  const softened = paint();
  soft = false;
  return { usual, softened };
}
