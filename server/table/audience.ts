import type { Campaign } from '@/lib/campaign/campaign';
import { seatLost } from '@/lib/commands/admission';
import { partyOf } from '@/lib/commands/whose-party';
import { editsBetween } from '@/lib/protocol/patch';
import type { View } from '@/lib/protocol/views';
import { forPlayers } from '@/lib/views/no-map';
import { withoutThoseAtHome } from '@/lib/views/parties';
import { createViewer } from '@/lib/views/viewer';
import type { Guest } from './guest';

/** The edits between two values as JSON without its brackets, so that lists can be joined without parsing. */
const editsJson = (before: unknown, after: unknown, part: keyof View) =>
  before === after ? '' : JSON.stringify(editsBetween(before, after, [part])).slice(1, -1);

const joined = (first: string, second: string) => (first && second ? `${first},${second}` : first || second);
const listed = (edits: string) => edits && `[${edits}]`;

/** A guest's next view, and the list of edits that leads to it, which is empty if it is the same. */
export interface Patch {
  guest: Guest;
  view: View;
  edits: string;
}

/** The devices at one table on this server, and what each was last sent. */
export class Audience {
  private readonly viewer = createViewer();
  private readonly shown = new Map<Guest, View>();
  private online: ReadonlySet<string> = new Set();
  private elsewhere: string[] = [];

  get guests(): Guest[] {
    return [...this.shown.keys()];
  }

  /** The logins of the phones connected here. */
  get players(): string[] {
    return [...new Set(this.guests.filter(({ actor }) => actor.as === 'player').map(({ actor }) => actor.login))];
  }

  add(guest: Guest, campaign: Campaign): void {
    this.countOnline(guest);
    this.show(campaign);
    const view = this.viewsOf(campaign, [guest]).get(guest)!;
    this.shown.set(guest, view);
    guest.show(view);
  }

  remove(guest: Guest): void {
    this.shown.delete(guest);
    this.countOnline();
  }

  /** Says whether that changes who is online. */
  setElsewhere(logins: string[]): boolean {
    if (logins.length === 0 && this.elsewhere.length === 0) return false;
    const { online } = this;
    this.elsewhere = logins;
    this.countOnline();
    return this.online !== online;
  }

  viewsOf(campaign: Campaign, guests: Iterable<Guest> = this.shown.keys()): Map<Guest, View> {
    const views = new Map<Guest, View>();
    const tables = new Map<string, View['table']>();
    const sharedTables = new Map<string, View['table']>();
    for (const guest of guests) {
      const { as, login } = guest.actor;
      const party = partyOf(campaign, guest.actor);
      const table = tables.getOrInsertComputed(party, () => this.viewer.table(campaign, this.online, party));
      const shared = () => sharedTables.getOrInsertComputed(party, () => forPlayers(withoutThoseAtHome(table)));
      if (as === 'gm') views.set(guest, { table, gm: this.viewer.gm(campaign) });
      else if (as === 'player')
        views.set(guest, {
          table: shared(),
          mine: this.viewer.mine(campaign, login),
          seatLost: seatLost(campaign, login),
        });
      else views.set(guest, { table: shared() });
    }
    return views;
  }

  /** What differs between each guest's view and the last that it was sent. */
  patchesTo(views: Map<Guest, View>): Patch[] {
    const patches: Patch[] = [];
    const shared = new Map<View['table'], { from: View['table']; edits: string; alone: string }>();
    for (const [guest, view] of views) {
      const last = this.shown.get(guest);
      if (!last) continue;
      let table = shared.get(view.table);
      if (table?.from !== last.table) {
        const edits = editsJson(last.table, view.table, 'table');
        shared.set(view.table, (table = { from: last.table, edits, alone: listed(edits) }));
      }
      const own = editsJson(last.gm, view.gm, 'gm') || editsJson(last.mine, view.mine, 'mine');
      const seat = editsJson(last.seatLost, view.seatLost, 'seatLost');
      patches.push({ guest, view, edits: own || seat ? listed(joined(joined(table.edits, own), seat)) : table.alone });
    }
    return patches;
  }

  /** A guest whose view is the same hears nothing at all. */
  send(patches: Patch[]): void {
    for (const { guest, view, edits } of patches) {
      if (!this.shown.has(guest)) continue;
      this.shown.set(guest, view);
      if (edits) guest.patch(edits);
    }
  }

  show(campaign: Campaign): void {
    this.send(this.patchesTo(this.viewsOf(campaign)));
  }

  /** The set keeps its identity while its members stay, which lets the viewer skip the roster. */
  private countOnline(arriving?: Guest): void {
    const online = new Set([...this.players, ...this.elsewhere]);
    if (arriving?.actor.as === 'player') online.add(arriving.actor.login);
    if (online.symmetricDifference(this.online).size > 0) this.online = online;
  }
}
