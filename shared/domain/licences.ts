/** A package that ships with the game. */
export interface Licensed {
  name: string;
  version: string;
  /** An SPDX expression. */
  licence: string;
  /** Empty if the package holds none. */
  text: string;
}
