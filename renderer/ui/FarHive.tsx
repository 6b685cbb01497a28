import type { HivePart } from '#shared/domain/woodenware.ts';
import { at, dots } from './Backdrop.tsx';
import { spriteUrl } from './sprites.ts';

const HEIGHTS = { stand: 16, deep: 19, super: 12, lid: 12 } as const;

/** A hive in a painting, with the middle of its feet at (x, y). An excluder is too thin to see from here. */
export function FarHive({ parts, x, y }: { parts: readonly HivePart[]; x: number; y: number }) {
  const boxes = parts.flatMap((part) =>
    part.kind === 'excluder' ? [] : [[`${part.kind}-${part.paint}`, HEIGHTS[part.kind]] as const],
  );
  const pieces = [['stand', HEIGHTS.stand] as const, ...boxes, ['lid', HEIGHTS.lid] as const];
  return (
    <div className="ui-far-hive" style={at(x - 27, y, 54)}>
      {pieces.map(([name, height], i) => (
        <img key={i} src={spriteUrl(`title/hive-${name}`)} alt="" style={{ height: dots(height) }} />
      ))}
    </div>
  );
}
