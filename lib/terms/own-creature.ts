export const CHALLENGES = ['0', '1/8', '1/4', '1/2', ...Array.from({ length: 30 }, (_, n) => String(n + 1))];

export const MOVE_KINDS = ['trait', 'action', 'bonus', 'reaction', 'legendary'] as const;
export type MoveKind = (typeof MOVE_KINDS)[number];

export const MOVE_HEADINGS: Record<MoveKind, string> = {
  trait: 'Traits',
  action: 'Actions',
  bonus: 'Bonus actions',
  reaction: 'Reactions',
  legendary: 'Legendary actions',
};

/** The lines of a stat block that travel never reads, so a GM writes them in any words. */
export const OWN_FACTS = {
  speed: 'Speed',
  saves: 'Saves',
  skills: 'Skills',
  vulnerable: 'Vulnerable',
  resists: 'Resists',
  immune: 'Immune',
  senses: 'Senses',
  languages: 'Languages',
} as const;
export type OwnFact = keyof typeof OWN_FACTS;
export const OWN_FACT_IDS = Object.keys(OWN_FACTS) as OwnFact[];

/** The least and the most that can be typed for each figure. */
export const FIGURE_BOUNDS = {
  ac: [0, 50],
  hp: [1, 10_000],
  score: [1, 30],
  initiative: [-10, 40],
  stealth: [-10, 40],
  passivePerception: [0, 50],
} as const;
