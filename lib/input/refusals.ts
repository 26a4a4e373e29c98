export type RefusalCode =
  /** The message is not a command, or a field is wrong. */
  | 'malformed'
  | 'too-large'
  /** Not this actor's to send. */
  | 'forbidden'
  /** Sent for a turn that has passed. */
  | 'stale'
  /** It names something that is not there. */
  | 'missing'
  /** Someone else holds the seat or the role. */
  | 'taken'
  /** The rules do not allow it as things stand. */
  | 'not-now'
  | 'too-many'
  | 'slow-down'
  /** The database could not be reached or written, so nothing changed. */
  | 'unavailable';

/** `message` names the cause in words fit for the sender, and holds nothing that they may not know. */
export interface Refusal {
  code: RefusalCode;
  message: string;
  /** The keys that lead to the field at fault, so that a form can mark it. They are never shown. */
  field?: string[];
}

export type Answer = { ok: true } | ({ ok: false } & Refusal);

export class Refused extends Error implements Refusal {
  constructor(
    readonly code: RefusalCode,
    message: string,
    readonly field?: string[],
  ) {
    super(message);
  }
}

export function refuse(code: RefusalCode, message: string): never {
  throw new Refused(code, message);
}
