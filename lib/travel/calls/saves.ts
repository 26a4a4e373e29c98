import { deepEqual } from 'fast-equals';
import { saveWith } from '@/lib/terms/calls';
import { isTyped, throwOf } from '../checks/throws';
import { stopDay, type Play, type SaveRolled } from '../play';
import { copyOf } from '../trek';
import { diceUsed, openCall } from './calls';

/**
 * Where the table rolls its own saves, tries a step of the day on a copy to learn whether it needs any. If it does, the
 * day stops before that step to call for them. One save can weaken the next, so each traveller is asked for one at a time.
 */
export function stopsForSaves(play: Play, step: (play: Play) => void): boolean {
  const { trek } = play;
  if (!trek.settings.tableRollsSaves) return false;
  const saves: SaveRolled[] = [];
  step({ ...play, trek: copyOf(trek), pages: [], saves });

  const used = diceUsed(trek);
  const unrolled = saves.filter(({ subject }) => !used.includes(subject) && !isTyped(throwOf(trek, subject)));
  const next = unrolled.filter((save) => save === unrolled.find(({ traveller }) => traveller === save.traveller));
  const first = next.find(({ traveller }) => !trek.travellers[traveller]!.autoRoll);
  if (!first) return false;

  const { purpose, save } = first;
  const asked = next
    .filter((other) => other.purpose === purpose && deepEqual(other.save, save))
    .map(({ traveller, check, subject }) => ({ traveller, check, subject, result: null }));
  const terms = { wanted: saveWith(save.ability), dc: save.dc, group: false, blind: false };
  openCall(play, { ...terms, hardship: purpose, asked, placed: [], encounter: null });
  stopDay(trek, { kind: 'saves' });
  return true;
}
