import { gunzipSync, gzipSync } from 'node:zlib';
import { terrainAt } from '@/lib/atlas/chunks';
import { campaignFrom } from '@/lib/campaign/changes';
import type { Founding } from '@/lib/campaign/founding';
import type { Command } from '@/lib/commands/all';
import { within } from '@/lib/hex/hex';
import type { View } from '@/lib/protocol/views';
import { LAND_IDS } from '@/lib/terms/terrain';
import { createViewer } from '@/lib/views/viewer';
import { guestLogin } from '../auth/visitor';
import { Browser, type Seat } from './browser';

/** A new GM at a new campaign with the sample party. */
export async function openTable(url: string, founding?: Partial<Founding>) {
  const account = new Browser(url);
  const name = await account.signUp();
  const { id, code } = await account.found(founding);
  const gm = await account.join({ as: 'gm', campaign: id });
  const travellers = Object.values(gm.view.table.roster)
    .sort((a, b) => a.order - b.order)
    .map((entry) => entry.id);
  const path = `/api/campaigns/${id}`;
  return {
    account,
    name,
    id,
    code,
    gm,
    travellers,
    path,
    /** A new phone in the seat of the traveller at this place in the roster. */
    async player(place: number, at = url) {
      const browser = new Browser(at);
      const seat = await browser.join({ as: 'player', code });
      await seat.must({ type: 'seat.claim', traveller: travellers[place]! });
      return { browser, seat, traveller: travellers[place]! };
    },
    /** What the store holds, by way of an export. */
    stored: async (at = account.url) => documentOf(await account.at(at).download(`${path}/export`)),
  };
}

export const documentOf = (file: Buffer) => JSON.parse(gunzipSync(file).toString());
export const fileOf = (document: unknown) => gzipSync(JSON.stringify(document));

const loginOf = (browser: Browser) => guestLogin(browser.cookies.get('hexmarch_guest')!);

/** What each audience ought to be showing, worked out afresh from an export. */
export function viewsOfStore({ records }: { records: Parameters<typeof campaignFrom>[0] }, online: Browser[]) {
  const campaign = campaignFrom(records);
  const viewer = createViewer();
  const table = viewer.table(campaign, new Set(online.map(loginOf)));
  const sent = (view: View): View => JSON.parse(JSON.stringify(view));
  return {
    gm: sent({ table, gm: viewer.gm(campaign) }),
    screen: sent({ table }),
    player: (browser: Browser) => sent({ table, mine: viewer.mine(campaign, loginOf(browser)) }),
  };
}

/** What a GM who wants the journey to go on would do next. A route that it picks may be refused. */
export function nextStep({ gm, table }: View, random: () => number): Command {
  const { turn, stop, encounter, party, chunks } = gm!;
  const weary = Object.values(table.roster).find(({ exhaustion }) => exhaustion > 2);
  if (encounter) return { type: 'encounter.end', turn, ending: 'avoided', hours: 0, awardXp: false, next: 'go-on' };
  if (stop?.kind === 'death') return { type: 'death.rule', turn, dies: false };
  if (stop?.kind === 'shortfall') return { type: 'supper.waive', turn };
  if (weary) return { type: 'traveller.correct', traveller: weary.id, exhaustion: 0 };
  if (party.route.length === 0 && random() < 0.8) {
    const land = within(party.hex, 7).filter((hex) => LAND_IDS.some((terrain) => terrain === terrainAt(chunks, hex)));
    return { type: 'route.set', via: [land[Math.floor(random() * land.length)]!] };
  }
  return { type: 'day.resolve', turn };
}

/** Plays until so many more days are over. With `rolling`, each traveller's check is a command of its own. */
export async function playDays(gm: Seat, days: number, random: () => number, rolling = false): Promise<void> {
  for (const last = gm.view.table.day.number + days; gm.view.table.day.number < last;) {
    const { roster, turn } = gm.view.table;
    const waiting = Object.values(roster).find(({ status }) => rolling && status === 'waiting');
    if (waiting && (await gm.send({ type: 'check.roll', traveller: waiting.id, turn })).ok) continue;
    const step = nextStep(gm.view, random);
    await (step.type === 'route.set' ? gm.send(step) : gm.must(step));
  }
}
