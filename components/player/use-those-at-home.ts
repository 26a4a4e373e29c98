import { useEffect, useState } from 'react';
import { replyTo } from '@/lib/client/api';
import { useTable } from '@/lib/client/store';
import { tableApi } from '@/lib/client/table-api';
import type { Member } from '@/lib/protocol/parties-view';

const RETRY_MS = 3_000;

/** The characters at home, whom a phone that is shown a party on the road is not sent until it asks. */
export function useThoseAtHome(): Member[] {
  const stamp = useTable((table) => table.parties?.homeStamp);
  const [members, setMembers] = useState<Member[]>([]);
  useEffect(() => {
    if (!stamp) return;
    const leaving = new AbortController();
    void (async () => {
      while (!leaving.signal.aborted) {
        const reply = await replyTo(tableApi(leaving.signal)['at-home'].$get()).catch(() => null);
        if (reply) return setMembers(reply.members);
        await new Promise((wake) => setTimeout(wake, RETRY_MS));
      }
    })();
    return () => leaving.abort();
  }, [stamp]);
  return stamp ? members : [];
}
