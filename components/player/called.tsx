import { useState } from 'react';
import { CallPad } from '@/components/calls/call-pad';
import { markOf, waitingIn } from '@/components/calls/call-words';
import { Order } from '@/components/calls/order';
import { useTable } from '@/lib/client/store';
import type { CallView } from '@/lib/protocol/call-view';
import { listed } from '@/lib/text/figures';
import { ordinal } from '@/lib/text/ordinal';
import { RollResult } from './roll-result';

/** A roll that the table has been called on for: this traveller's part in it, and then how it went. */
export function Called({ call, traveller }: { call: CallView; traveller: string }) {
  const roster = useTable((table) => table.roster);
  const asked = call.asked.find((each) => each.traveller === traveller);
  // A roll that was there before this was shown has had its tumble.
  const [earlier] = useState(asked?.roll);
  if (asked && !asked.roll) return <CallPad call={call} asked={asked} />;

  const roll = asked?.roll;
  const place = call.order && call.order.findIndex((each) => each.traveller === traveller) + 1;
  const waiting = waitingIn(call).map((each) => roster[each.traveller]!.name);
  const news = waiting.length > 0 ? `Waiting for ${listed(waiting)}.` : call.outcome;
  return (
    <div className="grid grid-cols-1 gap-1.5 border-b border-line pb-3">
      {roll ? (
        <RollResult
          label={`Your ${call.name}`}
          name={call.name}
          verdict={place ? `You go ${ordinal(place)}` : markOf(asked)}
          roll={roll === 'blind' ? roll : { ...asked.check, ...roll, yields: {} }}
          fresh={!earlier}
        />
      ) : (
        <h2 className="font-serif text-2xl font-semibold">{call.name}</h2>
      )}
      <div aria-live="polite">
        {news && <p className="wrap-anywhere text-muted">{news}</p>}
        {call.order && <Order order={call.order} own={traveller} />}
      </div>
    </div>
  );
}
