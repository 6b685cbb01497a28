import { COMB_MATERIALS } from '#shared/domain/combArt.ts';
import { COATS, DRIFTS, FORK, FORKED, MATCH, PROBED, SPECK_TURNS, SPECKS } from '#shared/domain/sampling.ts';
import { Img } from '../paint/img.ts';
import { oval } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';
import { fork, forked, match, patch, section, thread } from './brood.ts';
import { dustedBee, jar, JAR_FRAMES, puff, sandGlass, spoon } from './jar.ts';
import { kitchenware } from './kitchenware.ts';
import { SAMPLING_MATERIALS } from './materials.ts';
import { withOddments, withVisitors } from './oddments.ts';
import { speck } from './specks.ts';
import { dish, drift, magnifier, pan, seam, stickyBoard, table } from './table.ts';

const upTo = (count: number, from = 0): number[] => Array.from({ length: count }, (_, i) => i + from);

/** Frames side by side, for the window to step through. */
const strip = (frames: Img[]): Img =>
  frames.reduce((s, frame, i) => s.stamp(frame, i * frame.w, 0), new Img(frames[0]!.w * frames.length, frames[0]!.h));

export const sheet: Sheet = {
  output: 'files',
  materials: { ...COMB_MATERIALS, ...SAMPLING_MATERIALS },
  opacity: { cast: 70, glass: 110, shine: 130 },
  paint: () => ({
    table: withVisitors(withOddments(table(false))),
    'table-winter': withOddments(table(true)),
    kitchenware: kitchenware(),
    pan: pan(false),
    dish: dish(),
    'pan-wet': pan(true),
    board: stickyBoard(),
    spoon: spoon(),
    puff: puff(),
    fork: fork(),
    queen: dustedBee('queen', -1, 0.5, 0),
    ghost: dustedBee('forager', -0.9, 0.5, COATS),
    glass: magnifier(46, 4, (s) => s.rect(0, 0, s.w, s.h, 'white', 4)),
    ring: new Img(20, 20).fill(oval(10, 10, 9.5), 'water', 2).fill(oval(10, 10, 7.8), null, 0),
    'jar-empty': jar(null, 0),
    'match-clean': match(null),
    'match-brown': match('goo'),
    'match-pale': match('pearl'),
    'sand-glass': strip(upTo(9).map((i) => sandGlass(i / 8))),
    ...Object.fromEntries([
      ...upTo(COATS + 1).map((coat) => [`jar-${coat}`, strip(upTo(JAR_FRAMES).map((frame) => jar(coat, frame)))]),
      ...upTo(DRIFTS, 1).map((depth) => [`drift-${depth}`, drift(depth)]),
      ...upTo(3, 1).flatMap((thick) => upTo(3).map((variant) => [`seam-${thick}-${variant}`, seam(thick, variant)])),
      ...SPECKS.flatMap((kind) => [
        [`speck-${kind}`, strip(upTo(SPECK_TURNS).map((turn) => speck(kind, turn, 1)))],
        [`near-${kind}`, strip(upTo(SPECK_TURNS).map((turn) => speck(kind, turn, 6)))],
      ]),
      ...['worker', 'drone'].flatMap((caste) => [
        ...upTo(FORK.lifts + 1).map((lifts) => [`patch-${caste}-${lifts}`, patch(caste === 'drone', lifts)]),
        ...FORKED.map((kind) => [`${caste}-${kind}`, forked(kind, caste === 'drone')]),
      ]),
      ...PROBED.map((holds) => [`section-${holds}`, section(holds)]),
      ...upTo(MATCH.reachMm / MATCH.stepMm, 1).map((i) => [`thread-${i * MATCH.stepMm}`, thread(i * MATCH.stepMm)]),
    ] as [string, Img][]),
  }),
};
