import { EventEmitter } from 'node:events';
import { LRUCache } from 'lru-cache';
import { refuse } from '@/lib/input/refusals';
import type { AddressesReply } from '@/lib/protocol/http';
import { isLoopback } from '@/lib/protocol/loopback';
import { networkAddress, ownAddresses, readAddress } from './addresses';
import type { Config } from './config';

/** How a device reached this server. */
export interface Arrival {
  origin: string;
  port: number;
}

/**
 * The address that each table's invitations give. A GM's choice is not stored: it belongs to this computer's network or
 * to tonight's tunnel, and would be wrong in an export or next week.
 */
export class Invitations {
  private readonly chosen = new LRUCache<string, { address: string; own: boolean }>({ max: 10_000 });
  private readonly changes = new EventEmitter().setMaxListeners(0);

  constructor(private readonly config: Config) {}

  addressFor(campaign: string, { origin, port }: Arrival): string {
    const { config } = this;
    // A link that says `localhost` is of no use to a phone.
    const usual = () => (isLoopback(new URL(origin).hostname) && networkAddress(config, port)) || origin;
    return config.publicUrl ?? this.choiceOf(campaign, port) ?? usual();
  }

  choicesFor(campaign: string, { origin, port }: Arrival): AddressesReply {
    const fixed = this.config.publicUrl !== undefined;
    const own = fixed ? [] : ownAddresses(this.config, port);
    const nearby = isLoopback(new URL(origin).hostname) || own.some(({ address }) => address === origin);
    const address = this.addressFor(campaign, { origin, port });
    return { address, fixed, own: nearby ? own : [], chosen: this.choiceOf(campaign, port) ?? null };
  }

  /** Null leaves the choice to Hexmarch again. */
  choose(campaign: string, typed: string | null, port: number): void {
    if (this.config.publicUrl) refuse('not-now', 'This server’s address is set by PUBLIC_URL.');
    if (typed === null) this.chosen.delete(campaign);
    else {
      const address = readAddress(typed, port);
      this.chosen.set(campaign, { address, own: this.isOwn(address, port) });
    }
    this.changes.emit(campaign);
  }

  /** Returns the way to stop. */
  watch(campaign: string, listener: () => void): () => void {
    this.changes.on(campaign, listener);
    return () => this.changes.off(campaign, listener);
  }

  private isOwn(address: string, port: number): boolean {
    return ownAddresses(this.config, port).some((own) => own.address === address);
  }

  /** The choice of one of the computer's own addresses lapses while it is on another network. */
  private choiceOf(campaign: string, port: number): string | undefined {
    const choice = this.chosen.get(campaign);
    return choice && (!choice.own || this.isOwn(choice.address, port)) ? choice.address : undefined;
  }
}
