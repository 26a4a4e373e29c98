import type { AskedView, CallView } from '@/lib/protocol/call-view';

export function occasionOf({ hardship, group }: CallView): string {
  return hardship ?? (group ? 'As a group: half of you must succeed.' : 'The GM calls for it.');
}

export const waitingIn = (call: CallView | null): AskedView[] => call?.asked.filter(({ roll }) => !roll) ?? [];

/** Null unless the roll can be seen and was against a DC. */
export function markOf({ roll }: AskedView): 'Success' | 'Failure' | null {
  if (!roll || roll === 'blind' || roll.passed === null) return null;
  return roll.passed ? 'Success' : 'Failure';
}
