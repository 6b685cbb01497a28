import { EventEmitter } from 'node:events';

/** Throws on any member that the fake does not have, where Electron's own might quietly differ. */
export function strict<Api extends object>(name: string, api: Api): Api {
  return new Proxy(api, {
    get(target, key) {
      if (typeof key === 'symbol' || key === 'then' || key in target) return Reflect.get(target, key);
      throw new Error(`${name}.${key} is not part of the fake Electron`);
    },
  });
}

export function must(isSo: unknown, rule: string): void {
  if (!isSo) throw new Error(`Electron's rule was broken: ${rule}`);
}

/** An emitter that knows which events exist. `fire` says whether a listener prevented the default. */
export function emitter(...events: string[]) {
  const inner = new EventEmitter();
  const listen = (how: 'on' | 'once') => (name: string, listener: (...args: any[]) => void) => {
    must(events.includes(name), `there is no event "${name}"`);
    inner[how](name, listener);
  };
  return {
    on: listen('on'),
    once: listen('once'),
    fire(name: string, fields: object = {}, ...args: unknown[]): boolean {
      let prevented = false;
      inner.emit(name, { ...fields, preventDefault: () => (prevented = true) }, ...args);
      return prevented;
    },
  };
}
