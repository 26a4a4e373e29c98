import type { Store } from '../store/store';
import type { Session, Sessions } from './sessions';

/** The connections that rest on a GM's session, so that they end when it does. */
export class SignedIn {
  private readonly watched = new Set<{ session: Session; onEnd: () => void }>();

  constructor(
    private readonly sessions: Sessions,
    private readonly store: Store,
  ) {}

  /** Returns the way to stop watching. */
  watch(session: Session, onEnd: () => void): () => void {
    const watch = { session, onEnd };
    this.watched.add(watch);
    return () => this.watched.delete(watch);
  }

  /** Call it after ending any of an account's sessions. */
  async changed(account: string): Promise<void> {
    await this.check(account);
    await this.store.tell('sessions', account);
  }

  /** With no account, checks them all. */
  async check(account?: string): Promise<void> {
    const watches = [...this.watched].filter(({ session }) => !account || session.account.id === account);
    if (watches.length === 0) return;
    const live = await this.sessions.live(watches.map(({ session }) => session.id));
    for (const { session, onEnd } of watches) if (!live.has(session.id)) onEnd();
  }
}
