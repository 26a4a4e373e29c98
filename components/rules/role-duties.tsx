import type { ReactNode } from 'react';
import type { EXPEDITION_ROLES } from '@/lib/ruleset/built-in/expedition-roles';
import { BREW_POUNDS_A_GALLON } from '@/lib/terms/crafts';
import { fraction } from '@/lib/text/figures';
import { Ours } from './rule';

interface Duties {
  travelling: ReactNode;
  camp?: ReactNode;
}

type DutiesOf<Roles> = Record<keyof Roles, Duties> & Partial<Record<RoleId, Duties>>;

export const DUTIES: { journey: DutiesOf<typeof JOURNEY_ROLES>; expedition: DutiesOf<typeof EXPEDITION_ROLES> } = {
  journey: {
    navigator: {
      travelling: 'Picks the route, and rolls once a day to hold to it. Explored hexes need no roll.',
    },
    scout: {
      travelling: (
        <>
          Meet the navigation DC of the hex where an encounter is, and the party sees it first: it may avoid it, watch,
          approach or lay an ambush. Against something that lies in wait, the total must also be above its Stealth.
          While the party explores, each day’s success gives this Scout a clue to what the hex holds.
        </>
      ),
    },
    forager: { travelling: 'Rolls against the land’s forage DC, for food and water. Each Forager finds their own.' },
    gatherer: {
      travelling: (
        <>
          Works at one craft a day, and must be proficient with its tools. The DC is {CRAFT_DC}. An alchemist,
          herbalist, poisoner or woodcarver comes back with supplies worth 3d6 sp, which the GM may count as spell
          components. A brewer finds the makings of a gallon, weighing {BREW_POUNDS_A_GALLON} lb. A cook improves d6 lb
          of the food in store.
        </>
      ),
    },
  },
  expedition: {
    navigator: {
      travelling: (
        <>
          Finds the way into each new hex, <Ours>with +{MAPPED_BONUS} if it is mapped</Ours>.
        </>
      ),
      camp: <Ours>Takes bearings. A success ends any drift, and gives advantage on the next check.</Ours>,
    },
    trailblazer: {
      travelling: (
        <>
          The party moves at ×{fraction(TRAILBLAZING)}, however many are cutting, and each hex crossed gains a level of
          trail.{' '}
          <Ours>
            One level is a blazed trail, which needs no navigation; two count as a road in every direction. Meeting the
            navigation DC clears a hazard there.
          </Ours>
        </>
      ),
      camp: 'This hex gains a level of trail.',
    },
    sentinel: {
      travelling: 'A total above the Stealth of something that lies in wait takes away its surprise.',
      camp: (
        <>
          The same, <Ours>and keeps the night watch</Ours>.
        </>
      ),
    },
    scout: {
      travelling: (
        <>
          Goes on ahead, and so must be faster than the party’s slowest,{' '}
          <Ours>unless the pace is Slow or Exploration</Ours>. With a total above the foe’s passive Perception, an
          ambush can be avoided, and any other meeting begins with <Ours>+{SCOUT_INITIATIVE}</Ours> to initiative.{' '}
          <Ours>A Scout who misses by {BAD_MISS} or more meets it alone.</Ours>
        </>
      ),
      camp: 'Looks over the next hex on the route. Its terrain is seen, and the roll holds there tomorrow.',
    },
    quartermaster: {
      travelling: (
        <Ours>Against DC {CRAFT_DC}, improves d6 lb of food. May edit the stores and call for half rations.</Ours>
      ),
      camp: <Ours>The same, with advantage.</Ours>,
    },
    forager: {
      travelling: (
        <>
          Rolls against the land’s forage DC, for food and water.{' '}
          <Ours>A ranged weapon adds 1 lb. With a herbalism kit, may take 3d6 sp of herbs in place of the food.</Ours>
        </>
      ),
      camp: <Ours>The same, with advantage.</Ours>,
    },
    cartographer: {
      travelling: (
        <Ours>
          Uses a sheet of parchment a day. Meeting the navigation DC maps the hexes crossed, and shows up any drift at
          dusk.
        </Ours>
      ),
      camp: <Ours>Maps this hex, and sees one hex further.</Ours>,
    },
    tracker: {
      travelling: (
        <Ours>
          Meeting the navigation DC gives a private clue to the next encounter before it is met, or to a lair next door.
        </Ours>
      ),
      camp: <Ours>Learns what lives in this hex.</Ours>,
    },
  },
};
