import type { RowMood } from '@/lib/terms/moods';
import { xpOf } from '../bestiary/challenge';
import type { Known } from './recognise';

const anyOf = (words: string) => new RegExp(String.raw`\b(?:${words.trim().split(/\s+/).join('|')})(?:e?s)?\b`, 'i');

const NOTHING =
  /^\W*(?:nothing(?: happens| of note| unusual| at all)?|no (?:encounter|event)s?|none|(?:all )?quiet|uneventful)?\W*$/i;
const IN_WAIT = anyOf(
  String.raw`ambush\w* lurk\w* stalk(?:s|ing) (?:lie|lies|lying|lay)\sin\swait hidden hiding sneak\w*`,
);
const HOSTILE = anyOf(String.raw`
  attack\w* hostile hungry starving angry enraged rabid raid\w* charg(?:e|ing) demand\w* robs robbing to\srob stamped\w+ cursed
  guarded\sby ambush\w*
`);
const FRIENDLY = anyOf(String.raw`friendly peaceful\w* harmless helpful kindly tame offer(?:ing)? grazing`);
const FOLK = anyOf(`
  merchant trader pedlar peddler pilgrim shepherd farmer travell?er caravan hermit minstrel bard tinker refugee
  fisherm[ae]n woodcutter herbalist child children villager messenger
`);
const HAZARD = anyOf(String.raw`
  (?:rock|land|mud)(?:slide|fall) avalanche quicksand sinkhole earthquake tremor (?:sand|thunder|snow|hail)?storm
  blizzard flood (?:wild|forest\s)fire trap snare pitfall whirlpool tornado collaps\w+ saving\sthrow
`);
const LUCK = anyOf(String.raw`
  treasure cache gp gold\spieces coin potion blessing healing berries shortcut gem purse ration arrow bolt torch scroll
  apple egg mushroom herb loaves waterskin pearl
`);
const SIGHT = anyOf(String.raw`
  ruin(?:ed)? shrine statue monolith obelisk standing\sstone cairn barrow tomb grave altar tower cave abandoned track
  footprint carcass corpse bone remains wreck(?:age|ed)? campsite spring pool waterfall tree hut cottage
`);
const DISGUISE = anyOf(
  String.raw`disguise\w* posing pretend\w* masquerad\w+ actually really secretly illus\w+ in\s\w+\sform`,
);
const SHAPECHANGER = /^(?:were|doppelganger|mimic|succubus|incubus|rakshasa|oni$)/;
const GENTLE =
  /^(?:commoner|acolyte|priest|priest acolyte|noble|druid|unicorn|pegasus|couatl|pseudodragon|mule|pony|camel|elk|(?:riding|draft) horse)$/;

const BITES = /quipper|piranha|hyena|jackal|scorpion|spider/;

/** A row that begins by counting something, such as "13 velociraptors", even if no stat block has the name. */
const COUNTED = /^\W*\d[\dd+\s]*\s(?!(?:[cegps]p|gold|silver|days?)\b)\p{L}+s\b/u;

const isHarmless = ({ name, challenge, type }: Known) =>
  GENTLE.test(name) || (type === 'beast' && xpOf(challenge) <= 10 && !BITES.test(name));

/** What a row is, going by its creatures and its words. Null if they do not say. */
export function moodOfRow(text: string, creatures: readonly Known[]): RowMood | null {
  if (creatures.length === 0 && NOTHING.test(text)) return 'nothing';
  if (creatures.length === 0 && HAZARD.test(text)) return 'hazard';
  if (HOSTILE.test(text)) return 'threat';
  if (creatures.length > 0) return FRIENDLY.test(text) || creatures.every(isHarmless) ? 'peaceful' : 'threat';
  if (FOLK.test(text) || FRIENDLY.test(text)) return 'peaceful';
  // What a row counts first is what is met, unless that is itself the find.
  const counted = COUNTED.exec(text)?.[0];
  const about = counted ?? text;
  return LUCK.test(about) ? 'luck' : SIGHT.test(about) ? 'discovery' : counted ? 'threat' : null;
}

export const liesInWait = (text: string): boolean => IN_WAIT.test(text);

/** Whether naming a row's creatures to the table might give its secret away. */
export const isDisguised = (text: string, creatures: readonly Known[]): boolean =>
  DISGUISE.test(text) || creatures.some(({ name }) => SHAPECHANGER.test(name));
