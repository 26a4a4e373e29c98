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
  ONCE_A_ROUND,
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

const RETURNS = 'Thrown, it comes back.';
const HOT_UNDER_WATER = 'Water gives no resistance to its fire.';
const MENDED = 'Mending repairs it.';
const EATS_ARMOUR = `Nonmagical armour loses 1 AC, and is destroyed at AC 10. ${MENDED}`;
const EATS_WEAPONS = `A nonmagical weapon that hurts it takes −1 to hit each time, and breaks at −5. ${MENDED} Such ammunition is destroyed.`;
const BURNS = 'They burn for [1d4] fire each turn until an action puts it out.';
const DRAINS = 'Their maximum hp is cut by the damage.';
const HELD_PREY = 'Advantage against anyone in its grip.';
const SMELLS_BLOOD = 'Advantage against the wounded.';
const BERSERK =
  'Starting a turn Bloodied, it goes berserk on a 6 on a d6, and attacks whatever is nearest until it is no longer Bloodied.';
const SPEAKS_TO_MASTER = 'Shares its thoughts with its master, anywhere on the same plane.';
const TREES =
  'Wakes two trees within 60 ft for a day. They fight as mindless treants just after it, and stay within 120 ft.';

const lycanthropy = (dc: number) =>
  `A humanoid makes a DC ${dc} Con save or is cursed: at 0 hp they become one of its kind, with 10 hp, under the GM’s control. ${IMMUNE}`;
const feeds = (dc: number, bite: string, drain: string) =>
  `One within 5 ft who is willing, grappled, incapacitated or restrained: DC ${dc} Con save or [${bite}] piercing + [${drain}] necrotic. It heals by the necrotic damage, and their maximum hp is cut by as much.`;
const banish = (dc: number, dice: string) =>
  `One creature within 120 ft: DC ${dc} Cha save or [${dice}] force and gone from the world until its next turn. They return where it chooses, within 120 ft. ${ONCE_A_ROUND}`;
const insects = (dc: number, dice: string) =>
  `One creature within 120 ft: DC ${dc} Dex save or [${dice}] poison, and disadvantage on concentration through their next turn. ${ONCE_A_ROUND}`;
const gale = (dc: number) =>
  `60 ft line, 10 ft wide: DC ${dc} Dex save or [4d6] cold and pushed 30 ft. ${HALF} ${ONCE_A_ROUND}`;
const burst = (dc: number, dice: string) =>
  `Within 30 ft of a point 120 ft away: DC ${dc} Con save or [${dice}] cold and speed 0 through their next turn. ${ONCE_A_ROUND}`;
const giggles = (feet: number, dc: number, dice: string, die: string) =>
  `One creature within ${feet} ft: DC ${dc} Cha save or [${dice}] psychic, and −${die} on attacks and checks through their next turn. ${ONCE_A_ROUND}`;
const miasma = (feet: number, dc: number, dice: string) =>
  `Within ${feet} ft of a point 90 ft away: DC ${dc} Con save or [${dice}] poison, and −2 AC through their next turn. ${ONCE_A_ROUND}`;
const sands = (dc: number, dice: string) =>
  `One creature within 120 ft: DC ${dc} Dex save or [${dice}] fire, and half speed through their next turn. ${ONCE_A_ROUND}`;
const thunder = (feet: number, dc: number, dice: string) =>
  `Within 20 ft of a point ${feet} ft away: DC ${dc} Con save or [${dice}] thunder, and deafened through their next turn.`;
const twoSaves = (feet: number, dc: number, then: string) =>
  `${feet} ft cone, DC ${dc} Con save or incapacitated through their next turn. Failing again then leaves them ${then}`;
const paralyses = (feet: number, dc: number) => twoSaves(feet, dc, `paralysed for 1 minute. ${AGAIN}`);
const sleeps = (feet: number, dc: number, time: string) => twoSaves(feet, dc, `asleep for ${time}. ${WAKES}`);
const weakens = (feet: number, dc: number, dice: string) =>
  `${feet} ft cone, DC ${dc} Str save or, for 1 minute, disadvantage on Strength rolls and [${dice}] less damage. ${AGAIN}`;
const aura = (who: string, feet: number, dice: string) =>
  `As its turn ends, [${dice}] fire to ${who} within ${feet} ft.`;
const wound = (dice: string, dc: number) =>
  `bleeding [${dice}] a turn for 1 minute, until a healing spell or an action and DC ${dc} Medicine.`;
const ink = (when: string, feet: number) =>
  `Under water, ${when}, ink heavily obscures a ${feet} ft cube for 1 minute, and it swims its speed.`;
const tramples = (dc: number, dice: string) =>
  `Someone prone within 5 ft: DC ${dc} Dex save or [${dice}] bludgeoning. ${HALF}`;
const gores = (upTo: string) => `After a straight run of 20 ft, anyone up to ${upTo} takes [2d8] more and is prone.`;
const gulps = (dc: number, room: string) =>
  `Someone up to Large in its grip: DC ${dc} Str save or swallowed. It has room for ${room}.`;
const gaze = (dc: number) => `30 ft cone, ${turnsToStone(dc)}. A mirror in the cone makes it save too.`;
const charms = (dc: number) => `One creature within 30 ft: DC ${dc} Wis save or charmed until its next turn.`;
const ROT = 'they lose [3d6] maximum hp each day. Whoever this fells dies and turns to dust.';
const TRADES_FOR_BITE = 'Any two weapon or claw attacks. May trade one for a bite.';

/** For an attack, the line is what a hit does besides its damage. */
export const OWN_LINES_2024: OwnLines = {
  Abduct: { 'bugbear stalker, bugbear warrior': 'Drags anyone in its grip at full speed.' },
  'Aberrant Ground': { 'gibbering mouther': 'Difficult terrain for 10 ft around it.' },
  'Acid Spray': { ankheg: `30 ft line, DC 12 Dex save or [4d6] acid. ${HALF}` },
  Adhesive: { mimic: MIMIC_GLUE },
  'Animate Trees': { treant: TREES },
  Antennae: {
    'rust monster': `One nonmagical metal weapon or suit of armour within 5 ft: its bearer makes a DC 11 Dex save, or it takes −1 to hit or to AC. A weapon breaks at −5, and armour at AC 10. ${MENDED}`,
  },
  'Aquatic Charge': { 'sahuagin warrior': 'Swims its speed straight at a foe in sight.' },
  'Arcane Prowl': { 'sphinx of lore, sphinx of valor': `${blinks(30)} Makes one claw attack.` },
  Attach: {
    cloaker:
      'It clings to anyone up to Large, who is blinded and takes half of the damage done to it. An action and DC 14 Athletics pulls it off.',
  },
  'Aura of Authority': { 'hobgoblin captain': 'It, and allies within 10 ft, have advantage on attacks and saves.' },
  'Aversion to Fire': { 'flesh golem': SHUNS_FIRE },
  'Baleful Command': {
    rakshasa:
      'Foes within 30 ft: DC 18 Wis save or [8d6] psychic, and frightened and incapacitated until its next turn.',
  },
  Banish: { 'adult gold dragon': banish(21, '3d6'), 'ancient gold dragon': banish(24, '7d6') },
  Beak: { 'blood hawk': 'Against someone Bloodied, [1d8+2].' },
  Beard: { 'bearded devil': 'Poisoned, and unable to heal, until its next turn.' },
  Berserk: {
    'clay golem': BERSERK,
    'flesh golem': `${BERSERK} Its maker can calm it for a round from 60 ft, with an action and DC 15 Persuasion.`,
  },
  Bite: {
    ankheg: `Grappled (up to Large, escape DC 13). ${HELD_PREY}`,
    chimera: 'With advantage, [4d6+4] instead.',
    crocodile: holds(12, 'Medium'),
    'death dog':
      'DC 12 Con save or poisoned. Each day they save again to end it, or lose [1d10] maximum hp, which no rest restores meanwhile.',
    'dragon turtle': HOT_UNDER_WATER,
    'giant crocodile': `${holds(15, 'Large')} Its tail cannot then strike them.`,
    'giant shark, hunter shark, piranha': SMELLS_BLOOD,
    'gibbering mouther': 'Prone, if up to Medium. Whoever this fells dies, and is absorbed.',
    homunculus:
      'DC 12 Con save or poisoned through its next turn. On failing by 5, poisoned and unconscious for 1 minute or until hurt.',
    mimic: `${HELD_PREY} Against them the piercing damage is [2d8+3].`,
    otyugh:
      'Poisoned. After each long rest, a DC 15 Con save ends it, and a failure costs [1d10] maximum hp until then.',
    'phase spider': STILL_BODY,
    'pit fiend': `DC 21 Con save or poisoned for 1 minute: no healing, and [6d6] poison each turn. ${AGAIN}`,
    'purple worm': holds(19, 'Large'),
    remorhaz: holds(17, 'Large'),
    tarrasque: `${holds(20)} They cannot teleport.`,
    'tyrannosaurus rex': `${holds(17, 'Large')} Its tail cannot then strike them.`,
    vampire: `${feeds(17, '1d4+4', '3d8')} A humanoid felled so and buried rises at sunset as its spawn.`,
    'vampire spawn': feeds(14, '1d4+3', '3d6'),
    werebear: lycanthropy(14),
    wererat: lycanthropy(11),
    weretiger: lycanthropy(13),
    werewolf: lycanthropy(12),
    worg: 'The next attack on them before its next turn has advantage.',
  },
  Bites: { 'swarm of piranhas': SMELLS_BLOOD, 'swarm of venomous snakes': 'The poison is not lessened at half hp.' },
  'Blinding Breath': { 'dust mephit': '15 ft cone, DC 10 Dex save or blinded through its next turn.' },
  'Blinding Gaze': { solar: `One creature within 120 ft: DC 25 Con save or blinded for 1 minute. ${ONCE_A_ROUND}` },
  'Blinding Spittle': {
    'gibbering mouther':
      'Within 10 ft of a point 30 ft away: DC 10 Dex save or [2d6] radiant, and blinded through its next turn.',
  },
  'Bloodied Fury': { boar: 'Advantage on attacks while Bloodied.', 'giant boar': 'Advantage in melee while Bloodied.' },
  'Blurred Form': { 'steam mephit': 'Attacks on it have disadvantage, unless it is incapacitated.' },
  'Boulder Toss': {
    'giant ape': `Within 5 ft of a point 90 ft away: DC 17 Dex save or [7d6] bludgeoning, and prone if up to Large. ${HALF}`,
  },
  Bound: { 'shield guardian': AMULET },
  'Bubble Dash': {
    'giant seahorse': 'Swims half its speed, drawing no opportunity attacks.',
    seahorse: 'Swims its speed, drawing no opportunity attacks.',
  },
  Burn: { 'fire elemental': BURNS },
  'Burst of Ingenuity': { 'sphinx of wonder': 'Adds 2 to a check or save made within 30 ft.' },
  Cacophony: {
    'swarm of ravens':
      'One creature in its space: DC 10 Wis save or deafened, with disadvantage on attacks and checks, until its next turn.',
  },
  "Captain's Charm": { 'pirate captain': charms(14) },
  'Celestial Restoration': {
    'guardian naga': 'Slain, it returns in 1d6 days, unless dispel evil and good is cast on its body.',
  },
  Chain: { 'chain devil': `${holds(14, 'Large')} It has two chains.` },
  Charge: {
    troll: 'Moves half its speed straight at a foe in sight.',
    xorn: 'Moves or burrows its speed straight at a foe that it senses.',
  },
  'Charged Tendril': { 'shambling mound': 'Pulls anyone up to Medium 5 ft.' },
  'Charging Horn': {
    unicorn: 'Moves half its speed, drawing no opportunity attacks, and makes one radiant horn attack.',
  },
  Charm: {
    vampire:
      'Casts charm person, DC 17, for 24 hours. The victim accepts its bite, which does not end the spell, and never knows afterwards.',
  },
  Claw: {
    ghast: 'DC 10 Con save or paralysed through their next turn. The undead are immune.',
    ghoul: 'DC 10 Con save or paralysed through their next turn. Elves and the undead are immune.',
    'half-dragon': 'Adds [2d6] of its Draconic Origin’s damage.',
  },
  Claws: { allosaurus: 'After a straight run of 30 ft, anyone up to Large is prone, and it may bite them.' },
  'Cloud of Insects': { 'adult black dragon': insects(17, '4d10'), 'ancient black dragon': insects(21, '6d10') },
  'Cold Gale': { 'adult silver dragon': gale(19), 'ancient silver dragon': gale(23) },
  Compression: { octopus: 'Fits through a 1-inch gap.' },
  'Confer Fire Resistance': { nightmare: 'Its rider resists fire, if it wishes.' },
  'Conjure Infernal Chain': {
    'chain devil':
      'One creature within 60 ft: DC 15 Dex save or [2d4+4] fire, restrained through its next turn, and pulled 30 ft if up to Large.',
  },
  'Consume Life': { "will-o'-wisp": 'Someone at 0 hp within 5 ft: DC 10 Con save or they die, and it heals [3d6].' },
  'Consume Memories': {
    aboleth: `Someone charmed or grappled by it, within 30 ft: DC 16 Int save or [3d6] psychic. ${HALF} It gains the memories of a humanoid felled so.`,
  },
  'Corrosive Form': {
    'black pudding': `Hitting it in melee costs [1d8] acid. ${EATS_WEAPONS} It eats through 2 ft of wood or metal a minute.`,
    'gray ooze': `${EATS_WEAPONS} It eats through 2 inches of wood or metal a round.`,
  },
  'Corrupting Touch': {
    lamia:
      'One creature within 5 ft: DC 13 Wis save or [3d8] psychic, and cursed for 1 hour to be charmed and poisoned.',
  },
  'Create Specter': { wraith: SPECTRES },
  'Create Whirlwind': {
    djinni: `A whirlwind 40 ft across within 120 ft, which it moves 20 ft a turn while it concentrates. Anyone caught: DC 17 Str save or restrained, carried along and dealt [6d6] thunder each turn. ${AGAIN}`,
  },
  Crush: { darkmantle: CLINGS_TO_HEAD },
  'Cursed Touch': { rakshasa: 'Cursed: no rest does them any good.' },
  'Darkness Aura': { darkmantle: DARKNESS },
  'Deadly Leap': {
    bulette:
      'Jumps 15 ft onto anyone up to Large: DC 15 Dex save or [3d12] bludgeoning and prone. On a success, half damage and pushed 5 ft clear.',
  },
  'Death Glare': {
    'sea hag':
      'One frightened creature within 30 ft: DC 11 Wis save or [3d8] psychic. With 20 hp or less, they drop to 0 instead.',
  },
  'Deathless Agility': { 'vampire familiar, vampire spawn': 'Dash or Disengage.' },
  'Deathly Teleport': { lich: `${blinks(60)} Everyone within 10 ft of where it stood takes [2d10] necrotic.` },
  'Deflect Missile': {
    'stone giant':
      'Takes [1d10+6] off a ranged weapon’s hit. If none is left, one creature within 60 ft makes a DC 17 Dex save or takes [1d10+6] force.',
  },
  'Destroy Metal': { 'rust monster': 'Destroys a 1-foot cube of loose, nonmagical metal within 5 ft.' },
  'Disrupt Life': { lich: `The living within 20 ft: DC 20 Con save or [9d6] necrotic. ${HALF} ${ONCE_A_ROUND}` },
  'Dissolving Pseudopod': { 'black pudding': EATS_ARMOUR },
  'Dominate Mind': {
    aboleth:
      'One creature within 30 ft: DC 16 Wis save or charmed until it dies, and under its control within 60 ft. They save again when hurt, and after each day spent a mile away.',
  },
  'Draconic Origin': {
    'half-dragon': 'Choose acid, cold, fire, lightning or poison for its claws, breath and resistance.',
  },
  'Draining Kiss': {
    succubus: `Someone it has charmed, within 5 ft: DC 15 Con save or [3d8] psychic. ${HALF} ${DRAINS}`,
  },
  'Draining Swipe': { shadow: 'They lose 1d4 Str, and die at 0. A humanoid slain so rises as a shadow in 1d4 hours.' },
  'Dreadful Glare': {
    mummy: `One creature within 60 ft: DC 11 Wis save or frightened through its next turn. ${IMMUNE}`,
    'mummy lord': 'One creature within 60 ft: DC 17 Wis save or [6d6+4] psychic, and paralysed through its next turn.',
  },
  'Eldritch Restoration': { aboleth: 'Destroyed, it has a new body in 5d10 days, wherever the GM likes.' },
  'Elemental Restoration': {
    djinni: 'Slain elsewhere, it is whole again on the Plane of Air in 1d4 days.',
    efreeti: 'Slain elsewhere, it is whole again on the Plane of Fire in 1d4 days.',
  },
  Engulf: {
    'gelatinous cube':
      'Moves its speed through anyone up to Large: DC 12 Dex save for half damage and a step aside, or [3d6] acid and engulfed. Inside, they are restrained, cannot breathe or speak a spell, and take [3d6] acid each round. An action and DC 12 Athletics gets them out.',
    'shambling mound':
      'One creature up to Medium within 5 ft: DC 15 Str save or pulled inside (escape DC 14), where they are blinded and restrained and take [3d6] lightning each turn. It has room for one.',
  },
  'Entangling Rope': {
    erinyes:
      'One creature within 120 ft: DC 16 Str save or [4d6] force, and restrained until the rope is destroyed or used again.',
  },
  'Enthralling Panache': { pirate: charms(12) },
  Ephemeral: { "will-o'-wisp": 'Wears and carries nothing.' },
  'Ethereal Jaunt': { 'phase spider': ETHEREAL },
  'Ethereal Stride': { nightmare: `${ETHEREAL} It may take three willing companions within 5 ft.` },
  Etherealness: { ghost: `${ETHEREAL} It is seen on both, but touches only one.` },
  'Fear Aura': {
    'pit fiend': `A foe starting a turn within 20 ft: DC 21 Wis save or frightened for the round. ${IMMUNE}`,
  },
  'Fetid Cloud': {
    dretch:
      'Everyone within 10 ft: DC 11 Con save or poisoned through their next turn, with no reactions, and an action or a bonus action but not both.',
  },
  'Fiendish Restoration': {
    rakshasa: 'Slain outside the Nine Hells, it is at once whole again there.',
    'spirit naga': 'Slain, it returns in 1d6 days. Only wish prevents this.',
  },
  'Fire Absorption': { 'iron golem': 'Fire damage heals it instead.' },
  'Fire Aura': {
    'azer sentinel': aura('chosen creatures', 5, '1d10'),
    balor: aura('everyone', 5, '3d8'),
    'fire elemental': `${aura('everyone', 10, '1d10')} ${BURNS}`,
    salamander: aura('chosen creatures', 5, '2d6'),
  },
  'Fire Form': { 'fire elemental': `${FLOWS} Entering someone’s space deals them [1d10] fire, once a turn.` },
  'Flame Spear': { salamander: RETURNS },
  'Flame Whip': { balor: 'Anyone up to Huge is pulled 25 ft and prone.' },
  Fling: {
    kraken: `Throws someone up to Large from its grip 60 ft. They, and anyone they land on, make a DC 25 Dex save or take [4d8] bludgeoning and fall prone. ${HALF}`,
  },
  'Flying Sword': { solar: RETURNS },
  'Fog Cloud': { 'ice mephit': 'Casts fog cloud.' },
  Freeze: { 'water elemental': FREEZES },
  'Freezing Burst': { 'adult white dragon': burst(14, '2d6'), 'ancient white dragon': burst(20, '4d6') },
  Gibbering: { 'gibbering mouther': GIBBERING },
  'Giggling Magic': {
    'adult copper dragon': giggles(90, 17, '7d6', '1d6'),
    'ancient copper dragon': giggles(120, 21, '9d6', '1d8'),
  },
  Glare: { 'mummy lord': `Uses Dreadful Glare. ${ONCE_A_ROUND}` },
  Gore: { rhinoceros: gores('Large'), triceratops: gores('Huge'), wereboar: lycanthropy(12) },
  'Great Bow': { 'frost giant': 'Slowed by 10 ft through their next turn.' },
  'Greater Magic Resistance': {
    rakshasa:
      'Passes every save against magic, and spell attacks miss it. No spell spies on it or reads it against its will.',
  },
  'Hammer Throw': { 'fire giant': 'Pushed 15 ft, with disadvantage on their next attack.' },
  Harpoon: { merrow: 'Pulls anyone up to Large 15 ft.' },
  Hasten: { 'clay golem': 'Dash and Disengage.' },
  'Heart Sight': {
    sprite:
      'One creature within 5 ft: DC 10 Cha save or it knows their mood and alignment. Celestials, fiends and undead always fail.',
  },
  'Heat Aura': { remorhaz: aura('everyone', 5, '3d10') },
  'Hellish Restoration': {
    lemure:
      'Slain in the Nine Hells, it returns in 1d10 days, unless its killer was blessed or holy water is poured on it.',
  },
  'Holy Burst': { planetar: `Foes within 20 ft of a point 120 ft away: DC 20 Dex save or [7d6] radiant. ${HALF}` },
  Hooves: { satyr: 'Pushes anyone up to Medium 10 ft.' },
  'Horrific Visage': {
    ghost: `The living who see it in a 60 ft cone: DC 13 Wis save or [2d6+3] psychic, and frightened until its next turn. ${IMMUNE}`,
  },
  'Horror Nimbus': {
    nalfeshnee: `Everyone within 15 ft: DC 15 Wis save or [8d6] psychic, and frightened for 1 minute, or until they are hurt or out of its sight. ${IMMUNE}`,
  },
  'Hurl Flame': { 'barbed devil, horned devil': 'It sets loose objects alight.' },
  'Ice Spear': {
    'ice devil': `Through their next turn they are slowed by 10 ft, have no bonus action or reaction, and may move or act but not both. ${RETURNS}`,
  },
  'Ice Wall': { 'ice devil': 'Casts wall of ice at level 8, DC 17.' },
  'Ignited Illumination': { magmin: 'Lights or douses itself: bright for 10 ft, and dim for 10 ft more.' },
  'Illusory Appearance': { 'sea hag': 'Casts disguise self, DC 13, for 24 hours.' },
  'Incubus Form': { succubus: 'After a long rest, it may become an incubus.' },
  'Infernal Glaive': { 'bearded devil': `DC 12 Con save or ${wound('1d10', 12)}` },
  'Infernal Sting': { 'bone devil': 'Poisoned, and unable to heal, until its next turn.' },
  'Infernal Tail': {
    'horned devil': `One creature within 10 ft: DC 17 Dex save or [1d8+6] necrotic, and ${wound('3d6', 17)}`,
  },
  'Ink Cloud': { 'giant octopus': ink('when it is hurt', 10), octopus: ink('when someone ends a turn beside it', 5) },
  Invisibility: { imp: 'Casts invisibility on itself.', 'invisible stalker': 'Always invisible.' },
  'Iron Scent': { 'rust monster': smells('iron', 30) },
  Jumper: { cat: 'Jumps by its Dex in place of its Str.' },
  'Life Drain': {
    'specter, wraith': DRAINS,
    wight: `One creature within 5 ft: DC 13 Con save or [1d8+2] necrotic. ${DRAINS} ${WIGHT_ZOMBIES}`,
  },
  'Light Hammer': { 'bugbear warrior': HELD_PREY },
  'Lightning Blade': { balor: 'No reactions until its next turn.' },
  'Lightning Storm': {
    'storm giant': `Within 10 ft of a point 500 ft away: DC 18 Dex save or [10d10] lightning. ${HALF}`,
  },
  'Lightning Strike': { kraken: `One creature within 120 ft: DC 23 Dex save or [6d10] lightning. ${HALF}` },
  'Loathsome Limbs': {
    troll:
      'If 15 slashing damage in a turn leaves it Bloodied, a limb comes off and fights on as a troll limb. Each costs it a level of exhaustion until it next heals.',
  },
  'Luring Song': { harpy: `${LURING_SONG} Singing takes concentration.` },
  'Magic Rope': {
    erinyes:
      'Its rope has AC 20 and 90 hp, and is immune to poison and psychic damage. It crumbles when its owner dies, or after an hour apart.',
  },
  'Mind-Rending Roar': {
    'sphinx of lore': 'Foes within 300 ft: DC 16 Wis save or [10d6] psychic, and incapacitated until its next turn.',
  },
  'Misty Escape': { vampire: MISTY_ESCAPE },
  Moan: { cloaker: `Everyone within 60 ft: DC 13 Wis save or frightened through its next turn. ${IMMUNE}` },
  Mockery: { satyr: 'One creature within 90 ft: DC 12 Wis save or [1d6+2] psychic.' },
  Morningstar: { 'bugbear stalker': HELD_PREY, ettin: 'Disadvantage on their next attack.' },
  'Mucus Cloud': {
    aboleth:
      'Under water, everyone within 5 ft as its turn ends: DC 14 Con save or cursed. They then breathe water too, heal only under water, and take [1d12] acid each 10 minutes that their skin is dry.',
  },
  Multiattack: {
    'barbed devil': 'Claws and tail, or 2 × hurl flame.',
    chimera: 'Ram, bite, and a claw or its breath.',
    'clay golem': '2 × slam, or 3 after Hasten.',
    'dragon turtle': '3 × bite. May trade one for a tail.',
    'guardian naga': '2 × bite. May trade any for Poisonous Spittle.',
    hydra: 'One bite for each head.',
    'ice devil': '3 × ice spear. May trade one for a tail.',
    kraken: '2 × tentacle, and Fling, Lightning Strike or Swallow.',
    medusa: '2 × claw and snake hair, or 3 × poison ray.',
    planetar: '3 × radiant sword or 2 × Holy Burst.',
    roc: '2 × beak. May trade one for talons.',
    roper: '2 × tentacle, Reel and 2 × bite.',
    tarrasque: 'Bite, and three of claw or tail.',
    'werebear, wererat, weretiger, werewolf': TRADES_FOR_BITE,
    wereboar: 'Two of javelin or tusk. May trade one for a gore.',
    'young brass dragon': '3 × rend. May trade two for Sleep Breath.',
  },
  'Multiple Heads': {
    hydra:
      'Five heads. It loses one to 25 damage in a turn, and dies with the last. Unless burned, it grows two for each as its turn ends, and heals 20 hp.',
  },
  Nightmare: {
    incubus: `One creature within 60 ft: DC 15 Wis save or [4d8] psychic. With 20 hp or less, they sleep for 1 hour instead. ${WAKES}`,
  },
  'Nightmare Haunting': {
    'night hag':
      'From the Ethereal Plane, casts dream on someone in sight. Its damage cuts their maximum hp, and the soul of one who dies goes into her bag. Protection from evil and good, or a magic circle, keeps her off.',
  },
  'Noxious Miasma': { 'adult green dragon': miasma(20, 17, '2d6'), 'ancient green dragon': miasma(30, 21, '5d6') },
  'Ocean Spear': { 'merfolk skirmisher': `Slowed by 10 ft through their next turn. ${RETURNS}` },
  'Ooze Cube': { 'gelatinous cube': OOZE_CUBE },
  'Paralyzing Breath': {
    'silver dragon wyrmling': paralyses(15, 13),
    'young silver dragon': paralyses(30, 17),
    'adult silver dragon': paralyses(60, 20),
    'ancient silver dragon': paralyses(90, 24),
  },
  'Paralyzing Tentacles': {
    chuul: `One creature in its grip: DC 13 Con save or poisoned and paralysed for 1 minute. ${AGAIN}`,
  },
  'Petrifying Bite': { cockatrice: `${turnsToStone(11)} for 24 hours.` },
  'Petrifying Breath': { gorgon: `30 ft cone, ${turnsToStone(15)}.` },
  'Petrifying Gaze': { basilisk: gaze(12), medusa: gaze(13) },
  Phantasms: { cloaker: 'Casts mirror image, which bright light ends.' },
  'Poisonous Spittle': {
    'guardian naga': `One creature within 60 ft: DC 16 Con save or [7d8] poison, and blinded until its next turn. ${HALF}`,
  },
  Possession: {
    ghost: `One humanoid within 5 ft: DC 13 Cha save or it takes their body, using their speed, Str, Dex and Con. Only what is aimed at undead can reach it, until the body drops to 0 hp or it leaves. ${IMMUNE}`,
  },
  Pounce: { 'adult black dragon': 'Moves half its speed, and makes one rend attack.' },
  Proboscis: { stirge: 'It clings on and deals [2d4] necrotic a turn in place of attacking. An action pulls it off.' },
  Protection: {
    'shield guardian':
      'When its amulet’s wearer is hit within 5 ft, they gain +5 AC, against that attack too, until its next turn.',
  },
  Prowl: { weretiger: 'Moves its speed, drawing no opportunity attacks, and may then Hide.' },
  Pseudopod: { 'gray ooze': EATS_ARMOUR, mimic: 'Grappled (up to Large, escape DC 13, with disadvantage).' },
  'Psychic Drain': { aboleth: 'If it has someone charmed or grappled, uses Consume Memories and heals [1d10].' },
  Pummel: { glabrezu: `One creature in its grip: DC 17 Dex save or [3d6+5] bludgeoning. ${HALF}` },
  Pursuit: { nalfeshnee: 'When someone in sight ends a move within 120 ft, it teleports to within 10 ft of them.' },
  'Quick Grapple': {
    'bugbear stalker': 'One creature up to Medium within 10 ft: DC 13 Dex save or grappled (escape DC 13).',
  },
  'Radiant Teleport': {
    solar: `${blinks(60)} Everyone within 10 ft of where it lands: DC 25 Dex save or [2d10] radiant. ${HALF}`,
  },
  Ram: {
    'giant seahorse': 'After a straight swim of 20 ft, [2d8+2] instead.',
    goat: 'After a straight run of 20 ft, [1d4] instead.',
  },
  Rampage: {
    'giant hyena': 'On hurting someone already Bloodied, moves half its speed and bites.',
    'gnoll warrior': 'On hurting someone already Bloodied, moves half its speed and rends.',
  },
  Rapier: { 'pirate captain': 'Its next attack this turn has advantage.' },
  Reactive: { marilith: 'Has a reaction on every turn.' },
  'Reactive Heads': { hydra: MORE_REACTIONS },
  'Read Thoughts': { doppelganger: 'Casts detect thoughts, DC 12.' },
  'Redirect Attack': {
    'goblin boss': 'When attacked, swaps places with a Small or Medium ally within 5 ft, who becomes the target.',
  },
  Reel: {
    ettercap: 'Pulls someone in its Web Strand, within 30 ft, 25 ft closer.',
    roper: 'Pulls everyone in its grip 30 ft closer.',
  },
  'Reflective Carapace': {
    tarrasque: 'Magic missile and ranged spell attacks do nothing to it. On a 6 on a d6, they turn back on the caster.',
  },
  'Reflexive Antennae': { 'rust monster': 'When hit, uses Antennae.' },
  Regeneration: { 'oni, shield guardian': heals(10), troll: regrows(15), 'troll limb': regrows(5) },
  'Restless Touch': { incubus: 'Cursed for 24 hours, or until it dies: short rests do them no good.' },
  Riposte: {
    'pirate captain':
      '+3 AC against one melee hit, if it is armed. If that turns the blow, it answers with its rapier.',
  },
  Roar: {
    lion: 'One creature within 15 ft: DC 11 Wis save or frightened until its next turn.',
    'sphinx of valor': `Foes within 500 ft. First roar: DC 20 Wis save or frightened for 1 minute. Second: DC 20 Wis save or paralysed for 1 minute, saving again each turn. Third: DC 20 Con save or [8d10] thunder and prone. ${HALF}`,
  },
  'Rotting Fist': {
    mummy: `Cursed: nothing heals them, and ${ROT}`,
    'mummy lord': `Cursed: nothing heals them, long rests do them no good, and ${ROT}`,
  },
  Scare: { quasit: `One creature within 20 ft: DC 10 Wis save or frightened for 1 minute. ${AGAIN}` },
  'Scorching Sands': { 'adult brass dragon': sands(16, '6d8'), 'ancient brass dragon': sands(20, '8d8') },
  'Shape-Shift': {
    'doppelganger, night hag': takesForm('a Small or Medium humanoid'),
    imp: takesForm(IMP_FORMS),
    mimic: takesForm('a Small or Medium object'),
    oni: takesForm('a Small or Medium humanoid or a Large giant'),
    quasit: takesForm(QUASIT_FORMS),
    succubus: takesForm('a Small or Medium humanoid, which cannot fly'),
    vampire:
      'Out of sunlight and running water, becomes a bat (fly 30 ft), mist (fly 20 ft) or itself again. As mist it cannot act, goes wherever air does, and resists all damage but sunlight’s.',
    werebear: halfBeast('bear'),
    wereboar: halfBeast('boar'),
    wererat: halfBeast('rat'),
    weretiger: halfBeast('tiger'),
    werewolf: halfBeast('wolf'),
  },
  'Shield Bash': {
    gladiator: 'One creature within 5 ft: DC 15 Str save or [2d4+4] bludgeoning, and prone if up to Medium.',
  },
  'Shimmering Shield': {
    unicorn: `It, or someone within 60 ft, gains [3d6] temporary hp, and +2 AC through its next turn. ${ONCE_A_ROUND}`,
  },
  Shriek: {
    'shrieker fungus': 'Bright light or a creature within 30 ft sets it shrieking for 1 minute, heard for 300 ft.',
  },
  Slam: {
    'clay golem': 'Their maximum hp is cut by the acid damage.',
    doppelganger: 'Advantage in the first round of a fight.',
  },
  'Slaying Bow': {
    solar:
      'One creature within 600 ft: DC 21 Dex save or [4d8+6] piercing + [8d8] radiant. With 100 hp or less, they die instead.',
  },
  'Sleep Breath': {
    'brass dragon wyrmling': sleeps(15, 11, '1 minute'),
    'young brass dragon': sleeps(30, 14, '1 minute'),
    'adult brass dragon': sleeps(60, 18, '10 minutes'),
    'ancient brass dragon': sleeps(90, 21, '10 minutes'),
  },
  Smother: {
    'animated rug of smothering':
      'In place of the damage, it may wrap one creature up to Medium (escape DC 13). They are blinded, restrained and suffocating, take [2d6+3] bludgeoning each turn, and share the damage done to it.',
  },
  'Soul Bag': {
    'night hag':
      'She needs her bag (AC 15, 20 hp, resists all damage) for Nightmare Haunting. Destroying it frees its souls, and another takes 7 days.',
  },
  'Spell Storing': { 'shield guardian': STORED_SPELL },
  'Spirit Jar': { lich: 'Destroyed, it returns in its lair in 1d10 days, if its jar is whole.' },
  Split: {
    'ochre jelly':
      'If it is Medium or larger with 10 hp or more, lightning, slashing or becoming Bloodied splits it in two. Each is a size smaller, with half its hp.',
  },
  Spores: {
    vrock: `Everyone within 20 ft: DC 15 Con save or poisoned, taking [1d10] poison each turn. ${AGAIN} Holy water ends it.`,
  },
  'Steam Breath': {
    'dragon turtle': `60 ft cone, DC 19 Con save or [16d6] fire. ${HALF} ${HOT_UNDER_WATER}`,
    'steam mephit': `15 ft cone, DC 10 Con save or [2d4] fire, and slowed by 10 ft through its next turn. ${HALF} ${HOT_UNDER_WATER}`,
  },
  Stench: {
    ghast: `Starting a turn within 5 ft: DC 10 Con save or poisoned for the round. ${IMMUNE}`,
    hezrou: 'Starting a turn within 10 ft: DC 16 Con save or poisoned for the round.',
  },
  Sting: {
    pseudodragon: `One creature within 5 ft: DC 12 Con save or [2d4] poison and poisoned for 1 hour, and unconscious too on failing by 5. ${WAKES}`,
  },
  'Storm Bolt': { kraken: 'Uses Lightning Strike.' },
  'Stunning Screech': {
    vrock: 'All but demons within 20 ft: DC 15 Con save or [3d6] thunder, and stunned through its next turn.',
  },
  'Succubus Form': { incubus: 'After a long rest, it may become a succubus.' },
  'Sunlight Weakness': { shadow: 'In sunlight, disadvantage on attacks, checks and saves.' },
  Swallow: {
    behir: `Someone up to Large in its grip: DC 18 Dex save or swallowed. It has room for one. ${inside('[6d6] acid')} ${spitsOut(30, 14)}`,
    'giant frog':
      'Swallows someone up to Small from its grip, and cannot bite meanwhile. They are blinded and restrained, in total cover. As its next turn ends they take [2d4] acid, and are spat out prone.',
    'giant toad': `Swallows one creature up to Medium from its grip, and cannot bite meanwhile. ${inside('[3d6] acid')}`,
    kraken: `Someone in its grip: DC 25 Dex save or [3d8+10] piercing, and swallowed if up to Large. It has room for four, who are restrained, in total cover, and take [7d6] acid each turn. ${spitsOut(50, 25)}`,
    'purple worm': `${gulps(19, 'three')} ${inside('[5d6] acid')} ${spitsOut(30, 21)}`,
    remorhaz: `${gulps(19, 'two')} ${inside('[3d6] acid + [3d6] fire')} ${spitsOut(30, 15)}`,
    tarrasque: `${gulps(27, 'six')} ${inside('[16d6] acid')} They cannot teleport. ${spitsOut(60, 20)}`,
  },
  Swoop: { roc: 'Flies half its speed with someone in its talons, drawing no opportunity attacks, and drops them.' },
  Talons: { roc: holdsOne(19, 'Huge') },
  'Telepathic Bond': { homunculus: SPEAKS_TO_MASTER },
  Teleport: {
    balor: `${blinks(60)} It may send a willing demon within 10 ft instead.`,
    'blink dog': blinks(40),
    'marilith, nalfeshnee': blinks(120),
  },
  Tentacle: {
    kraken: `${holds(20)} It has ten tentacles.`,
    roper:
      'Grappled and poisoned (escape DC 14). Each of its six tentacles has AC 20 and 10 hp, and regrows on its next turn.',
  },
  'Tentacle Slam': {
    otyugh: `Everyone in its grip: DC 14 Con save or [3d8+3] bludgeoning, and stunned until its next turn. ${HALF}`,
  },
  Tentacles: { 'giant octopus': holdsOne(13, 'Medium') },
  Thunderbolt: { 'storm giant': 'Blinded and deafened until its next turn.' },
  Thunderclap: { 'adult bronze dragon': thunder(90, 17, '3d6'), 'ancient bronze dragon': thunder(120, 22, '3d8') },
  'Thunderous Bellow': {
    tarrasque: `150 ft cone, loose objects too: DC 27 Con save or [12d12] thunder, and deafened and frightened through their next turn. ${HALF}`,
  },
  Touch: { magmin: BURNS },
  'Toxic Ink': {
    kraken: `Under water, everyone within 15 ft: DC 23 Con save or blinded and poisoned through its next turn. It then moves its speed. ${ONCE_A_ROUND}`,
  },
  Training: { commoner: 'Proficient, with advantage, in one skill that the GM chooses.' },
  Trample: { elephant: tramples(16, '2d10+6'), gorgon: tramples(16, '2d10+5'), mammoth: tramples(18, '4d10+7') },
  'Trampling Charge': {
    'centaur trooper':
      'Moves its speed through anyone up to Medium, drawing no opportunity attacks: DC 14 Str save or [1d6+4] bludgeoning and prone.',
  },
  'Treasure Sense': { xorn: smells('gems and precious metal', 60) },
  'Tree Stride': { dryad: 'Steps from beside one large tree to beside another within 60 ft.' },
  'Troll Spawn': {
    'troll limb': 'It has a whole troll’s senses. After 24 hours it withers, or on a 12 on a d12 becomes a troll.',
  },
  'Umbral Dagger': { 'vampire familiar': 'Whoever this fells is stable, but poisoned and paralysed for 1 hour.' },
  'Undead Restoration': {
    'mummy lord':
      'Destroyed, it returns in its lair in 24 hours, if its heart is whole. That has AC 17 and 10 hp, and only fire harms it.',
  },
  'Unnerving Gaze': {
    'chain devil': `Someone starting a turn eye to eye within 30 ft: DC 15 Wis save or frightened for that turn. ${IMMUNE}`,
  },
  'Unsettling Visage': {
    doppelganger: `All who see it within 15 ft: DC 12 Wis save or frightened for 1 minute. ${AGAIN}`,
  },
  'Vampire Weakness': {
    vampire: vampireFlaws('A point through its heart, as it lies helpless in its resting place, paralyses it.'),
    'vampire spawn': vampireFlaws('A point through its heart, as it lies helpless, destroys it.'),
  },
  'Vampiric Connection': { 'vampire familiar': `${SPEAKS_TO_MASTER} The vampire can use its senses.` },
  Vanish: { "will-o'-wisp": 'Invisible, light and all, until it attacks, consumes a life or loses concentration.' },
  'Vile Appearance': {
    'sea hag': `A beast or humanoid starting a turn within 30 ft of her true form: DC 11 Wis save or frightened for the round. ${IMMUNE}`,
  },
  Vortex: {
    'invisible stalker':
      'One creature up to Large in its space: DC 14 Con save or [1d8+3] thunder and grappled (escape DC 13). Held, they cannot speak a spell, and take [2d6] thunder each round.',
  },
  'War Cry': {
    'frost giant':
      'It, or one who sees or hears it, gains [2d10+5] temporary hp, and advantage on attacks until its next turn.',
  },
  Warhammer: { 'tough boss': 'Pushes anyone up to Large 10 ft.' },
  'Water Form': { 'water elemental': FLOWS },
  'Weakening Breath': {
    'gold dragon wyrmling': weakens(15, 13, '1d4'),
    'young gold dragon': weakens(30, 17, '1d6'),
    'adult gold dragon': weakens(60, 21, '1d6'),
    'ancient gold dragon': weakens(90, 24, '1d10'),
  },
  Web: {
    'giant spider':
      'One creature within 60 ft: DC 13 Dex save or restrained until the web is destroyed (AC 10, 5 hp, vulnerable to fire).',
  },
  'Web Strand': {
    ettercap:
      'One creature up to Large within 30 ft: DC 12 Dex save or restrained until the web is destroyed (AC 10, 5 hp, vulnerable to fire).',
  },
  'Weight of Years': {
    'sphinx of lore, sphinx of valor': `One creature within 120 ft: DC 16 Con save or a level of exhaustion, and they look 3d10 years older while any lasts. ${ONCE_A_ROUND}`,
  },
  Whelm: {
    'water elemental': `Everyone in its space: DC 15 Str save or [4d8+4] bludgeoning and grappled (one Large or two smaller, escape DC 14). ${HALF} Held, they are restrained, drowning and take [2d8] bludgeoning each round. An ally’s action and DC 14 Athletics pulls one out.`,
  },
  Whirlwind: {
    'air elemental': `One creature up to Medium in its space: DC 13 Str save or [4d10+2] thunder, and pushed 20 ft, prone. ${HALF}`,
  },
  'Whirlwind of Sand': {
    'mummy lord': `When hit, +2 AC against that attack. ${blinks(60)} Chosen creatures within 5 ft of there are blinded through its next turn.`,
  },
  Wishes: {
    'djinni, efreeti':
      'Three in ten know wish. They cast it only for another who asks, safely, and three times a year.',
  },
  'World-Shaking Movement': {
    tarrasque: `Moves its speed. Everyone within 60 ft then loses concentration, and falls prone if up to Medium. ${ONCE_A_ROUND}`,
  },
};
