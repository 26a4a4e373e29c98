'use client';

import { useRecap } from '@/components/journal/use-recap';
import { SharedScreen } from './shared-screen';
import { StayAwake } from './stay-awake';

/** The shared screen as a page of its own, and not the GM's preview of it. */
export function Television() {
  const recap = useRecap() !== null;
  return (
    <main className="h-dvh cursor-none">
      <h1 className="sr-only">Shared screen</h1>
      <SharedScreen recap={recap} />
      <StayAwake />
    </main>
  );
}
