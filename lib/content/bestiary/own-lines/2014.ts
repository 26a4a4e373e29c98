import {
  AGAIN,
  AMULET,
  blinks,
  CLINGS_TO_HEAD,
  DARKNESS,
  ETHEREAL,
  FLOWS,
  FREEZES,
  GIBBERING,
  HALF,
  halfBeast,
  heals,
  holds,
  holdsOne,
  IMMUNE,
  IMP_FORMS,
  QUASIT_FORMS,
  inside,
  LURING_SONG,
  MIMIC_GLUE,
  MISTY_ESCAPE,
  MORE_REACTIONS,
  OOZE_CUBE,
  regrows,
  SHUNS_FIRE,
  smells,
  SPECTRES,
  spitsOut,
  STILL_BODY,
  STORED_SPELL,
  takesForm,
  turnsToStone,
  vampireFlaws,
  WAKES,
  WIGHT_ZOMBIES,
  type OwnLines,
} from './phrases';

const poisonedAMinute = (dc: number) => `DC ${dc} Con save or poisoned for 1 minute. ${AGAIN}`;
const paralysedAMinute = (dc: number) => `DC ${dc} Con save or paralysed for 1 minute. ${AGAIN}`;
const venom = (dc: number, dice: string) => `DC ${dc} Con save or [${dice}] poison. ${HALF} ${STILL_BODY}`;
const lycanthropy = (dc: number) => `A humanoid makes a DC ${dc} Con save or is cursed with lycanthropy.`;
const DRAINS = 'maximum hp is cut by the damage until a long rest, and they die at 0';
const drains = (dc: number) => `DC ${dc} Con save or ${DRAINS}.`;
const FEEDS =
  'Only on someone willing, incapacitated, restrained or in its grip. It heals by the necrotic damage, and their maximum hp is cut by as much until a long rest.';
const wasting = (dc: number) =>
  `DC ${dc} Con save or poisoned by a disease until cured. Each day, they save again or lose [1d10] maximum hp, and they die at 0.`;
const mummyRot = (dc: number) =>
  `DC ${dc} Con save or cursed: no healing, and [3d6] off maximum hp each day until they crumble to dust. Remove curse ends it.`;
const glare = (dc: number) =>
  `One who sees it within 60 ft: DC ${dc} Wis save or frightened through its next turn, and paralysed too on failing by 5. ${IMMUNE}`;
const wound = (dc: number, dice: string) =>
  `A living target makes a DC ${dc} Con save or bleeds [${dice}] a turn, and as much again for each further hit. Healing magic or an action and DC 12 Medicine closes the wound.`;
const rusts = (what: string) =>
  `A nonmagical ${what} weapon that hits it takes a lasting −1 to damage each time, and breaks at −5. Such ammunition is destroyed.`;
const eatsArmour = (what: string) => `Nonmagical ${what} loses 1 AC for good, and is destroyed at AC 10.`;
const berserk = (hp: number) =>
  `Starting a turn at ${hp} hp or less, it goes berserk on a 6 on a d6, and attacks whatever is nearest until it is destroyed or fully healed.`;
const cures = (dice: string) =>
  `Heals [${dice}] hp by touch, and ends curses, disease, poison, blindness and deafness.`;
const ink = (feet: number) =>
  `Under water, ink heavily obscures ${feet} ft around it for 1 minute. It may then Dash as a bonus action.`;
const disguise = (dc: number) =>
  `Looks like another humanoid of her size. A touch, or an action and DC ${dc} Investigation, gives her away.`;
const swallows = (upTo: string, dice: string) =>
  `Bites someone up to ${upTo} in its grip, and swallows them on a hit. ${inside(`[${dice}] acid`)}`;
const vampireHeals = (hp: number) =>
  `${heals(hp)} Sunlight and running water stop this, as do radiant damage and holy water for a turn.`;
const webs = (dc: number) =>
  `Restrained until an action and DC ${dc} Str breaks the web, or it is destroyed (AC 10, 5 hp, vulnerable to fire).`;
const averts = 'Anyone not surprised can look away instead, and then cannot see it. A mirror turns the gaze on itself.';
const PRONE_ONLY = 'Only against someone prone.';
const BORROWS_FORM = 'Becomes a humanoid or beast of its challenge or less, or itself again.';
const SPLITS =
  'If it is Medium or larger with 10 hp or more, lightning or slashing splits it in two. Each is a size smaller, with half its hp.';
const TAIL_HOLDS = 'Its tail then hits them without a roll, and nobody else.';
const HAGS = 'green hag, night hag, sea hag';

/** For an attack, the line is what a hit does besides its damage. */
export const OWN_LINES_2014: OwnLines = {
  'Aberrant Ground': {
    'gibbering mouther':
      'Difficult terrain for 10 ft around it. Starting a turn there: DC 10 Str save or speed 0 for the round.',
  },
  'Acid Spray': { ankheg: `If it holds nobody: 30 ft line, DC 13 Dex save or [3d6] acid. ${HALF}` },
  Adhesive: { mimic: MIMIC_GLUE },
  Ambusher: { doppelganger: 'Advantage against anyone it surprised.' },
  'Animate Chains': {
    'chain devil':
      'Wakes up to four loose chains within 60 ft (AC 20, 20 hp). Each adds a chain attack to its Multiattack, or holds one victim.',
  },
  'Animate Trees': {
    treant:
      'Wakes two trees within 60 ft for a day. They fight as mindless treants that only slam, and stay within 120 ft.',
  },
  Antennae: {
    'rust monster':
      'Rusts nonmagical iron within 5 ft: a 1-foot cube, unless its bearer makes a DC 11 Dex save. Armour or a shield loses 1 AC for good, and a weapon 1 damage.',
  },
  Assassinate: {
    assassin: 'On its first turn, advantage against anyone yet to act. A hit on someone surprised is critical.',
  },
  Attack: { 'mummy lord': 'One rotting fist, or Dreadful Glare.' },
  'Aversion of Fire': { 'flesh golem': SHUNS_FIRE },
  Beard: { 'bearded devil': `DC 12 Con save or poisoned, and unable to heal, for 1 minute. ${AGAIN}` },
  Berserk: {
    'clay golem': berserk(60),
    'flesh golem': `${berserk(40)} Its maker can calm it from 60 ft with an action and DC 15 Persuasion.`,
  },
  Bite: {
    ankheg: 'Grappled (up to Large, escape DC 13). It then bites only them, with advantage.',
    cloaker:
      'It clings to anyone up to Large, and then bites only them, with advantage. If it hit with advantage, they are blinded and cannot breathe. An action and DC 16 Str pulls it off.',
    cockatrice: `${turnsToStone(11)} for 24 hours.`,
    couatl: 'DC 13 Con save or poisoned and unconscious for 24 hours. An ally’s action wakes them.',
    crocodile: holdsOne(12),
    'death dog': wasting(12),
    'diseased giant rat':
      'DC 10 Con save or diseased until cured: only magic heals them, and they lose [1d6] maximum hp each day, dying at 0.',
    ettercap: poisonedAMinute(11),
    'giant centipede': `DC 11 Con save or [3d6] poison. ${STILL_BODY}`,
    'giant crocodile': holdsOne(16),
    'giant frog': holdsOne(11),
    'giant spider': venom(11, '2d8'),
    'giant toad': holdsOne(13),
    'giant wolf spider': venom(11, '2d6'),
    homunculus:
      'DC 10 Con save or poisoned for 1 minute. On failing by 5, poisoned and unconscious for [1d10] minutes.',
    kraken: `Swallows someone up to Large in its grip. ${inside('[12d6] acid')} ${spitsOut(50, 25)}`,
    otyugh: `${wasting(15)} A success cures it.`,
    'phase spider': venom(11, '4d8'),
    'pit fiend': `DC 21 Con save or poisoned: no healing, and [6d6] poison each turn. ${AGAIN}`,
    'purple worm': `Up to Large: DC 19 Dex save or swallowed. ${inside('[6d6] acid')} ${spitsOut(30, 21)}`,
    remorhaz: holdsOne(17),
    spider: 'DC 9 Con save or [1d4] poison.',
    tarrasque: holdsOne(20),
    'tyrannosaurus rex': holdsOne(17, 'Medium'),
    vampire: `${FEEDS} A humanoid drained to 0 and buried rises the next night as its spawn.`,
    'vampire spawn': `${FEEDS} They die at 0.`,
    werebear: lycanthropy(14),
    wererat: lycanthropy(11),
    weretiger: lycanthropy(13),
    werewolf: lycanthropy(12),
  },
  Bites: {
    'gibbering mouther': 'Up to Medium: DC 10 Str save or prone. It absorbs whoever this kills.',
    'swarm of centipedes': 'Whoever it fells is stable, but poisoned and paralysed for 1 hour.',
  },
  'Blasphemous Word': {
    'mummy lord': 'The living who hear it within 10 ft: DC 16 Con save or stunned through its next turn.',
  },
  'Blind Senses': { grimlock: 'No blindsight while it can neither hear nor smell.' },
  'Blinding Breath': { 'dust mephit': `15 ft cone, DC 10 Dex save or blinded for 1 minute. ${AGAIN}` },
  'Blinding Dust': { 'mummy lord': 'Everyone within 5 ft: DC 16 Con save or blinded through their next turn.' },
  'Blinding Gaze': { solar: 'One who sees it within 30 ft: DC 15 Con save or blinded until magic cures it.' },
  'Blinding Spittle': {
    'gibbering mouther': 'Within 5 ft of a point 15 ft away: DC 13 Dex save or blinded through its next turn.',
  },
  'Blood Drain': {
    stirge:
      'It clings on and drinks [1d4+3] hp a turn in place of attacking, until it has had 10. An action pulls it off.',
  },
  Bound: { 'shield guardian': AMULET },
  Chain: { 'chain devil': `${holdsOne(14)} They take [2d6] piercing each turn.` },
  'Change Shape': {
    'adult bronze dragon, adult gold dragon, adult silver dragon, ancient brass dragon, ancient bronze dragon, ancient copper dragon, ancient gold dragon, ancient silver dragon': `${BORROWS_FORM} It keeps its mind, speech, hit points and Legendary Resistance.`,
    'couatl, deva': `${BORROWS_FORM} It keeps its figures and speech, but takes that form’s AC, speeds, Str and Dex.`,
    'night hag': takesForm('a Small or Medium woman'),
    oni: 'Becomes a Small or Medium humanoid, a Large giant, or itself again. Its figures stay, and its glaive changes size to suit.',
  },
  'Channel Negative Energy': { 'mummy lord': 'Nobody within 60 ft can heal through its next turn, even behind walls.' },
  Charm: {
    succubus: `One humanoid within 30 ft: DC 15 Wis save or obeys it for a day, saving again if harmed or told to die. One victim at a time. ${IMMUNE}`,
    vampire:
      'One humanoid who sees it within 30 ft: DC 17 Wis save or trusts it as a friend, and accepts its bite, for 24 hours. They save again whenever its side harms them.',
  },
  'Children of the Night': {
    vampire:
      'After dark, calls 2d4 swarms of bats or rats, or 3d6 wolves out of doors. They come in 1d4 rounds and obey for an hour.',
  },
  Chomp: { tarrasque: 'One bite, or Swallow.' },
  Claw: {
    'giant crab': 'Grappled (escape DC 11), one to each of two claws.',
    'giant scorpion': 'Grappled (escape DC 12), one to each of two claws.',
    quasit: `DC 10 Con save or [2d4] poison and poisoned for 1 minute. ${AGAIN}`,
    rakshasa: 'Cursed with nightmares: no rest does them any good until remove curse.',
  },
  Claws: {
    ghast: `${paralysedAMinute(10)} The undead are immune.`,
    ghoul: `${paralysedAMinute(10)} Elves and the undead are immune.`,
    'vampire spawn': 'It may grapple in place of the damage (escape DC 13).',
  },
  Club: { dryad: 'With shillelagh, +6 to hit and [1d8+4].' },
  'Confer Fire Resistance': { nightmare: 'Its rider resists fire, if it wishes.' },
  Constrict: {
    behir: holdsOne(16, 'Large'),
    'constrictor snake': holdsOne(14),
    couatl: holdsOne(15, 'Medium'),
    'giant constrictor snake': holdsOne(16),
  },
  'Consume Life': {
    "will-o'-wisp": 'Bonus action on someone at 0 hp within 5 ft: DC 10 Con save or they die, and it heals [3d6].',
  },
  'Corrode Metal': { 'gray ooze': `${rusts('metal')} It eats through 2 inches of metal a round.` },
  'Corrosive Form': {
    'black pudding': `Touching it, or hitting it from 5 ft, costs [1d8] acid. ${rusts('metal or wooden')} It eats through 2 inches of either a round.`,
  },
  'Create Specter': { wraith: SPECTRES },
  'Create Whirlwind': {
    djinni:
      'A whirlwind 10 ft across within 120 ft, while it concentrates. Entering it: DC 18 Str save or restrained until an action and DC 18 Str frees them. An action moves it 60 ft.',
  },
  Crush: { darkmantle: CLINGS_TO_HEAD },
  'Darkness Aura': { darkmantle: `${DARKNESS} It dispels light spells of up to 2nd level.` },
  'Deadly Leap': {
    bulette:
      'Lands on everyone in a space after a 15 ft jump: DC 16 Str or Dex save, or [3d6+4] bludgeoning + [3d6+4] slashing and prone. On a success, half damage and pushed 5 ft clear.',
  },
  'Death Glare': { 'sea hag': 'One frightened creature who sees her within 30 ft: DC 11 Wis save or drops to 0 hp.' },
  'Disrupt Life': { lich: `The living within 20 ft: DC 18 Con save or [6d6] necrotic. ${HALF}` },
  'Divine Eminence': {
    priest:
      'Bonus action and a spell slot: its melee hits add [3d6] radiant this turn, and 1d6 more for each level past 1st.',
  },
  'Draining Kiss': {
    succubus: `Someone charmed or willing: DC 15 Con save or [5d10+5] psychic. ${HALF} Their ${DRAINS}.`,
  },
  'Dreadful Glare': { mummy: glare(11), 'mummy lord': glare(16) },
  'Duergar Resilience': { duergar: 'Advantage on saves against poison, spells, illusions, charm and paralysis.' },
  Engulf: {
    'gelatinous cube':
      'Moves its speed through anyone up to Large: DC 12 Dex save to step aside, or [3d6] acid and engulfed. Inside, they are restrained, cannot breathe and take [6d6] acid each round. An action and DC 12 Str gets them out.',
    'shambling mound':
      'Engulfs one creature up to Medium in its grip. They are blinded, restrained and cannot breathe, and each round make a DC 14 Con save or take [2d8+4] bludgeoning.',
  },
  Enlarge: { duergar: 'Large for 1 minute, with double weapon dice and advantage on Str checks and saves.' },
  Enslave: {
    aboleth:
      'One creature within 30 ft: DC 14 Wis save or its thrall, with no reactions, until it dies. They save again when hurt, and once a day if a mile away.',
  },
  Ephemeral: { "will-o'-wisp": 'Wears and carries nothing.' },
  'Ethereal Jaunt': { 'phase spider': `${ETHEREAL} This is a bonus action.` },
  'Ethereal Stride': { nightmare: `${ETHEREAL} It may take three willing companions within 5 ft.` },
  Etherealness: {
    ghost: `${ETHEREAL} It is seen on both, but touches only one.`,
    'night hag': `${ETHEREAL} She needs her heartstone.`,
    succubus: ETHEREAL,
  },
  'Faultless Tracker': { 'invisible stalker': 'Always knows the way to its quarry and to its summoner.' },
  'Fear Aura': {
    'pit fiend': `A foe starting a turn within 20 ft: DC 21 Wis save or frightened for the round. ${IMMUNE}`,
  },
  'Fetid Cloud': {
    dretch:
      'Gas fills 10 ft around it for 1 minute. Starting a turn there: DC 11 Con save or poisoned for the round, with no reactions, and an action or a bonus action but not both.',
  },
  'Fey Charm': {
    dryad: `One humanoid or beast who sees her within 30 ft: DC 14 Wis save or trusts her as a friend for 24 hours, saving again if her side harms them. She keeps one humanoid and three beasts at most. ${IMMUNE}`,
  },
  'Fire Absorption': { 'iron golem': 'Fire damage heals it instead.' },
  'Fire Aura': {
    balor:
      'As its turn starts, [3d6] fire to everyone within 5 ft. Touching it, or hitting it from 5 ft, costs the same.',
  },
  'Fire Form': {
    'fire elemental': `${FLOWS} Touching it, or hitting it from 5 ft, costs [1d10] fire. So does having it enter your space, and you then burn for as much each turn until an action puts it out.`,
  },
  Fling: {
    kraken:
      'Throws someone up to Large from its grip 60 ft, prone, for [1d6] bludgeoning each 10 ft. Anyone in the way makes a DC 18 Dex save or fares the same.',
  },
  'Flying Sword': {
    solar: 'Lets its greatsword hover. A bonus action flies it 50 ft to attack once, or back to its hand.',
  },
  'Freedom of Movement': {
    kraken: 'Neither ground nor magic slows or restrains it. It slips bonds or a grapple for 5 ft of movement.',
  },
  Freeze: { 'water elemental': FREEZES },
  'Frightening Gaze': {
    lich: `One creature within 10 ft: DC 18 Wis save or frightened for 1 minute. ${AGAIN} ${IMMUNE}`,
  },
  Gibbering: { 'gibbering mouther': `${GIBBERING} Failing also costs their reactions.` },
  Glaive: { 'bearded devil': wound(12, '1d10'), oni: 'In a Small or Medium form, [1d10+4].' },
  'Gnome Cunning': { 'deep gnome': 'Advantage on Int, Wis and Cha saves against magic.' },
  Grappler: { mimic: 'Advantage against anyone in its grip.' },
  'Grasping Tendrils': {
    roper:
      'Six tendrils, each AC 20 with 10 hp, or broken by an action and DC 15 Str. A lost one regrows on its next turn.',
  },
  'Hag Coven': { [HAGS]: 'Three hags of any kind may band together as equals.' },
  'Hag Eye': {
    [HAGS]:
      'A coven can see through one enchanted eye (AC 10, 1 hp). Breaking it deals each hag 3d10 psychic and blinds her for 24 hours.',
  },
  'Hand Crossbow': { drow: `DC 13 Con save or poisoned for 1 hour, and unconscious too on failing by 5. ${WAKES}` },
  Harpoon: { merrow: 'Anyone up to Huge who loses a Str contest is pulled 20 ft.' },
  Haste: { 'clay golem': 'Through its next turn: +2 AC, advantage on Dex saves, and a slam as a bonus action.' },
  'Heal Self': { unicorn: 'Heals [2d8+2] hp.' },
  'Healing Touch': {
    deva: cures('4d8+2'),
    planetar: cures('6d8+3'),
    solar: cures('8d8+4'),
    unicorn: 'Its horn heals [2d8+2] hp, and ends disease and poison.',
  },
  'Heart Sight': {
    sprite:
      'A touch tells it someone’s mood, and their alignment unless they make a DC 10 Cha save. Celestials, fiends and undead always fail.',
  },
  'Hellish Rejuvenation': {
    lemure:
      'Slain in the Nine Hells, it returns in 1d10 days, unless its killer was good and blessed or holy water is poured on it.',
  },
  'Hellish Weapons': { erinyes: 'Its weapons are magical. Their poison damage is already counted.' },
  Hooves: { 'elk, giant elk': PRONE_ONLY },
  'Horrific Appearance': {
    'sea hag': `A humanoid starting a turn within 30 ft of her true form: DC 11 Wis save or frightened for 1 minute. They save again each turn, with disadvantage while she is in sight. Anyone forewarned can look away, and attack her with disadvantage. ${IMMUNE}`,
  },
  'Horrifying Visage': {
    ghost: `The living who see it within 60 ft: DC 13 Wis save or frightened for 1 minute. ${AGAIN} Failing by 5 ages them 1d4 × 10 years, which greater restoration undoes within a day. ${IMMUNE}`,
  },
  'Horror Nimbus': {
    nalfeshnee: `All who see it within 15 ft: DC 15 Wis save or frightened for 1 minute. ${AGAIN} ${IMMUNE}`,
  },
  'Hurl Flame': { 'barbed devil, horned devil': 'It sets loose objects alight.' },
  'Ignited Illumination': {
    magmin: 'Lights or douses itself as a bonus action: bright for 10 ft, and dim for 10 ft more.',
  },
  'Illusory Appearance': { 'green hag': disguise(20), 'sea hag': `${disguise(16)} The disguise is always ugly.` },
  'Ink Cloud': {
    'giant octopus': ink(20),
    octopus: ink(5),
    kraken: `Under water, ink heavily obscures 60 ft around it through its next turn. Ending a turn there: DC 23 Con save or [3d10] poison. ${HALF}`,
  },
  'Innate Spellcasting': {
    'dust mephit': 'Casts sleep.',
    'ice mephit': 'Casts fog cloud.',
    'magma mephit': 'Casts heat metal, DC 10.',
    'steam mephit': 'Casts blur.',
  },
  'Intoxicating Touch': { lamia: 'Cursed for 1 hour, with disadvantage on Wis saves and all checks.' },
  'Invisible Passage': {
    'green hag': 'Invisible, and leaving no tracks, until she attacks, casts or loses concentration.',
  },
  'Iron Scent': { 'rust monster': smells('iron', 30) },
  Javelin: { bugbear: 'Thrown, [1d6+2].', duergar: 'Enlarged, [2d6+2].' },
  'Keen Senses': { pseudodragon: 'Advantage on Perception by sight, hearing or smell.' },
  Leadership: { knight: 'For 1 minute, friends who hear it within 30 ft add a d4 to attacks and saves.' },
  'Life Drain': { specter: drains(10), wight: `${drains(13)} ${WIGHT_ZOMBIES}`, wraith: drains(14) },
  'Lightning Breath': { behir: `20 ft line, DC 16 Dex save or [12d10] lightning. ${HALF}` },
  'Lightning Storm': { kraken: `Three bolts within 120 ft, each a DC 23 Dex save or [4d10] lightning. ${HALF}` },
  'Lightning Strike': {
    'storm giant': `Within 10 ft of a point 500 ft away: DC 17 Dex save or [12d8] lightning. ${HALF}`,
  },
  'Limited Magic Immunity': {
    rakshasa:
      'Spells of up to 6th level neither touch nor detect it against its will. Advantage on saves against other magic.',
  },
  'Limited Telepathy': {
    otyugh: 'Sends simple thoughts 120 ft, and hears no answer.',
    pseudodragon: 'Shares simple thoughts and feelings within 100 ft.',
  },
  Longbow: { erinyes: 'DC 14 Con save or poisoned until magic such as lesser restoration cures it.' },
  Longsword: { balor: 'A critical hit trebles the dice.' },
  'Luring Song': { harpy: `${LURING_SONG} Singing on takes a bonus action.` },
  'Misty Escape': { vampire: MISTY_ESCAPE },
  Moan: { cloaker: `All but aberrations within 60 ft: DC 13 Wis save or frightened through its next turn. ${IMMUNE}` },
  Move: { tarrasque: 'Moves half its speed.', vampire: 'Moves its speed, drawing no opportunity attacks.' },
  'Mucous Cloud': {
    aboleth: 'Under water, touching it or hitting it from 5 ft: DC 14 Con save or breathe only water for 1d4 hours.',
  },
  Multiattack: {
    'bandit captain': '2 × scimitar and a dagger, or two thrown daggers.',
    'barbed devil': 'Tail and 2 × claws, or 2 × hurl flame.',
    behir: 'Bite and constrict.',
    centaur: 'Pike and hooves, or 2 × longbow.',
    chimera: 'Bite, horns and claws. Its breath may replace the bite or the horns.',
    chuul: '2 × pincer, and tentacles if it holds someone.',
    'dragon turtle': 'Bite, and 2 × claws or one tail.',
    drider: '3 × longsword or 3 × longbow. May trade one for a bite.',
    efreeti: '2 × scimitar or 2 × hurl flame.',
    erinyes: 'Any three attacks.',
    'gibbering mouther': 'Bites, and Blinding Spittle if it is ready.',
    glabrezu: '2 × pincer, and 2 × fist or one spell.',
    gladiator: 'Three melee attacks or two ranged.',
    grick: 'Tentacles, and on a hit its beak at the same target.',
    'half-red dragon veteran, veteran': '2 × longsword, and a shortsword if it is drawn.',
    'horned devil': '2 × fork and a tail. May trade any for hurl flame.',
    hydra: 'One bite for each head.',
    kraken: '3 × tentacle. May trade any for Fling.',
    lamia: 'Claws, and a dagger or Intoxicating Touch.',
    lizardfolk: 'Two melee attacks, with different weapons.',
    manticore: 'Bite and 2 × claws, or 3 × tail spike.',
    marilith: '6 × longsword and a tail.',
    medusa: 'Snake hair and 2 × shortsword, or 2 × longbow.',
    merrow: 'Bite, and claws or a harpoon.',
    nalfeshnee: 'Horror Nimbus if it is ready, then a bite and 2 × claws.',
    oni: '2 × claws or 2 × glaive.',
    roper: '4 × tendril, Reel and a bite.',
    sahuagin: 'Bite, and claws or a spear.',
    scout: 'Two melee attacks or two ranged.',
    'shambling mound': '2 × slam. If both hit someone up to Medium, they are grappled (escape DC 14) and engulfed.',
    tarrasque: 'Frightful Presence, then a bite or Swallow, 2 × claws, horns and tail.',
    'tyrannosaurus rex': 'Bite and tail, at different targets.',
    'vampire, vampire spawn, wererat': 'Two attacks, at most one of them a bite.',
    'violet fungus': '1d4 × rotting touch.',
    werebear: '2 × claw as a bear, 2 × greataxe as a humanoid, or either in between.',
    wereboar: 'Two attacks, at most one of them with tusks.',
    weretiger: '2 × scimitar or 2 × longbow. Half changed, it may make 2 × claw instead.',
    werewolf: '2 × spear as a humanoid, or bite and claws when half changed.',
    wight: '2 × longsword or 2 × longbow. May trade one longsword for Life Drain.',
    wyvern: 'Bite and stinger. In flight, may trade one for claws.',
  },
  'Multiple Heads': {
    hydra:
      'Five heads. It loses one to 25 damage in a turn, and dies with the last. Unless burned, it grows two for each as its turn ends, healing 10 hp a head. With two or more, advantage on saves against being blinded, charmed, deafened, frightened, stunned or knocked out.',
  },
  'Night Hag Items': {
    'night hag':
      'A heartstone, which makes her ethereal and cures disease, and a bag that holds one evil soul. She will do much to get either back.',
  },
  'Nightmare Haunting': {
    'night hag':
      'From the Ethereal Plane, an hour’s touch robs a sleeper of their rest and [1d10] maximum hp, until greater restoration. They die at 0. Protection from evil and good, or a magic circle, keeps her off.',
  },
  'Ooze Cube': { 'gelatinous cube': OOZE_CUBE },
  'Paralyzing Touch': { lich: paralysedAMinute(18) },
  'Petrifying Breath': { gorgon: `30 ft cone, ${turnsToStone(13)} until greater restoration.` },
  'Petrifying Gaze': {
    basilisk: `Starting a turn eye to eye within 30 ft: ${turnsToStone(12)} until greater restoration. ${averts}`,
    medusa: `Starting a turn eye to eye within 30 ft: ${turnsToStone(14)} until greater restoration, as does failing by 5 at once. ${averts}`,
  },
  Phantasms: {
    cloaker:
      'Out of bright light, makes three doubles. An attack picks among them and it at random, and a hit ends a double.',
  },
  Pincer: { glabrezu: 'Grappled (up to Medium, escape DC 15), one to each of two pincers.' },
  'Poisoned Dart': { 'deep gnome': poisonedAMinute(12) },
  Possession: {
    ghost: `One humanoid within 5 ft: DC 13 Cha save or it takes their body, with its own mind and none of their skills. It cannot be targeted until the body drops to 0 hp, or it leaves, is turned or is dispelled. ${IMMUNE}`,
  },
  Pseudopod: {
    'black pudding': eatsArmour('armour'),
    'gray ooze': eatsArmour('metal armour'),
    mimic: 'As an object, it sticks to them: see Adhesive.',
  },
  'Psychic Drain': { aboleth: 'Deals [3d6] psychic to someone it has charmed, and heals as much.' },
  Quarterstaff: { druid: 'With shillelagh, +4 to hit and [1d8+2].' },
  Reactive: { marilith: 'Has a reaction on every turn.' },
  'Reactive Heads': { hydra: MORE_REACTIONS },
  'Read Thoughts': {
    doppelganger:
      'Reads one creature’s surface thoughts within 60 ft while it concentrates, with advantage on Insight and on talking them round. Thick walls or lead stop it.',
  },
  Reel: { roper: 'Pulls everyone in its grip 25 ft closer.' },
  'Reflective Carapace': {
    tarrasque:
      'Magic missile, lines and ranged spell attacks do nothing to it. On a 6 on a d6, they turn back on the caster.',
  },
  Regeneration: {
    'oni, shield guardian': heals(10),
    troll: regrows(10),
    vampire: vampireHeals(20),
    'vampire spawn': vampireHeals(10),
  },
  Rejuvenation: {
    'guardian naga, spirit naga': 'Slain, it returns in 1d6 days. Only wish prevents this.',
    lich: 'Destroyed, it returns beside its phylactery in 1d10 days.',
    'mummy lord': 'Destroyed, it returns beside its heart in 24 hours, if that is whole.',
  },
  Roar: {
    androsphinx: `All who hear it within 500 ft. First roar: DC 18 Wis save or frightened for 1 minute. Second: the same, and deafened and paralysed too. Both allow a save each turn. Third: DC 18 Con save or [8d10] thunder and prone. ${HALF}`,
  },
  'Rock Catching': { 'stone giant': 'A DC 10 Dex save catches a hurled rock unharmed.' },
  'Rotting Fist': { mummy: mummyRot(12), 'mummy lord': mummyRot(16) },
  'Rust Metal': { 'rust monster': rusts('metal') },
  Scare: {
    quasit:
      'One creature within 20 ft: DC 10 Wis save or frightened for 1 minute. They save again each turn, with disadvantage while it is in sight.',
  },
  Scimitar: { djinni: 'Adds [1d6] lightning or thunder, as it chooses.' },
  'Searing Burst': { solar: `Chosen creatures within 10 ft: DC 23 Dex save or [4d6] fire + [4d6] radiant. ${HALF}` },
  Shapechanger: {
    doppelganger: takesForm('any Small or Medium humanoid that it has seen'),
    imp: takesForm(IMP_FORMS),
    mimic: takesForm('an object'),
    quasit: takesForm(QUASIT_FORMS),
    succubus: takesForm('a Small or Medium humanoid, which cannot fly'),
    vampire:
      'Out of sunlight and running water, becomes a bat (fly 30 ft), mist (fly 20 ft) or itself again. As mist it cannot act, goes wherever air does, has advantage on Str, Dex and Con saves, and is hurt only by magic and sunlight.',
    werebear: halfBeast('bear'),
    wereboar: halfBeast('boar'),
    wererat: halfBeast('rat'),
    weretiger: halfBeast('tiger'),
    werewolf: halfBeast('wolf'),
  },
  Shield: { 'shield guardian': '+2 AC against one attack for its amulet’s wearer, within 5 ft.' },
  'Shimmering Shield': { unicorn: '+2 AC through its next turn, for itself or someone within 60 ft.' },
  Shortbow: { sprite: `DC 10 Con save or poisoned for 1 minute, and unconscious too on a 5 or less. ${WAKES}` },
  Shriek: {
    shrieker:
      'Bright light or a creature within 30 ft sets it shrieking, heard for 300 ft, until 1d4 rounds after they leave.',
  },
  Slam: { 'clay golem': 'DC 15 Con save or maximum hp is cut by the damage until greater restoration. They die at 0.' },
  'Slaying Longbow': { solar: 'A target with 190 hp or less makes a DC 15 Con save or dies.' },
  Slow: {
    'stone golem': `Chosen creatures within 10 ft: DC 17 Wis save or, for 1 minute, half speed, no reactions, one attack, and an action or a bonus action but not both. ${AGAIN}`,
  },
  Smother: {
    'rug of smothering': `${holdsOne(13, 'Medium')} They are blinded, cannot breathe, and take [2d6+3] bludgeoning each turn.`,
  },
  'Spell Storing': { 'shield guardian': STORED_SPELL },
  Spellcasting: {
    archmage:
      '{figures} It also casts disguise self and invisibility at will, and enters a fight with mage armor, stoneskin and mind blank cast.',
  },
  Split: { 'black pudding, ochre jelly': SPLITS },
  Spores: {
    vrock: `Everyone within 15 ft: DC 14 Con save or poisoned, taking [1d10] poison each turn. ${AGAIN} Holy water ends it.`,
  },
  Steadfast: { 'bearded devil': 'Fearless while it sees an ally within 30 ft.' },
  Sting: {
    'bone devil': poisonedAMinute(14),
    'giant wasp': venom(11, '3d6'),
    pseudodragon: `DC 11 Con save or poisoned for 1 hour, and unconscious too on failing by 5. ${WAKES}`,
  },
  Stomp: { 'elephant, mammoth, triceratops': PRONE_ONLY },
  'Strength Drain': {
    shadow:
      'They lose 1d4 Str until they rest, and die at 0. A humanoid who was not evil then rises as a shadow in 1d4 hours.',
  },
  'Stunning Screech': { vrock: 'All but demons within 20 ft: DC 14 Con save or stunned through its next turn.' },
  'Sunlight Weakness': { shadow: 'In sunlight, disadvantage on attacks, checks and saves.' },
  Swallow: {
    behir: `${swallows('Medium', '6d6')} It has room for one. ${spitsOut(30, 14)}`,
    'giant frog': `${swallows('Small', '2d4')} It has room for one.`,
    'giant toad': `${swallows('Medium', '3d6')} It has room for one.`,
    remorhaz: `${swallows('Medium', '6d6')} ${spitsOut(30, 15)}`,
    tarrasque: `${swallows('Large', '16d6')} ${spitsOut(60, 20)}`,
  },
  Tail: {
    'dragon turtle': 'DC 20 Str save or pushed 10 ft and prone.',
    'giant crocodile': 'DC 16 Str save or prone. Not against someone in its jaws.',
    'horned devil': wound(17, '3d6'),
    marilith: `${holds(19, 'Medium')} ${TAIL_HOLDS}`,
    salamander: `${holds(14)} ${TAIL_HOLDS}`,
  },
  'Tail Spike Regrowth': { manticore: 'It has 24 spikes, which regrow with a long rest.' },
  Talons: { roc: holdsOne(19) },
  'Telepathic Bond': {
    homunculus: 'Shares its thoughts and senses with its master, anywhere on the same plane.',
    succubus: 'Speaks to the mind of anyone it has charmed, on any plane.',
  },
  Teleport: {
    'androsphinx, gynosphinx, balor, marilith, nalfeshnee, solar': blinks(120),
    'blink dog': `${blinks(40)} It may bite before or after.`,
    unicorn: 'Takes itself and three willing companions within 5 ft to a familiar place within a mile.',
  },
  Tendril: { roper: `${holds(15)} They have disadvantage on Str checks and saves. One to each tendril.` },
  Tentacle: {
    aboleth:
      'DC 14 Con save or diseased. After 1 minute they heal only under water, take [1d12] acid each 10 minutes that their skin is dry, and need a cure of 6th level or higher.',
    kraken: `${holds(18)} It has ten tentacles.`,
    otyugh: `${holds(13, 'Medium')} It has two tentacles.`,
  },
  'Tentacle Attack or Fling': { kraken: 'One tentacle, or Fling.' },
  'Tentacle Slam': {
    otyugh: `Everyone in its grip: DC 14 Con save or [2d6+3] bludgeoning and stunned through its next turn. ${HALF}`,
  },
  Tentacles: {
    chuul: `One creature in its grip: DC 13 Con save or poisoned and paralysed for 1 minute. ${AGAIN}`,
    'giant octopus': holdsOne(16),
    octopus: 'Grappled (escape DC 10). It holds one at a time.',
  },
  Touch: {
    'fire elemental': 'They burn for [1d10] fire each turn until an action puts it out.',
    magmin: 'They burn for [1d6] fire each turn until an action puts it out.',
  },
  'Treasure Sense': { xorn: smells('gems and precious metal', 60) },
  'Tree Stride': {
    dryad: 'Once a turn, for 10 ft of movement, steps into one large tree and out of another within 60 ft.',
  },
  'Turn Defiance': { ghast: 'It, and ghouls within 30 ft, have advantage against being turned.' },
  'Turn Resistance': { lich: 'Advantage against being turned.' },
  Tusks: { wereboar: lycanthropy(12) },
  'Two-Headed': {
    'death dog':
      'Advantage on Perception, and on saves against being blinded, charmed, deafened, frightened, stunned or knocked out.',
  },
  'Unarmed Strike': { vampire: 'It may grapple in place of the damage (escape DC 18).' },
  'Unnerving Mask': {
    'chain devil':
      'It wears the face of someone’s lost love or enemy as their turn starts within 30 ft: DC 14 Wis save or frightened for that turn.',
  },
  'Vampire Weaknesses': {
    vampire: vampireFlaws('Wood through its heart, as it lies helpless in its resting place, paralyses it.'),
    'vampire spawn': vampireFlaws('Wood through its heart, as it lies helpless in its resting place, destroys it.'),
  },
  'Variable Illumination': {
    "will-o'-wisp": 'Bright light for 5 to 20 ft, and dim as far again. A bonus action changes it.',
  },
  'Wall of Ice': {
    'ice devil':
      'A wall 30 ft long and 10 ft high, or a 20 ft dome, within 60 ft for 1 minute. Anyone in its place makes a DC 17 Dex save against [10d6] cold. Each 10 ft has AC 5 and 30 hp, and crossing a breach takes a DC 17 Con save against [5d6] cold. A success halves either.',
  },
  'War Pick': { duergar: 'Enlarged, [2d8+2].' },
  'Water Form': { 'water elemental': FLOWS },
  Web: { ettercap: `Up to Large. ${webs(11)}`, 'giant spider': webs(12) },
  Whelm: {
    'water elemental':
      'Everyone in its space: DC 15 Str save to be pushed out, or [2d8+4] bludgeoning and grappled (one Large or two smaller, escape DC 14). Held, they are restrained, drowning and take as much each round. An ally’s action and DC 14 Str pulls one out.',
  },
  Whip: { balor: 'DC 20 Str save or pulled 25 ft.' },
  Whirlwind: {
    'air elemental': `Everyone in its space: DC 13 Str save or [3d8+2] bludgeoning and flung 20 ft, prone. ${HALF} Striking a wall adds [1d6] each 10 ft, and anyone in the way makes a DC 13 Dex save or fares the same.`,
  },
  'Whirlwind of Sand': { 'mummy lord': 'Moves 60 ft as whirling sand, which nothing can hurt or hold.' },
};
