'use client';

import { useEffect } from 'react';

/** Nobody touches the shared screen, so it asks not to be dimmed. Browsers allow that only on https and localhost. */
export function StayAwake() {
  useEffect(() => {
    const ask = () => void navigator.wakeLock?.request().catch(() => {});
    ask();
    document.addEventListener('visibilitychange', ask);
    return () => document.removeEventListener('visibilitychange', ask);
  }, []);
  return null;
}
