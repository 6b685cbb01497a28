import { CellLook, QueenCellStage, SEVERAL_EGGS } from '#shared/domain/comb.ts';
import { arc, brush, type Mark, wave } from './strokes.ts';
import { seenAs, type Vision } from './style.ts';

const MILK = 0xfffdf2;
const PLUM = 0x6a4460;
const TOFFEE = 0x8a5632;

const milk = (radius: number, alpha = 1) => brush(MILK, alpha, radius);
const plum = brush(PLUM, 0.95, 0.12);

const turned = (turns: number, points: number[]): number[] => {
  const [cos, sin] = [Math.cos(turns * 2 * Math.PI), Math.sin(turns * 2 * Math.PI)];
  return points.map((at, i) => (i % 2 ? points[i - 1]! * sin + at * cos : at * cos - points[i + 1]! * sin));
};

function eggs(detail: number, luck: number): Mark {
  if (detail < SEVERAL_EGGS) return [milk(0.1)(...turned(detail * 0.115 + luck * 0.03, [0, -0.26, 0, 0.26]))];
  const count = detail - 1;
  return Array.from({ length: count }, (_, i) => milk(0.085)(...turned(luck + i / count, [0.3, -0.16, 0.5, 0.2])));
}

/** A plump crescent that grows by the day. It never closes, since a ring would be a hole. */
function larva(days: number, luck: number): Mark {
  const size = 0.42 + days * 0.095;
  const bend = (from: number, to: number): number[] =>
    turned(luck * 0.3 - 0.15, arc(0.62 * size, from, to, 0, -0.36 * size));
  return [
    milk(0.17 * size + 0.02)(...bend(0.03, 0.47)),
    milk(0.25 * size + 0.02)(...bend(0.1, 0.4)),
    milk(0.31 * size + 0.02)(...bend(0.19, 0.31)),
  ];
}

/** The marks of soft comb: stitches on cloth. None is round and dark, and each look has a shape of its own. */
export function softMark(look: CellLook, detail: number, luck: number, vision: Vision): Mark {
  const bold = vision === 'full' ? 1 : 1.7;
  const mite = brush(seenAs(vision, 'barn', 0xb5302e), 1, 0.19)(-0.42, -0.2, -0.04, -0.3);
  const sick = (colours: number[], radius: number) =>
    brush(seenAs(vision, 'sallow', colours[detail] ?? colours[0]!), 1, radius);
  const ripple = brush(0xa85c14, 0.45 * bold, 0.09);
  const sway = (luck - 0.5) * 0.16;
  switch (look) {
    case CellLook.foundation:
      return [milk(0.05, 0.22 * bold)(0, -0.86, 0, 0.86)];
    case CellLook.drawn:
      // Lost in bare comb, but a dropped stitch among caps. Detail 1 is a drone-sized cell.
      return [
        detail
          ? milk(0.09, 0.3)(...arc(0.66, 0.58, 0.92, 0, 0.4))
          : brush(0xe2cb9e, 0.6, 0.3)(-0.45, 0.12, 0.45, -0.12),
      ];
    case CellLook.egg:
      return eggs(detail, luck);
    case CellLook.larva:
      return larva(detail, luck);
    case CellLook.mite:
      return [...larva(detail, luck), mite];
    case CellLook.cappedBrood:
      return [brush(0xf7dcab, 0.36 * bold, 0.15)(-0.5, -0.36, sway, 0.36, 0.5, -0.36)];
    case CellLook.cappedDrone:
      return [brush(0xf7dcab, 0.5 * bold, 0.17)(...arc(0.66, 0.54, 0.96, 0, 0.4))];
    case CellLook.cappedHoney:
      return [brush(0xdba548, 0.26 * bold, 0.07)(...wave(1, 0, 0.16))];
    case CellLook.ripeHoney:
      return [-0.24, 0.24].map((y) => brush(0xdba548, 0.26 * bold, 0.07)(...wave(1, y, 0.16)));
    case CellLook.nectar:
      return [ripple(-0.3 + sway, 0, 0.3 + sway, 0)];
    case CellLook.curing:
      return [ripple(-0.55, -0.18, 0.2, -0.18), ripple(-0.1, 0.24, 0.55, 0.24)];
    case CellLook.beeBread:
      return [0, 1 / 3, 2 / 3].map((turn) => milk(0.085, 0.45 * bold)(...turned(turn + luck, [0, 0.16, 0, 0.46])));
    case CellLook.vacated:
      return [brush(TOFFEE, 0.3 * bold, 0.08)(-0.5, -0.3, -0.3, 0), brush(TOFFEE, 0.3 * bold, 0.08)(0.5, -0.3, 0.3, 0)];
    case CellLook.sunkenCap:
      return [plum(-0.7, -0.2, -0.35, 0.3, 0.35, 0.3, 0.7, -0.2), ...(detail ? [milk(0.1)(0, -0.5, 0, 0.02)] : [])];
    case CellLook.meltedLarva: {
      const glue = sick([0x94602e, 0x74462a, 0x74462a], 0.15);
      return [
        glue(-0.6, 0, 0.6, 0),
        glue(-0.3, 0, -0.3, 0.6),
        glue(0.25, 0, 0.25, 0.36),
        ...(detail === 2 ? [plum(0, -0.1, 0, -0.7)] : []),
      ];
    }
    case CellLook.scale:
      return [
        brush(0x4d4a66, 1, 0.13)(-0.62, 0.42, 0.62, 0.42),
        ...(detail ? [brush(0x4d4a66, 1, 0.07)(0, 0.4, 0, -0.4)] : []),
      ];
    case CellLook.twistedLarva: {
      const twist = [-0.55, 0.35, -0.2, -0.35, 0.2, 0.35, 0.55, -0.35];
      return [brush(TOFFEE, 0.8, 0.23)(...twist), sick([0xf5ead0, 0xffd23c, 0xc08a4c], 0.15)(...twist)];
    }
    case CellLook.sacLarva:
      return [
        sick([0xfbe9a0, 0xf0dca0, 0x80583a], 0.2)(-0.6, 0.1, -0.3, 0.42, 0.25, 0.42, 0.5, 0),
        plum(0.5, -0.05, 0.52, -0.6),
      ];
    case CellLook.mummy:
      return [
        brush(0x6d6f88, 0.9, 0.36)(-0.36, 0.3, 0.36, -0.3),
        brush([MILK, 0xc5c8d6, 0x7d7f98][detail] ?? MILK, 1, 0.27)(-0.36, 0.3, 0.36, -0.3),
      ];
    case CellLook.chewedCap:
      return [
        milk(0.11)(-0.45, -0.45, 0.45, 0.45),
        milk(0.11)(-0.45, 0.45, 0.45, -0.45),
        ...[[], [mite], [plum(0, 0.2, 0, 0.8)]][detail % 3]!,
      ];
    case CellLook.frass:
      return [
        brush(PLUM, 0.7, 0.07)(-0.55, -0.55, 0.55, -0.55),
        ...[-0.36, 0, 0.36].map((x) => milk(0.1)(x, -0.34, x, -0.2)),
      ];
    case CellLook.baldBrood:
      return [
        milk(0.42)(0, -0.15, 0, 0.2),
        ...[-0.22, 0.22].map((x) => brush(0x9a55a8, 1, 0.08)(x, -0.25, x * 0.7, 0.1)),
      ];
    case CellLook.slime:
      return [milk(0.08, 0.7)(...turned(0.22, wave(0.7, sway, 0.2)))];
    default:
      return [];
  }
}

/** A smooth acorn or peanut. An open mouth is a pale lip. */
export function softQueenCell(stage: number): Mark {
  const long = stage === QueenCellStage.cup ? 1.3 : stage === QueenCellStage.charged ? 3.2 : 5.4;
  const body = (colour: number, alpha: number, radius: number, x: number, y = 0) =>
    brush(colour, alpha, radius)(x, 0.6 + y, x + long * 0.06, long + y);
  const lip = (colour: number, radius: number) =>
    brush(colour, 1, radius)(...arc(1.1, 0.12, 0.38, long * 0.06, long + 0.1));
  return [
    body(TOFFEE, 0.22, 1.7, 0.35, 0.4),
    body(0xa8693b, 1, 1.7, 0),
    body(0xd59c58, 1, 1.54, 0),
    body(0xe6b874, 1, 1.1, -0.25, -0.15),
    body(0xfaeec4, 0.7, 0.22, -0.8, -0.2),
    ...(stage === QueenCellStage.capped
      ? []
      : [lip(0xa8693b, 0.42), stage === QueenCellStage.charged ? lip(MILK, 0.32) : lip(0xefd693, 0.16)]),
  ];
}
