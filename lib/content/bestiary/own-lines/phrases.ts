// Sentences that several creatures' lines share. Dice in square brackets are shown with their average.

/** By a move's name and then by creature. A key may list several creatures, with commas between them. */
export type OwnLines = Record<string, Record<string, string>>;

export const AGAIN = 'Saves again each turn.';
export const HALF = 'Half damage on a success.';
export const IMMUNE = 'A success gives immunity for 24 hours.';
export const ONCE_A_ROUND = 'Once a round.';
export const WAKES = 'Damage or an ally’s action wakes a sleeper.';
export const STILL_BODY = 'Felled by this poison, they are stable, but poisoned and paralysed for 1 hour.';
export const SHUNS_FIRE = 'After fire damage, disadvantage on attacks and checks through its next turn.';
export const ETHEREAL = 'Crosses between the Material and Ethereal Planes.';
export const FLOWS = 'Can share a foe’s space, and fits through a 1-inch gap.';
export const FREEZES = 'Cold damage slows it by 20 ft through its next turn.';
export const MORE_REACTIONS = 'One more opportunity attack a round for each head after the first.';
export const AMULET =
  'Knows where its amulet is, and comes when the wearer calls. Within 60 ft, it takes half of the wearer’s damage.';
export const STORED_SPELL = 'Holds one spell of up to 4th level from its amulet’s wearer, and casts it once when told.';
export const SPECTRES =
  'Raises a specter that obeys it from a humanoid within 10 ft, slain in the last minute. Seven at most.';
export const WIGHT_ZOMBIES = 'A humanoid slain so rises in 24 hours as its zombie, up to twelve.';
export const DARKNESS =
  'Magical darkness for 15 ft around it while it concentrates, up to 10 minutes. Darkvision is no help.';
export const CLINGS_TO_HEAD =
  'It clings on, and then attacks only them, with advantage. If it hit with advantage, a victim up to Medium is blinded and cannot breathe. An action and DC 13 Str pulls it off.';
export const OOZE_CUBE =
  'Walking into it means Engulf, with disadvantage. It holds one Large or four smaller victims, in total cover. Pulling one out takes an action and DC 12 Str, and costs [3d6] acid.';
export const GIBBERING =
  'Starting a turn within 20 ft: DC 10 Wis save or roll a d8. On 1–4 they do nothing, on 5–6 they wander at random, and on 7–8 they strike someone at random.';
export const LURING_SONG =
  'Humanoids and giants within 300 ft: DC 11 Wis save or charmed, incapacitated and walking towards it while it sings. They save again each turn, when hurt by another, and before walking into danger. A success gives immunity for 24 hours.';
export const MISTY_ESCAPE =
  'At 0 hp it turns to mist, or is destroyed if in sunlight or running water. It has 2 hours to reach its resting place, where it lies paralysed until it regains 1 hp an hour later.';
export const MIMIC_GLUE = 'Whatever touches it, up to Huge, is grappled (escape DC 13, with disadvantage).';

export const holds = (escape: number, upTo = '') =>
  `Grappled and restrained (${upTo && `up to ${upTo}, `}escape DC ${escape}).`;
export const holdsOne = (escape: number, upTo = '') => `${holds(escape, upTo)} It holds one at a time.`;
export const heals = (hp: number) => `Heals ${hp} hp as its turn starts, unless it is at 0.`;
export const regrows = (hp: number) =>
  `Heals ${hp} hp as its turn starts, unless acid or fire has hurt it since its last. It dies only by starting a turn at 0 hp and not healing.`;
export const turnsToStone = (dc: number) =>
  `DC ${dc} Con save or restrained. Failing again at the end of their next turn petrifies them`;
export const blinks = (feet: number) => `Teleports up to ${feet} ft to a place in sight.`;
export const smells = (what: string, feet: number) => `Pinpoints ${what} within ${feet} ft.`;
export const takesForm = (forms: string) =>
  `Becomes ${forms}, or itself again. Its figures stay, and its gear does not change.`;
export const vampireFlaws = (stake: string) =>
  `It enters no home uninvited. Ending a turn in running water costs 20 acid. Starting one in sunlight costs 20 radiant, with disadvantage on attacks and checks. ${stake}`;
export const spitsOut = (damage: number, dc: number) =>
  `After ${damage} damage from inside in one turn, it makes a DC ${dc} Con save or spits everyone out.`;
export const inside = (cost: string) =>
  `Inside, they are blinded and restrained, in total cover, and take ${cost} each round.`;
export const IMP_FORMS = 'a rat (20 ft), a raven (fly 60 ft) or a spider (climb 20 ft)';
export const QUASIT_FORMS = 'a bat (fly 40 ft), a centipede (climb 40 ft) or a toad (swim 40 ft)';
export const halfBeast = (beast: string) => takesForm(`a ${beast} or a half-${beast}`);
