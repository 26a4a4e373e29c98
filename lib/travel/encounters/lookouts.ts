import { effectIn, effectOf } from '@/lib/ruleset/lookups';
import type { EffectOf } from '@/lib/ruleset/schema/effects';
import { timetableOf } from '@/lib/ruleset/timetable';
import { passivePerception } from '../checks/bonuses';
import { attemptsAt } from '../duties/attempts';
import { offDuty } from '../duties/roles';
import type { Ground } from '../movement/ground';
import { isCampDay } from '../movement/pace';
import { believedGround } from '../navigation/belief';
import type { Bar, Meeting } from '../records/meeting';
import type { Traveller } from '../records/traveller';
import { isAfterDark, periodNow } from '../time/clock';
import { present, withParty } from '../travellers/travellers';
import type { Trek } from '../trek';

export interface Lookout {
  traveller: Traveller;
  /** The name of their post. */
  role: string;
  total: number;
  against: Bar[];
  noticed: boolean;
  /** Noticing means that the party sees it first; otherwise it only spares the party a surprise. */
  early: boolean;
  /** For one who goes on ahead. */
  sneaking?: EffectOf<'sneak-ahead'> | undefined;
}

/** The senses of something that has no figures. */
const PLAIN_PERCEPTION = 10;

/** Meeting a DC is enough. Against Stealth or senses, a tie fails. */
const clears = (total: number, { kind, value }: Bar): boolean =>
  kind === 'dc' || kind === 'hazard' ? total >= value : total > value;

const lookingFor = (traveller: Traveller, role: string, total: number, against: Bar[], early = false): Lookout => ({
  traveller,
  role,
  total,
  against,
  noticed: against.every((bar) => clears(total, bar)),
  early,
});

/** Whoever has a duty that keeps their eyes elsewhere adds no passive Perception. */
export const keepsWatch = (trek: Trek, traveller: Traveller): boolean =>
  !(offDuty(trek, traveller) === null && trek.ruleset.roles[traveller.role!]!.busy);

/** Who has the watch now, or will have tonight: a guard posted for a Camp day, else whoever was chosen, else the sharpest. */
export function watchOf(trek: Trek): Traveller | undefined {
  const { ruleset, party } = trek;
  const travellers = present(trek);
  const chosen = (isAfterDark(trek) && party.watches[timetableOf(ruleset).periods[periodNow(trek)]!.id]) || party.watch;
  const guards = (traveller: Traveller) =>
    offDuty(trek, traveller) === null && effectIn(ruleset.roles[traveller.role!]!.camp, 'raise-alarm');
  // The table is told who keeps watch, so the choice rests on what the party believes.
  const { terrain } = believedGround(trek);
  return (
    (isCampDay(trek) ? travellers.find(guards) : undefined) ??
    travellers.find(({ id }) => id === chosen) ??
    travellers.toSorted((a, b) => passivePerception(trek, b, terrain) - passivePerception(trek, a, terrain))[0]
  );
}

function scoutsOf(trek: Trek, { foes }: Meeting, cover: Bar[], ground: Ground): Lookout[] {
  const senses: Bar = {
    kind: 'senses',
    value: foes.length > 0 ? Math.max(...foes.map((foe) => foe.passivePerception)) : PLAIN_PERCEPTION,
  };
  const watching = attemptsAt(trek, 'see-first', ground).map(({ traveller, role, total, tried }) =>
    lookingFor(traveller, role.name, total, tried ? [{ kind: 'dc', value: tried.dc }, ...cover] : cover, true),
  );
  const sneaking = attemptsAt(trek, 'sneak-ahead', ground).map(({ traveller, role, duty, total }) => ({
    ...lookingFor(traveller, role.name, total, [senses], true),
    sneaking: effectIn(duty, 'sneak-ahead'),
  }));

  const { scouted, position } = trek.party;
  const scout = scouted?.hex === position.hex && scouted.day === trek.day.number && trek.travellers[scouted.traveller];
  const role = Object.values(trek.ruleset.roles).find((each) => effectOf(each, 'scout-next-hex'));
  // Yesterday's look ahead can only help: the Scout is back with the party by now.
  if (scout && role && withParty(scout) && clears(scouted.total, senses))
    sneaking.push({
      ...lookingFor(scout, `${role.name}, yesterday`, scouted.total, [senses], true),
      sneaking: effectOf(role, 'sneak-ahead'),
    });
  return [...watching, ...sneaking].sort((a, b) => b.total - a.total);
}

/** Everyone who might notice a meeting. `cover` is what it takes to notice one that lies in wait, and is otherwise empty. */
export function lookoutsOf(trek: Trek, meeting: Meeting, night: boolean, cover: Bar[], ground: Ground): Lookout[] {
  const scouts = night ? [] : scoutsOf(trek, meeting, cover, ground);
  if (cover.length === 0) return scouts;
  const posted = !night || isCampDay(trek) ? attemptsAt(trek, 'raise-alarm', ground) : [];
  const guards = posted.map(({ traveller, role, total }) => lookingFor(traveller, role.name, total, cover));
  const watch = night
    ? [watchOf(trek)]
    : trek.ruleset.encounters.passiveLookouts
      ? present(trek).filter((each) => keepsWatch(trek, each))
      : [];
  const passive = watch.flatMap((traveller) =>
    traveller ? lookingFor(traveller, 'On watch', passivePerception(trek, traveller, ground.terrain), cover) : [],
  );
  return [...scouts, ...guards, ...passive];
}
