// The English by which a row of a GM's table is read. Each pattern is tried on one word in lower case.

const anyOf = (words: string) => new RegExp(`^(?:${words.trim().split(/\s+/).join('|')})$`);

export const NUMBERS = new Map<string, number>([
  ...'one two three four five six seven eight nine ten eleven twelve'
    .split(' ')
    .map((word, n) => [word, n + 1] as const),
  ...Object.entries({ fifteen: 15, twenty: 20, thirty: 30, forty: 40, fifty: 50, hundred: 100 }),
  ...Object.entries({ lone: 1, single: 1, solitary: 1, pair: 2, couple: 2, trio: 3, dozen: 12 }),
]);

export const ARTICLE = anyOf('an? the its his her their another');

/** Words that end a phrase, so that a count before one is not of a creature after it. */
export const JOINING = anyOf(`
  and or but nor with without by of on in at to for from into onto over under near around through across along among
  behind beside between past upon off up down out as than that which who whose while when where if is are was were has
  have had will can may they it you plus versus vs
`);

export const GROUP = anyOf(`
  packs? bands? warband gangs? herds? flocks? prides? troops? patrols? party parties groups? family tribe clan horde mob
  squad company colony school pod clutch brood crew ambush raid attack camp
`);

/** What a creature leaves, or a likeness of it, as in "wolf tracks" and "a statue of a medusa". */
export const TRACE = anyOf(`
  tracks? (?:foot|paw|hoof)?prints? spoor droppings dung scat bones? skulls? remains carcass(?:es)? corpses? body bodies
  pelts? furs? skins? feathers? eggs? tooth teeth tusks? meat blood statues? statuettes? figurines? carvings? idols?
  effigy paintings? pictures? images? masks? costumes? graves? tombs? rumou?rs? tales? story stories news signs? shaped?
  sized? traps? clothes form back hats?
`);

/** Before a creature, these say that it is not there to be met. */
export const ABSENT = anyOf('dead slain butchered stuffed carved painted roast(?:ed|ing) petrified toy no');

/** Tried on the two words before a creature's phrase. */
export const SPOKEN_OF =
  /(?:\b(?:like|about|(?:shap|shift|turn|chang|transform)\w* into|resembl\w+|depict\w+)|\b(?:killed|slain|left|made|built|abandoned|destroyed|burn[et]d?|dug) by|\b(?:looking|searching|search|hunting) (?:for|of)|\b(?:disguised|posing|dressed) as|\bwarn\w* of)$/;

/** Names that are everyday verbs or adjectives too, and so need more evidence. */
export const EVERYDAY = anyOf(`
  bear guards? scouts? spy spies shadows? noble solar mimics? nightmares? ape badger hawk toughs? veteran ghost
`);

/** What a creature may be called after its name, as in "goblin archers". */
export const CALLING = anyOf(`
  (?:warrior|archer|raider|hunter|rider|shaman|chief|chieftain|leader|captain|soldier|trader|slaver|cub|pup|worker)s?
  (?:mercenar|sentr)(?:y|ies) boss(?:es)?
`);

/** A count of these is not a count of the creature that follows. */
export const MEASURE = anyOf(`
  feet foot ft yards? miles? hours? days? nights? weeks? years? minutes? rounds? [cegps]p gold silver lbs? pounds?
  headed legged eyed armed percent
`);

/** Before a name, these make it another creature: a dire boar is no boar. */
export const OTHER_KIND = anyOf('giant dire half');
