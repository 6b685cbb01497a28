const isObject = (value) => typeof value === 'object' && value !== null;
const CHOICES = new Set(['enum', 'anyOf', 'oneOf']);

/**
 * The places at which a JSON Schema may refuse, or drop, what an earlier one took. A new choice or a new optional
 * member is safe. Any other difference is counted, safe or not.
 */
export function narrowings(then, now, path = ''): string[] {
  if (!isObject(then) || !isObject(now)) return then === now ? [] : [path];
  return Object.keys({ ...then, ...now }).flatMap((key) => {
    const here = `${path}/${key}`;
    if (key === 'properties') return memberNarrowings(then[key], now[key], path);
    if (key === 'required')
      return (now[key] ?? []).flatMap((name) => (then[key]?.includes(name) ? [] : `${path}/${name}`));
    if (!CHOICES.has(key) || !then[key] || !now[key]) return narrowings(then[key], now[key], here);
    const isKept = (choice) => now[key].some((other) => narrowings(choice, other).length === 0);
    return then[key].every(isKept) ? [] : [here];
  });
}

const memberNarrowings = (then = {}, now = {}, path: string) =>
  Object.keys(then).flatMap((name) => narrowings(then[name], now[name], `${path}/${name}`));
