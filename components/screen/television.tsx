'use client';

import { useEffect } from 'react';
import { useRecap } from '@/components/journal/use-recap';
import { SharedScreen } from './shared-screen';

/** Nobody touches the shared screen, so it asks not to be dimmed. Browsers allow that only on https and localhost. */
function useWakeLock() {
  useEffect(() => {
    const ask = () => void navigator.wakeLock?.request().catch(() => {});
    ask();
    document.addEventListener('visibilitychange', ask);
    return () => document.removeEventListener('visibilitychange', ask);
  }, []);
}

/** The shared screen as a page of its own, and not the GM's preview of it. */
export function Television() {
  useWakeLock();
  const recap = useRecap() !== null;
  return (
    <main className="h-dvh cursor-none">
      <h1 className="sr-only">Shared screen</h1>
      <SharedScreen recap={recap} />
    </main>
  );
}
