/** The 64 colours of the game, as ramps from dark to light. Dark steps lean violet or teal, light steps yellow. */
export const PALETTE = {
  shadow: ['#1d1424', '#33243a', '#4d4a66'],
  grass: ['#1a4538', '#2d6a42', '#468645', '#62a047', '#7bb34d', '#a0cb5c', '#d6e884'],
  leaf: ['#122a30', '#1a4538', '#22603e', '#35803f', '#62a047', '#a0cb5c', '#d6e884'],
  autumn: ['#431b2b', '#712531', '#a03534', '#c5503e', '#e98630', '#f7b52a', '#ffdd5c'],
  straw: ['#3b2627', '#565633', '#7f7a3b', '#a3993f', '#bcab4c', '#dbb568', '#efd693'],
  soil: ['#3b2627', '#644232', '#8f6440', '#b58854', '#d1a96c', '#efd693'],
  wood: ['#33243a', '#522d26', '#7a4630', '#a8693b', '#cf9552', '#ecc07c', '#faeec4'],
  stone: ['#1d1424', '#33243a', '#4d4a66', '#6d6f88', '#9a9db4', '#c5c8d6'],
  water: ['#1d1424', '#24345e', '#33599a', '#4a8ac4', '#7cbde0', '#d4e8f3'],
  honey: ['#522d26', '#7c3814', '#ad580f', '#dc8614', '#f7b52a', '#ffdd5c', '#faeec4'],
  wax: ['#3b2627', '#7a4630', '#a8693b', '#cf9552', '#dbb568', '#efd693', '#faeec4', '#fffdf2'],
  barn: ['#1d1424', '#431b2b', '#712531', '#a03534', '#c5503e', '#e2785a'],
  white: ['#4d4a66', '#6d6f88', '#9a9db4', '#c5c8d6', '#ebe6db', '#fffdf2'],
  snow: ['#33599a', '#9a9db4', '#a9c0e2', '#d4e8f3', '#fffdf2'],
  teal: ['#122a30', '#1f5560', '#33837f', '#62b39c', '#a8dcbc'],
  bloom: ['#33243a', '#5d3277', '#9a55a8', '#d878b4', '#f5b4d0', '#fffdf2'],
  skinFair: ['#522d26', '#94503e', '#cc7f5e', '#eba67c', '#fbcda2', '#faeec4'],
  skinTan: ['#3b2627', '#7a4630', '#a8693b', '#cc7f5e', '#eba67c', '#fbcda2'],
  skinDeep: ['#1d1424', '#522d26', '#7a4630', '#94503e', '#a8693b', '#cc7f5e'],
} as const;

export type Ramp = keyof typeof PALETTE;
