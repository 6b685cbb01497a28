const PITCH = 12;

/** Sets marks in two lanes, each as near to its own `x` as the others allow, and none beyond `right`. */
export function inLanes<Mark>(marks: readonly Mark[], xOf: (mark: Mark) => number, right: number) {
  const lanes: { mark: Mark; x: number; lane: number }[][] = [[], []];
  const placed = marks.map((mark) => {
    const [upper, lower] = lanes.map((lane) => Math.max(xOf(mark), (lane.at(-1)?.x ?? -Infinity) + PITCH));
    const lane = Number(lower! < upper!);
    const one = { mark, x: Math.min(upper!, lower!), lane };
    lanes[lane]!.push(one);
    return one;
  });
  for (const lane of lanes) lane.reduceRight((limit, one) => (one.x = Math.min(one.x, limit)) - PITCH, right);
  return placed;
}
