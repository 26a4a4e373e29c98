import { CheckPad } from '@/components/player/check-pad';
import type { Thrown } from '@/components/player/own-dice';
import { send } from '@/lib/client/connection';
import type { AskedView, CallView } from '@/lib/protocol/call-view';
import { occasionOf } from './call-words';

/** One traveller's roll for a call. */
export function CallPad({ call, asked, onDone }: { call: CallView; asked: AskedView; onDone?: () => void }) {
  const { traveller, check, roll } = asked;

  async function answer({ faces, total }: Thrown = {}) {
    const { ok } = await send({ type: 'call.roll', call: call.token, traveller, faces, total }, { outlastsPage: true });
    if (ok) onDone?.();
    return ok;
  }

  return (
    <CheckPad
      title={call.name}
      detail={<p className="col-span-full leading-snug wrap-anywhere text-muted">{occasionOf(call)}</p>}
      check={{ ...check, yields: [], blind: call.blind }}
      rolled={roll !== null}
      draft={{ name: `called dice ${traveller}`, about: call.token }}
      onRoll={answer}
    />
  );
}
