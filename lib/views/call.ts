import { callToken } from '@/lib/commands/turn-token';
import { FOES, outcomeWords } from '@/lib/narration/events/calls';
import type { CallView } from '@/lib/protocol/call-view';
import { wantedName } from '@/lib/terms/calls';
import { orderOf } from '@/lib/travel/calls/initiative';
import { whoIs } from '@/lib/travel/play';
import type { Trek } from '@/lib/travel/trek';

export function callView(trek: Trek, gm: boolean): CallView | null {
  const { call } = trek.day;
  if (!call) return null;
  const { wanted, hardship, dc, group, blind, asked } = call;
  const seen = gm || !blind;
  const totals = asked.flatMap(({ traveller, result }) =>
    result ? { who: whoIs(trek.travellers[traveller]!), total: result.total } : [],
  );
  const settled = seen && totals.length === asked.length;
  return {
    token: callToken(trek, call),
    name: wantedName(wanted),
    hardship,
    dc: gm ? dc : null,
    group,
    blind,
    asked: asked.map(({ traveller, check, result }) => ({
      traveller,
      check,
      roll:
        result &&
        (seen
          ? { faces: result.faces, total: result.total, passed: dc === null ? null : result.total >= dc }
          : 'blind'),
    })),
    outcome: settled && dc !== null ? outcomeWords(totals, dc, group) : null,
    order:
      settled && wanted === 'initiative'
        ? orderOf(trek, call).map(({ traveller, name, total }) =>
            gm || traveller ? { traveller, name, total } : { traveller, name: FOES, total: null },
          )
        : null,
  };
}
