import { PALETTE } from '#shared/domain/palette.ts';

const ROWS = 180;
const CELL = 20;
const ROW_PITCH = Math.sqrt(3) / 2;
/** The share of the wipe that one cell takes to open. The rest is the wait for those farthest from the middle. */
const OPENING = 0.5;
const RIM = 0.07;

/** When, from 0 to 1, each dot gives way: cells open from their centres, those in the middle of the window first. */
function timetable(width: number): Float32Array {
  const fromCentre = (x: number, y: number, row: number) => {
    const shift = (row & 1) / 2;
    const centre = { x: Math.round(x - shift) + shift, y: row * ROW_PITCH };
    const [across, down] = [Math.abs(x - centre.x), Math.abs(y - centre.y)];
    return { centre, out: 2 * Math.max(across, across / 2 + down * ROW_PITCH) };
  };
  const farthest = Math.hypot(width, ROWS) / 2 / CELL + 0.5;
  return Float32Array.from({ length: width * ROWS }, (_, dot) => {
    const [x, y] = [((dot % width) - width / 2) / CELL, (Math.floor(dot / width) - ROWS / 2) / CELL];
    const above = fromCentre(x, y, Math.floor(y / ROW_PITCH));
    const { centre, out } = above.out <= 1 ? above : fromCentre(x, y, Math.floor(y / ROW_PITCH) + 1);
    return out * OPENING + (Math.hypot(centre.x, centre.y) / farthest) * (1 - OPENING);
  });
}

let times: Float32Array = new Float32Array();

function opaque(colour: string): number {
  const part = (at: number): number => Number.parseInt(colour.slice(at, at + 2), 16);
  return new Uint32Array(Uint8Array.of(part(1), part(3), part(5), 255).buffer)[0]!;
}

/** Gives a function that eats a picture away in waxen cells, as far as a share from 0 to 1. */
export function honeycombWipe(picture: CanvasRenderingContext2D): (share: number) => void {
  const width = Math.round((ROWS * picture.canvas.width) / picture.canvas.height);
  if (times.length !== width * ROWS) times = timetable(width);
  const stencil = new OffscreenCanvas(width, ROWS).getContext('2d')!;
  const image = new ImageData(width, ROWS);
  const dots = new Uint32Array(image.data.buffer);

  function press(until: number, colour: number, how: GlobalCompositeOperation): void {
    for (let dot = 0; dot < dots.length; dot++) dots[dot] = times[dot]! < until ? colour : 0;
    stencil.putImageData(image, 0, 0);
    picture.globalCompositeOperation = how;
    picture.drawImage(stencil.canvas, 0, 0, picture.canvas.width, picture.canvas.height);
  }

  const wax = opaque(PALETTE.honey[3]);
  return (share) => {
    press(share * (1 + RIM), wax, 'source-atop');
    press(share * (1 + RIM) - RIM, wax, 'destination-out');
  };
}
