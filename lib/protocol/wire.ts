import type { Audience, Join } from '@/lib/commands/actor';
import type { Command } from '@/lib/commands/all';
import { LIMITS } from '@/lib/input/limits';
import type { Answer, Refusal } from '@/lib/input/refusals';

/** A value to put at a path in the view; with no value, the path is removed. */
export type Edit = [path: string[], value?: unknown];

export interface ClientEvents {
  /** A command that is sent again under the same id gets its first answer. */
  command: (id: string, command: Command, answer: (answer: Answer) => void) => void;
}

/** `release` is the build that the page came from. A page from another build is refused as `stale`, and reloads. */
export interface Handshake extends Join {
  release?: string;
}

interface Welcome {
  campaign: string;
  /** Where phones reach this server. */
  address: string;
}

export interface ServerEvents {
  /** The first message of every connection: the whole `View`, as deflated JSON. */
  view: (welcome: Welcome, deflated: ArrayBuffer | Uint8Array<ArrayBuffer>) => void;
  patch: (edits: Edit[]) => void;
  /** The GM has chosen another address for invitations. */
  address: (address: string) => void;
  /** The last message of a connection that is not let in, or no longer. */
  refused: (refusal: Refusal) => void;
}

/** Refusals that pass by themselves, so that trying again is worthwhile. */
export const isPassing = ({ code }: Refusal): boolean => code === 'unavailable' || code === 'slow-down';

/** Why a command is too big to send, if it is. A browser asks too, since one far too big would end its connection. */
export function messageFault(as: Audience, message: unknown): Refusal | null {
  const most = as === 'gm' ? LIMITS.gmMessageBytes : LIMITS.messageBytes;
  const json = JSON.stringify(message ?? null);
  // No character takes more than three bytes.
  if (json.length * 3 <= most || new Blob([json]).size <= most) return null;
  return { code: 'too-large', message: `That is more than ${most / 1000} kB, which is too much to send at once.` };
}
