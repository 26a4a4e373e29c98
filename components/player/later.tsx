import { Component, lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Waiting } from '@/components/ui/waiting';

const RETRY_AFTER = 2_000;

/** What a phone does not need for its first tap is fetched when it is first shown, or as soon after as it can be. */
export function later<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  return lazy(async () => {
    for (;;) {
      try {
        return { default: await load() };
      } catch (error) {
        if ((error as Error).name !== 'ChunkLoadError') throw error;
        await new Promise((wake) => setTimeout(wake, RETRY_AFTER));
      }
    }
  });
}

export const PhoneReveal = later(async () => (await import('@/components/reveal/phone-reveal')).PhoneReveal);
export const Called = later(async () => (await import('./called')).Called);
export const Ballot = later(async () => (await import('./ballot')).Ballot);
export const RecapCard = later(async () => (await import('@/components/journal/recap-card')).RecapCard);
export const SheetDialog = later(async () => (await import('@/components/character/sheet-dialog')).SheetDialog);
export const RolePicker = later(async () => (await import('./role-picker')).RolePicker);
export const StoresDialog = later(async () => (await import('./stores-dialog')).StoresDialog);
export const AtHome = later(async () => (await import('./at-home')).AtHome);
export const MapTab = later(async () => (await import('./map-tab')).MapTab);
export const LookTab = later(async () => (await import('./look-tab')).LookTab);
export const JournalTab = later(async () => (await import('./journal-tab')).JournalTab);
export const MeTab = later(async () => (await import('./me-tab')).MeTab);

/** Shows progress while a part is fetched, and keeps the rest of the page alive if it fails. */
export class Later extends Component<{ quietly?: boolean; children: ReactNode }, { failed: boolean }> {
  state = { failed: false };

  static getDerivedStateFromError = () => ({ failed: true });

  render() {
    const { quietly, children } = this.props;
    if (!this.state.failed) return <Suspense fallback={!quietly && <Waiting>Opening…</Waiting>}>{children}</Suspense>;
    if (quietly) return null;
    return (
      <div role="alert" className="grid justify-items-center gap-3 p-6 text-center">
        This part could not be opened. Reload: your seat is kept.
        <Button onClick={() => location.reload()}>Reload</Button>
      </div>
    );
  }
}
