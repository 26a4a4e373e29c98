import type { Edition } from '@/lib/rules/tables/characters';
import type { Foe } from '@/lib/terms/encounter';

const XP_BY_CHALLENGE = {
  '1/8': 25,
};

/** The plural is given only where it is not the singular with an s. */
type Names = readonly [one: string, many?: string];

type Figures = readonly [
  challenge: `${keyof typeof XP_BY_CHALLENGE}`,
  ac: number,
  hp: number,
  stealth: number,
  passivePerception: number,
  initiative: number,
];

interface Creature extends Record<Edition, Figures> {
  /** Spelt as the System Reference Documents spell them, so that a GM can look them up. */
  names: Names;
  /** What the 2024 edition calls it, where that differs. */
  renamed?: Names;
}

export const CREATURES = {
  bandit: { names: ['bandit'], 2014: ['1/8', 12, 11, 1, 10, 1], 2024: ['1/8', 12, 11, 1, 10, 1] },
  cultist: { names: ['cultist'], 2014: ['1/8', 12, 9, 1, 10, 1], 2024: ['1/8', 12, 9, 1, 10, 1] },
  kobold: {
    names: ['kobold'],
    2014: ['1/8', 12, 5, 2, 8, 2],
    2024: ['1/8', 14, 7, 2, 8, 2],
    renamed: ['kobold warrior'],
  },
} satisfies Record<string, Creature>;

export type CreatureId = keyof typeof CREATURES;

export function foeOf(id: CreatureId, edition: Edition, count: number): Foe {
  const creature: Creature = CREATURES[id];
  const [one, many = `${one}s`] = (edition === '2024' && creature.renamed) || creature.names;
  const [challenge, ac, hp, stealth, passivePerception, initiative] = creature[edition];
  const xp = XP_BY_CHALLENGE[challenge];
  return { name: count === 1 ? one : many, count, challenge, xp, ac, hp, stealth, passivePerception, initiative };
}
