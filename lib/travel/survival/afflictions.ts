import { isFailed, rollSave } from '../checks/saves';
import { note, whoIs, type Play } from '../play';
import type { SaveMade } from '../records/event';
import type { Traveller } from '../records/traveller';
import { present } from '../travellers/travellers';
import type { Trek } from '../trek';

export const suffers = ({ afflictions }: Traveller, affliction: string): boolean =>
  afflictions.some(({ id }) => id === affliction);

/** The traveller catches it, unless they already have it or make its save. */
export function afflict(play: Play, traveller: Traveller, id: string): void {
  const { trek } = play;
  const { name, save: resisted } = trek.ruleset.afflictions![id]!;
  if (suffers(traveller, id)) return;
  const save = resisted ? rollSave(play, traveller, name, resisted) : null;
  if (save && !isFailed(save)) return;
  traveller.afflictions = [...traveller.afflictions, { id, since: trek.day.number }];
  note(trek, { type: 'affliction.caught', who: whoIs(traveller), name, save });
}

function recover(trek: Trek, traveller: Traveller, id: string, save: SaveMade | null): void {
  traveller.afflictions = traveller.afflictions.filter((other) => other.id !== id);
  note(trek, { type: 'affliction.ended', who: whoIs(traveller), name: trek.ruleset.afflictions![id]!.name, save });
}

export function cureOne(trek: Trek, id: string): void {
  const since = ({ afflictions }: Traveller) => afflictions.find((other) => other.id === id)!.since;
  const [longest] = present(trek)
    .filter((traveller) => suffers(traveller, id))
    .sort((a, b) => since(a) - since(b));
  if (longest) recover(trek, longest, id, null);
}

/** After the night's rest, each affliction ends if it has run its course or its save is made. */
export function shakeOffAfflictions(play: Play): void {
  const { trek } = play;
  if (!trek.ruleset.afflictions) return;
  for (const traveller of present(trek)) {
    for (const { id, since } of traveller.afflictions) {
      const { name, days = Infinity, endingSave } = trek.ruleset.afflictions[id]!;
      const over = trek.day.number - since >= days;
      const save = endingSave && !over ? rollSave(play, traveller, `${name} at dawn`, endingSave) : null;
      if (over || (save && !isFailed(save))) recover(trek, traveller, id, save);
    }
  }
}
