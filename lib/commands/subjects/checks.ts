import * as z from 'zod';
import { face, id, whole } from '@/lib/input/fields';
import { refuse } from '@/lib/input/refusals';
import { idleReason } from '@/lib/narration/idleness';
import { yieldDice } from '@/lib/travel/checks/bonuses';
import { hasCheckToday, isBlind, rollCheck, rollTheRest, standingCheck, subjectOf } from '@/lib/travel/checks/rolls';
import { changeThrow, forgetRealDice, realThrowsToday, reroll, throwOf } from '@/lib/travel/checks/throws';
import { resolve } from '@/lib/travel/day/resolve';
import { travellerNamed } from '@/lib/travel/named';
import type { Traveller } from '@/lib/travel/records/traveller';
import type { Trek } from '@/lib/travel/trek';
import { command, turnToken } from '../handler';
import { realD20, typeD20 } from '../real-dice';

const realDice = realD20.extend({
  yields: z.partialRecord(z.enum(['food', 'water', 'goods']), z.array(face(6)).max(3)).optional(),
});

/** Records a traveller's real dice for their check, in place of the dice that Hexmarch rolled. */
function typeCheck(trek: Trek, traveller: Traveller, { yields = {}, ...d20 }: z.infer<typeof realDice>): void {
  const subject = subjectOf(trek, traveller);
  typeD20(trek, subject, standingCheck(trek, traveller), traveller.role, d20);
  const dice = yieldDice(trek, traveller);
  for (const [id, cast] of Object.entries(yields)) {
    const wanted = dice.find((die) => die.id === id);
    if (wanted?.count !== cast.length) refuse('malformed', `This roll takes ${wanted?.count ?? 'no'} d6 for ${id}.`);
  }
  changeThrow(trek, subject, { yields: { ...throwOf(trek, subject).yields, ...yields } });
}

export const CHECKS = {
  /** With neither `faces` nor `total` the server rolls. The GM's typed roll replaces one already made. */
  'check.roll': command({
    fields: realDice.extend({ traveller: id, turn: turnToken }),
    who: 'seat',
    step: 'Roll',
    // A roll can carry a stopped day on, or change who saw an encounter first.
    onlyRolls: ({ day }) => day.stop === null && !day.call,
    play(playing, { traveller: id, faces, total, yields }) {
      const { trek, actor } = playing;
      const traveller = travellerNamed(trek, id);
      if (!hasCheckToday(trek, traveller))
        refuse('not-now', idleReason(trek, traveller) ?? 'That role has nothing to roll.');
      const typed = faces !== undefined || total !== undefined || yields !== undefined;
      if (trek.rolls[id] && !(typed && actor.as === 'gm'))
        refuse('stale', `${traveller.sheet.name} has already rolled.`);
      if (typed && actor.as !== 'gm' && isBlind(trek, traveller.role))
        refuse('not-now', 'Navigation is blind: tap Roll, or let the GM roll your die.');
      if (typed) typeCheck(trek, traveller, { faces, total, yields });
      rollCheck(playing, traveller, standingCheck(trek, traveller));
      const { stop } = trek.day;
      if (stop?.kind === 'navigation' && stop.traveller === id) resolve(playing);
    },
  }),
  'check.roll-rest': command({
    fields: z.strictObject({ turn: turnToken }),
    who: 'gm',
    step: 'Roll for the rest',
    play: rollTheRest,
  }),
  /** Unlocks the role. The die falls as before unless `reroll` is set. */
  'check.reopen': command({
    fields: z.strictObject({ traveller: id, reroll: z.boolean().optional() }),
    who: 'gm',
    step: 'Reopen a roll',
    play({ trek }, fields) {
      const traveller = travellerNamed(trek, fields.traveller);
      if (!trek.rolls[traveller.id]) refuse('stale', `${traveller.sheet.name} has no roll to reopen.`);
      if (fields.reroll) reroll(trek, subjectOf(trek, traveller));
      delete trek.rolls[traveller.id];
    },
  }),
  /** Changes the faces or the total of one of today's real dice. With null, the campaign's own dice are used again. */
  'check.correct-dice': command({
    fields: z.strictObject({
      turn: turnToken,
      subject: z.string().max(200),
      shows: z.array(whole(-20, 100)).min(1).max(2).nullable(),
    }),
    who: 'gm',
    step: 'Correct a real die',
    play(playing, { subject, shows }) {
      const { trek } = playing;
      const { check, called, faces, total } =
        realThrowsToday(trek).find((thrown) => thrown.subject === subject) ??
        refuse('missing', 'That die is no longer on the table.');
      const sides = check || called ? 20 : 100;
      if (shows === null) forgetRealDice(trek, subject);
      else if (total) changeThrow(trek, subject, { total: { ...total, value: shows[0]! } });
      else if (shows.length === faces.length && shows.every((face) => face >= 1 && face <= sides))
        changeThrow(trek, subject, { faces: shows });
      else refuse('malformed', `Give each d${sides} a face from 1 to ${sides}.`);

      const traveller = check && trek.travellers[check.traveller]!;
      if (traveller && trek.rolls[traveller.id]) rollCheck(playing, traveller, standingCheck(trek, traveller));
    },
  }),
};
