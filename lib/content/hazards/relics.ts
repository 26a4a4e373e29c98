import type { HazardEntry } from '../entries';
import { FIELDS, HILLS, OPEN_COUNTRY, PEAKS, WASTES, WOODS } from '../habitats';

export const OLD_MALICE: readonly HazardEntry[] = [
  {
    id: 'trappers-line',
    name: 'Trapper’s Line',
    glyph: 'wolf-trap',
    tone: 'plain',
    habitats: [...WOODS, ...HILLS, 'tundra', 'moor', 'swamp', 'mountains'],
    budgets: ['low', 'moderate'],
    sign: 'A twist of red wool is tied to a stick, at about knee height.',
    sighting: 'There is more red wool to the left, and to the right, and some way behind you.',
    readAloud:
      'Something leaps out of the ground and bites your staff in half. As the clang dies away you make out other shapes under the litter, round and toothed, and far too big for wolves.',
    clue: 'Somebody has swept this ground with a branch, walking backwards. It smells of boiled iron and aniseed.',
    doing:
      'Twenty traps ring a staked carcass. Old Maud Tarrow set them for the thing that took her son. She comes by within the hour, and wants every sprung one set again.',
    wayThrough:
      'Each trap lies one pace north of its wool. Anyone who studies two of them sees it, and can lead the rest out with no roll.',
    liesInWait: true,
    check: {
      roll: 'Each traveller makes an Intelligence (Investigation) check',
      dc: 13,
      cost: '{damage} piercing damage, and half speed until the wound is dressed.',
      hours: 1,
    },
  },
  {
    id: 'frayed-crossing',
    name: 'Frayed Crossing',
    glyph: 'rope-bridge',
    tone: 'plain',
    habitats: [...PEAKS, ...HILLS, 'jungle'],
    budgets: ['moderate', 'high'],
    sign: 'Somewhere ahead, wood is knocking idly on wood.',
    sighting: 'The ground ends. Four ropes and a row of slats go on without it.',
    readAloud:
      'The bridge is eighty feet long, and has been mended with belts, harness and what looks like a wedding veil. A box on the post says ONE AT A TIME. LEAVE SOMETHING FOR REPAIRS.',
    clue: 'The left hand-rope is furred with broken strands where it crosses the rock. Mice have been at it for the salt.',
    doing:
      'It will bear three more crossings; on the fourth the left side drops. Do not say so, but describe one more strand going each time. The ledge below is 30 feet down.',
    wayThrough:
      'Fifty feet of rope and an hour make it sound for all. Going round by the bottom of the gorge takes four hours.',
    liesInWait: false,
    check: {
      roll: 'Whoever is on it when it goes makes a Strength save',
      dc: 14,
      cost: '{damage} bludgeoning damage, and the party is left on two sides of a gorge.',
      hours: 2,
    },
  },
  {
    id: 'unfinished-battle',
    name: 'The Unfinished Battle',
    glyph: 'tattered-banner',
    tone: 'grim',
    habitats: OPEN_COUNTRY,
    budgets: ['moderate', 'high'],
    sign: 'You tread on an arrowhead, and then on several more.',
    sighting: 'Rags on poles stand in two long rows, one to either side. They stir against the wind.',
    readAloud:
      'A horn sounds, thin and a long time ago. To your left, a thousand bows that are not there creak as they are drawn. A tired voice calls out to ask whose side you are on.',
    clue: 'The rust lies in two lines, two hundred paces apart. Nothing has ever nested or burrowed in the strip between.',
    doing:
      'Two dead armies loose a volley at whatever crosses between them. Nobody told them that the war ended, and both kingdoms are gone. Naming a side only halves the arrows.',
    wayThrough:
      'A white flag gets safe passage. Announcing the peace like a herald (DC 15 Persuasion) ends it for ever, and both captains leave their swords.',
    liesInWait: true,
    check: {
      roll: 'Each traveller who crosses makes a Wisdom save',
      dc: 15,
      cost: '{damage} psychic damage, and a white scar where the arrow went in.',
      hours: 1,
    },
  },
  {
    id: 'forgotten-ward',
    name: 'Forgotten Ward',
    glyph: 'rune-stone',
    tone: 'wry',
    habitats: OPEN_COUNTRY,
    budgets: ['low', 'moderate', 'high'],
    sign: 'Your back teeth have started to itch.',
    sighting: 'Squat stones stand in a square about you. One by one, the marks on them light up.',
    readAloud:
      'A pleasant voice welcomes you to the residence of the Magister Oune and asks for the word. There is no residence, only a doorstep. The voice begins to count down from ten.',
    clue: 'Dead moths lie along the ground in a perfectly straight line, which turns a perfectly square corner.',
    doing:
      'The house fell centuries ago but its alarm did not. At zero it scours the square, which is 100 feet across. Count aloud. The magister was forgetful, and cut the word under the doorstep: “parsnip”.',
    wayThrough:
      'Give the word, topple any stone (DC 15 Athletics), or claim to be making a delivery, whereupon it directs them wearily round to the back.',
    liesInWait: true,
    check: {
      roll: 'Each traveller inside at zero makes a Dexterity save',
      dc: 14,
      cost: '{damage} force damage, and they are dyed bright blue for three days.',
      hours: 1,
    },
  },
  {
    id: 'stray-sod',
    name: 'Stray Sod',
    glyph: 'fairy',
    tone: 'wry',
    habitats: [...FIELDS, ...WOODS, 'moor', 'swamp', 'jungle', 'tundra', 'coast', 'hills'],
    budgets: ['low'],
    sign: 'You pass a stone that looks a little like a sleeping pig.',
    sighting: 'There are tracks ahead: a party of your own size, going your way, not long since.',
    readAloud:
      'Here is the stone like a pig again. There are three sets of tracks now. Somebody has given the pig a garland, and somebody very small is trying not to laugh.',
    clue: 'Your own prints bend steadily to the left, though you would swear that you had walked straight.',
    doing:
      'One of them trod on a turf that the fair folk have cursed, and now every way leads back to it. Each lap takes twenty minutes and is more maddening than the last.',
    wayThrough:
      'Wearing a coat inside out breaks it, as anyone’s grandmother knows (DC 10 History). So does telling a joke that makes the watcher laugh aloud.',
    liesInWait: true,
    check: {
      roll: 'Each traveller who tries to reason a way out makes an Intelligence save',
      dc: 12,
      cost: '{damage} psychic damage, and they cannot tell left from right until dawn.',
      hours: 2,
    },
  },
  {
    id: 'glass-field',
    name: 'The Glass Field',
    glyph: 'crystal-growth',
    tone: 'wondrous',
    habitats: WASTES,
    budgets: ['low', 'moderate', 'high'],
    sign: 'A faint chiming comes and goes ahead of you.',
    sighting: 'The ground turns smooth and dark, and rises in waves that do not fall.',
    readAloud:
      'Something once melted this land, and it set in mid-splash. Crests as thin as razors stand higher than your head. When you cough, one of them rings, shivers and comes down in knives.',
    clue: 'A jackal went in here on four feet and came out on three. The grit is all tiny green beads.',
    doing:
      'The field is half a mile across. Any loud noise brings down the crests. At its centre are two clear footprints where somebody stood, untouched, while it happened.',
    wayThrough:
      'Bind their feet in blankets and go softly, for advantage. Or make a great noise from outside, and spend an extra hour sweeping a path through the wreck.',
    liesInWait: false,
    check: {
      roll: 'Each traveller makes a Dexterity (Stealth) check',
      dc: 13,
      cost: '{damage} slashing damage, and a waterskin is slit.',
      hours: 2,
    },
  },
  {
    id: 'beggars-gold',
    name: 'Beggar’s Gold',
    glyph: 'coins-pile',
    tone: 'grim',
    habitats: OPEN_COUNTRY,
    budgets: ['low'],
    sign: 'A coin lies in your path, heads up.',
    sighting: 'More lie beyond it, leading to a bowl heaped with them, set out on a flat stone.',
    readAloud:
      'The bowl is brimming with silver, and nobody is guarding it. Every coin has been wrapped in a scrap of bandage and tied with somebody’s hair.',
    clue: 'Many people walked here leaning on sticks and on each other. They all walked away briskly.',
    doing:
      'A village has paid its fever into these 200 silver pieces, and whoever takes one takes a share. It begins within the hour. The villagers know what they have done, and are ashamed.',
    wayThrough:
      'Leave it, and it waits for the next comer, who may be a child. Boiling the coins in salt water for an hour kills the fever and leaves good money.',
    liesInWait: false,
    check: {
      roll: 'Each traveller who handles a coin makes a Constitution save',
      dc: 12,
      cost: '{damage} necrotic damage, and their next long rest removes no exhaustion.',
      hours: 0,
    },
  },
];
