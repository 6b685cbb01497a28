import { useEffect, useState } from 'react';
import { useClockHold } from '../../client/index.ts';

const LINGER_MS = 2500;

function Hold() {
  useClockHold();
  return null;
}

/**
 * People walk by the clock, so holding it for a moment has a passer-by stop, and keeps their prompt up.
 * Someone who is `hailed` waits for the keeper, and their moment begins when the keeper comes.
 */
export function Lingering({ hailed }: { hailed: boolean }) {
  const [waiting, setWaiting] = useState(true);
  if (hailed && !waiting) setWaiting(true);
  useEffect(() => {
    const timer = hailed ? undefined : setTimeout(() => setWaiting(false), LINGER_MS);
    return () => clearTimeout(timer);
  }, [hailed]);
  return waiting ? <Hold /> : null;
}
