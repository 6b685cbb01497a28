import type { Materials } from '#shared/domain/materials.ts';
import type { PersonId } from '#shared/domain/people.ts';
import { key } from '../paint/img.ts';
import type { Look } from './look.ts';
import { agnes, june } from './counter-staff.ts';
import { darlene, harwick, kacey, lloyd, silas, walt } from './neighbours.ts';

/** Hair has five steps, so that any cut can take any colour. */
export const HAIR_COLOURS: Materials = {
  chestnut: ['barn:1', 'honey:0:3'],
  brown: ['shadow:0', 'soil:0', 'wood:1:3'],
  silver: ['white:0', 'white:2:5'],
  grizzled: ['shadow:0', 'stone:1:4'],
  raven: ['shadow:0', 'shadow:0:2', 'stone:3'],
  copper: ['barn:1', 'autumn:1:4'],
  flaxen: ['wood:1', 'wood:3', 'wax:4:6'],
};

const keeper: Look = {
  build: { legs: 18, trunk: 14, shoulders: 7, paunch: 0, stoop: 0 },
  stance: 'easy',
  skin: 'skinFair',
  eyes: ['teal', 1],
  hair: { cut: 'tousled', colour: 'chestnut' },
  features: [],
  hat: { kind: 'wide', paint: ['wax', 5] },
  veil: true,
  work: 'smoke',
  clothes: {
    front: `bbbbAwwwwAbbbb bbbbAAwwAAbbbb AbbbbAAAAbbbbb Abbbbbbcbbbbbb bbAAAbbcbAAAbb bbcccbbwbcccbb bbbbbbbcbbbbbb bbcccbbcbcccbb
      bbbbbbbwbbbbbb bcbbbbbcbbbbcb ccbcbbbcbbcbcc llllllssllllll jjjJjjjijjJjjj jJJjjjjijjjJJj jjjjjjjijjjjjj jjjjjjiijjjjjj`,
    back: `bbbbAAAAAAbbbb bbbAAAAAAAAbbb AAbbbbbbbbbbbb bbbbbbbbbbbbbb bccccccccccccb bbbbbbbcbbbbbb bbbbbbbcbbbbbb bbbbbbbbbbbbbb
      bbbbbbbbbbbbbb bbbcbbbbbbcbbb ccbccbbbbccbcc llljlllllljlll jjjjjjjijjjjjj jjJJJjjijJJJjj jjijijjijijijj jjjijjiijjijjj`,
    paints: key({ honey: '...cbA', white: '....w', wood: '..l', stone: '.....s', water: '.ijJ' }),
    sleeves: ['honey', 4],
    gloves: ['white', 4],
    trousers: ['water', 3],
    cuffs: ['water', 4],
    boots: ['wood', 3],
  },
};

const suited: Look = {
  ...keeper,
  build: { ...keeper.build, paunch: 0.7 },
  hat: { kind: 'wide', paint: ['white', 4] },
  clothes: {
    front: `wwwwvvvvvvwwww WWwwwvvvvwwwww WWWwwwwzwwwwww WWwwwwwzwwwwww wwwwwwwzwwwwww wwvvvwwzwwyyww wwvwvwwzwwyyww wwwvwwwzwwwwww
      wwwwwwwzwwwwww wvwwwwwzwwwwvw vvvwvvvzvvwvvv wwvwwwwzwwwvww wwwwwwwzwwwwww wvvwwwwzwwwvvw wwwwwwwvwwwwww wwwwwwvvwwwwww`,
    back: `wwwwvvvvvvwwww WWwwwwwwwwwwww WWWwwwwwwwwwww WWwwwwwwwwwwww wvvvvvvvvvvvvw wwwwwwwwwwwwww wwwwwwwwwwwwww wwwwwwwwwwwwww
      wwwwwwwwwwwwww wwwvwwwwwwvwww vvvvvvvvvvvvvv wwvwwvwwvwwvww wwwwwwwwwwwwww wwvvvwwwwvvvww wwwvwwwvwwvwww wwwwwwvvwwwwww`,
    paints: key({ white: '..zvwW', honey: '....y' }),
    sleeves: ['white', 4],
    gloves: ['wax', 4],
    trousers: ['white', 4],
    cuffs: ['white', 3],
    boots: ['wood', 3],
  },
};

const bob: Look = {
  build: { legs: 15, trunk: 14, shoulders: 7, paunch: 1, stoop: 4 },
  stance: 'braces',
  skin: 'skinFair',
  eyes: ['water', 2],
  hair: { cut: 'fringe', colour: 'silver' },
  features: ['moustache'],
  hat: { kind: 'seed-cap', paint: ['leaf', 3] },
  cane: true,
  work: 'gesture',
  clothes: {
    front: `RRrJRRRRRRJrRR RRrJJRrrRJJrRR rrqJJrrrrJJqrr RRrJJRRrRJJrRR RRrJJRRrRJJrRR RRryJJJJJJyrRR rrqJJJJJJJJqrr RRrJJjjjjJJrRR
      RRrJJjJJjJJrRR RRJJJJjjJJJJRR jJJJJJJJJJJJJj yJJJJJJJJJJJJy JJjJJJJjJJJjJJ JjJJJJJjJJJJjJ JJJJJJJjJJJJJJ JJJJJJjjJJJJJJ`,
    back: `RRJJRRRRRRJJRR RRJJRRrRRRJJRR rrqJJrqrrJJqrr RRrRJJrRJJRrRR RRrRRJJJJRRrRR RRrRRRJJRRRrRR rrqrrJJJJrrqrr RRrRJJJJJJRrRR
      RRrJJJJJJJJrRR RRJJJJJJJJJJRR jjjjjjjjjjjjjj JJJJJJJJJRRJJJ JJjjjJJjJRrjJJ JJjJjJJjJRJjJJ JJJjJJJjJJjJJJ JJJJJJjjJJJJJJ`,
    paints: key({ barn: '..qrR', water: '..jJ', honey: '.....y' }),
    sleeves: ['barn', 4],
    plaid: true,
    trousers: ['water', 3],
    cuffs: ['water', 4],
    boots: ['soil', 2],
  },
};

const frank: Look = {
  build: { legs: 15, trunk: 16, shoulders: 8, paunch: 3, stoop: 0 },
  stance: 'akimbo',
  skin: 'skinTan',
  eyes: ['wood', 1],
  hair: { cut: 'tousled', colour: 'brown' },
  features: ['beard'],
  hat: { kind: 'flat-cap', paint: ['stone', 3] },
  work: 'gesture',
  clothes: {
    front: `wwwRRRRRRRRwww wwwRRRRRRRrwww wwwpRRRRRrpwww wwwpwRwRrwpwww wwwpwwRrwwpwww wwwPPPPPPPPwww wwwppppppppwww wvwppppppppwvw
      wvppppppppppvw vppppppppppppv oooooooooooooo ppppPPPPPPpppp ppppoppppopppp ppppoppppopppp pppppooooppppp pppppppppppppp`,
    back: `wwwRRRRRRRRwww wwwrRRRRRRrwww wwwwwwRrwwwwww wwwwwRwwrwwwww wvvvvvvvvvvvvw wwwwwwwwwwwwww wwwwwwwwwwwwww wwwwwwwwwwwwww
      wwwvwwwwwwvwww vwvvPPwwPPvvwv pppppoPPoppppp pttttPttPttttp pttttpttpttttp ptttpttttptttp pttttttttttttp pttttttttttttp`,
    paints: key({ wax: '.....vw', barn: '...rR', bloom: '.opP', soil: '..t' }),
    sleeves: ['wax', 6],
    rolled: true,
    trousers: ['soil', 2],
    cuffs: ['soil', 1],
    boots: ['stone', 2],
    apron: ['bloom', 2],
  },
};

const tanner: Look = {
  build: { legs: 22, trunk: 15, shoulders: 6, paunch: 0, stoop: 0 },
  stance: 'folded',
  skin: 'skinDeep',
  eyes: ['wood', 1],
  hair: { cut: 'curls', colour: 'grizzled' },
  features: ['spectacles'],
  work: 'gesture',
  clothes: {
    front: `wwTTwwwwwwTTww wwTTRRwwRRTTww wTTtRRrrRRttww wTTtRwwwwRtttw wTtttwwwwttttw wtttttwwtttttw ttttttuutttttt tttttttytuuutt
      tttttttutttttt tuuuttyytttytt tttttttuyyyttt tttttttytttttt ttttttuutttttt bttttubbuttttb bbuuubbbbuuubb bbbbbbbbbbbbbb`,
    back: `wwTTwwwwwwTTww wwTTTTTTTTTtww wTTtttttttttww wTtttttttttttw wttttttttttttw wttttttttttttw tttttttttttttt tttttttttttttt
      tttttttttttttt tttuuuyyuuuttt tttttttttttttt tttttttttttttt uuuuuuuuuuuuuu bbbbbbbbbbbbbb bbbbbbbbbbbbbb bbbbbbbbbbbbbb`,
    paints: key({ white: '....w', teal: '.utT', barn: '..r.R', honey: '.....y', stone: '...b' }),
    sleeves: ['white', 4],
    rolled: true,
    trousers: ['stone', 3],
    cuffs: ['stone', 2],
    boots: ['honey', 1],
  },
};

export const CAST: Record<PersonId | 'keeper' | 'keeper-suited', Look> = {
  keeper,
  'keeper-suited': suited,
  bob,
  frank,
  tanner,
  june,
  agnes,
  harwick,
  darlene,
  walt,
  kacey,
  silas,
  lloyd,
};
