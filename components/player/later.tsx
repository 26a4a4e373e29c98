import { Component, lazy, Suspense, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Waiting } from '@/components/ui/waiting';

// What a phone does not need for its first tap is fetched when it is first shown.

export const PhoneReveal = lazy(async () => ({
  default: (await import('@/components/reveal/phone-reveal')).PhoneReveal,
}));
export const RecapCard = lazy(async () => ({ default: (await import('@/components/journal/recap-card')).RecapCard }));
export const SheetDialog = lazy(async () => ({
  default: (await import('@/components/character/sheet-dialog')).SheetDialog,
}));
export const StoresDialog = lazy(async () => ({ default: (await import('./stores-dialog')).StoresDialog }));
export const MapTab = lazy(async () => ({ default: (await import('./map-tab')).MapTab }));
export const JournalTab = lazy(async () => ({ default: (await import('./journal-tab')).JournalTab }));
export const MeTab = lazy(async () => ({ default: (await import('./me-tab')).MeTab }));

/** Shows progress while a part is fetched, and keeps the rest of the page alive if it cannot be. */
export class Later extends Component<{ quietly?: boolean; children: ReactNode }, { failed: boolean }> {
  state = { failed: false };

  static getDerivedStateFromError = () => ({ failed: true });

  render() {
    const { quietly, children } = this.props;
    if (!this.state.failed) return <Suspense fallback={!quietly && <Waiting>Opening…</Waiting>}>{children}</Suspense>;
    if (quietly) return null;
    return (
      <div role="alert" className="grid justify-items-center gap-3 p-6 text-center">
        This part could not be opened. Check your connection, then reload: your seat is kept.
        <Button onClick={() => location.reload()}>Reload</Button>
      </div>
    );
  }
}
