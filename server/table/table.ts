import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Campaign } from '@/lib/campaign/campaign';
import type { Change } from '@/lib/campaign/changes';
import { outlinedAfter, wholeIfNeeded } from '@/lib/campaign/outlined';
import type { Actor } from '@/lib/commands/actor';
import type { Command } from '@/lib/commands/all';
import { decide } from '@/lib/commands/decide';
import { rewind } from '@/lib/commands/history';
import { keyedDice } from '@/lib/dice/keyed';
import { refuse, Refused } from '@/lib/input/refusals';
import { logFailure } from '../failure-log';
import { hashOf, newCode, newId } from '../ids';
import type { Quota } from '../quota';
import { written, type WrittenChange } from '../record-json';
import type { Ledger } from '../store/ledger';
import { Audience, type Patch } from './audience';
import { makingWayFor } from './crowding';
import { checkPass, type Guest, type Pass } from './guest';
import { countSeatTaken } from './seat-taking';
import type { WholeKeys } from './whole-keys';

export const GONE = new Refused('missing', 'That campaign is not here. It may have been deleted.');

/** How many refusals are remembered. Commands that were carried out are remembered by the store. */
const REFUSALS_KEPT = 50;

/** The authority for one open campaign. Its work is done one piece at a time, and memory only ever follows the store. */
export class Table {
  readonly audience = new Audience();
  private readonly refusals = new Map<string, Refused>();
  private readonly inTurn = pLimit(1);

  constructor(
    readonly id: string,
    readonly owner: string,
    private readonly ledger: Ledger,
    private readonly quota: Quota,
    private readonly wholeKeys: WholeKeys,
    /** Its keys are in outline. */
    public campaign: Campaign,
    public sequence: number,
  ) {}

  /** The campaign as the store has it now, for someone whose pass is still good. */
  read(pass: Pass): Promise<Campaign> {
    return this.inTurn(async () => {
      await this.readNews();
      checkPass(this.campaign, pass);
      return this.campaign;
    });
  }

  /** The same with its whole keys. */
  readWhole(pass: Pass): Promise<Campaign> {
    return this.inTurn(async () => {
      for (;;) {
        await this.readNews();
        checkPass(this.campaign, pass);
        try {
          return await this.whole();
        } catch (error) {
          // The campaign may have been restored while its keys were being read.
          if (!(error instanceof Refused && error.code === 'stale')) throw error;
        }
      }
    });
  }

  enter(guest: Guest): Promise<void> {
    return this.inTurn(async () => {
      await this.readNews();
      checkPass(this.campaign, guest);
      const displaced = makingWayFor(guest, this.audience.guests, this.campaign);
      if (displaced) this.dismiss(...displaced);
      if (guest.actor.as === 'screen' && !guest.isOwner && !this.campaign.room.screens.includes(guest.actor.login))
        await this.carryOut(guest, newId(), { type: 'screen.attach' });
      this.audience.add(guest, this.campaign);
    });
  }

  leave(guest: Guest): Promise<void> {
    return this.inTurn(() => {
      this.audience.remove(guest);
      this.show();
    });
  }

  /** Every open table is told this at each sweep, so one for which nothing has changed does no work. */
  async setElsewhere(logins: string[]): Promise<void> {
    if (this.audience.setElsewhere(logins)) await this.inTurn(() => this.show());
  }

  /** Resolves once the command is committed and shown, now or under the same id before. */
  command(pass: Pass, id: string, command: Command): Promise<void> {
    return this.inTurn(() => this.carryOut(pass, id, command));
  }

  /** Takes in what other servers have committed, unless the table has reached `sequence` by its turn. */
  catchUp(sequence = Infinity): Promise<void> {
    return this.inTurn(async () => void (this.sequence < sequence && (await this.readNews())));
  }

  /** Resolves when the work that is now waiting has been done. */
  settled(): Promise<void> {
    return this.inTurn(() => {});
  }

  private async carryOut(pass: Pass, id: string, command: Command): Promise<void> {
    const key = hashOf(`${pass.actor.login} ${id}`);
    const earlier = this.refusals.get(key);
    if (earlier) throw earlier;
    for (let failures = 0; ;) {
      const from = this.sequence;
      let changes: WrittenChange[];
      let next: Campaign;
      try {
        checkPass(this.campaign, pass);
        const decided = await wholeIfNeeded(this.campaign, this.whole, (held) =>
          this.changesFor(held, pass.actor, command),
        );
        if ('backdrop' in command && command.backdrop) await this.checkKept(command.backdrop.image);
        changes = decided.map(written);
        next = outlinedAfter(this.campaign, changes);
        countSeatTaken(this.id, this.campaign, next, pass);
        await this.quota.admitCommand(this.owner, this.id, changes);
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        // It may be refused only because it has been done already, or because this server is behind.
        if (await this.readNews(key)) return;
        if (this.sequence !== from) continue;
        this.refusals.set(key, error);
        if (this.refusals.size > REFUSALS_KEPT) this.refusals.delete(this.refusals.keys().next().value!);
        throw error;
      }
      // Views are built first, so that a campaign is never saved in a state that cannot be shown.
      const views = this.audience.viewsOf(next);
      const committing = this.ledger.commit(this.id, from + 1, changes, key).catch((error) => {
        // Its outcome is unknown, so the command is looked up, and tried once more if it is not there.
        if (++failures > 1) throw error;
        logFailure('a commit', error);
        return false;
      });
      // The patches are worked out while the database is busy.
      const [committed, patches] = await Promise.all([
        committing,
        setImmediate().then(() => this.audience.patchesTo(views)),
      ]);
      if (committed) return this.moveTo(next, from + 1, changes, patches);
      if (await this.readNews(key)) return;
    }
  }

  private readonly whole = (): Promise<Campaign> => this.wholeKeys.filled(this.id, this.campaign, this.sequence);

  private changesFor(campaign: Campaign, actor: Actor, command: Command): Change[] | Promise<Change[]> {
    const sequence = this.sequence + 1;
    const context = { sequence, dice: keyedDice(campaign.room.secret), newId, newCode };
    return command.type === 'history.undo' || command.type === 'history.redo'
      ? rewind(campaign, actor, command, context, (at) => this.ledger.entryAt(this.id, at))
      : decide(campaign, actor, command, context);
  }

  /**
   * While the GM lines an image up, a restore or another upload may remove it. The GM's browser would go on showing its
   * own copy, with nothing to say that the players have none.
   */
  private async checkKept(image: string): Promise<void> {
    if (!(await this.ledger.hasImage(this.id, image)))
      refuse('missing', 'That image is no longer kept. Upload it again.');
  }

  /** Catches up with the store, and says whether it holds the command with this key. */
  private async readNews(key?: string): Promise<boolean> {
    const news = (await this.ledger.news(this.id, this.sequence, key)) ?? this.close();
    if (!news.entries) {
      const { campaign, sequence } = (await this.ledger.load(this.id)) ?? this.close();
      this.wholeKeys.forget(this.id);
      this.moveTo(campaign, sequence, []);
    } else if (news.entries.length > 0) {
      const changes = news.entries.flatMap((entry) => entry.changes);
      this.moveTo(outlinedAfter(this.campaign, changes), news.sequence, changes);
    }
    return news.committed;
  }

  private moveTo(
    campaign: Campaign,
    sequence: number,
    changes: Change[],
    patches: Patch[] = this.audience.patchesTo(this.audience.viewsOf(campaign)),
  ): void {
    this.wholeKeys.follow(this.id, this.campaign, campaign, changes);
    const doorChanged = campaign.room !== this.campaign.room || campaign.seats !== this.campaign.seats;
    this.campaign = campaign;
    this.sequence = sequence;
    if (doorChanged) for (const guest of this.audience.guests) this.readmit(guest);
    this.audience.send(patches);
  }

  private readmit(guest: Guest): void {
    try {
      checkPass(this.campaign, guest);
      // Whoever stays is about to be shown the room's code, whatever it now is.
      guest.join.code = this.campaign.room.code;
    } catch (error) {
      this.dismiss(guest, error as Refused);
    }
  }

  private dismiss(guest: Guest, refusal: Refused): void {
    this.audience.remove(guest);
    guest.dismiss(refusal);
  }

  private show(): void {
    this.audience.show(this.campaign);
  }

  private close(): never {
    for (const guest of this.audience.guests) this.dismiss(guest, GONE);
    throw GONE;
  }
}
