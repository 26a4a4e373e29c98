import type { NameStock } from './namer';

export const REGION_NAMES = {
  sea: {
    words:
      'Pewter Widowing Restless Glass Mourning Whispering Amber Drowning Sleepless Opal Fretful Wandering Leaden Starless',
    forms: ['The * Sea', 'The * Gulf', 'The * Deep', 'The * Main'],
  },
  shore: {
    words:
      'Wrack Cockle Tern Shingle Driftwood Siren Samphire Limpet Smuggler’s Wrecker’s Seal Spindrift Oyster Castaway',
    forms: ['* Strand', '* Sands', 'The * Coast', '* Shore', '* Reach'],
  },
  grass: {
    words:
      'Lark Hare Clover Drover’s Bustard Barley Thistle Kestrel Poppy Yarrow Piper’s Harrier Sorrel Bridle Teasel Tinker’s Vetch Campion Plover Herald’s',
    forms: ['* Vale', 'The * Leas', '* Meads', 'The * Levels', '* Plain', 'The * Fields', '* Sweep'],
  },
  forest: {
    words:
      'Owl Hart Briar Rowan Yew Badger Hush Thorn Elder Boar Moth Tangle Hazel Wolf Lantern Holly Gloam Antler Rook Ember',
    forms: ['*wood', '* Forest', 'The * Weald', '*holt', '* Chase', '*shade', '* Wood'],
  },
  jungle: {
    words:
      'Fever Orchid Jade Parrot Strangler Viper Emerald Howler Panther Steaming Firefly Python Indigo Monsoon Mantis Cinnabar',
    forms: ['The * Tangle', '* Jungle', 'The * Wilds', 'The * Canopy', '* Deeps', 'The * Maze'],
  },
  hills: {
    words:
      'Chalk Flint Copper Ram Crook Fox Cairn Gallows Tin Hob Beacon Knuckle Adder Slate Buzzard Ochre Cobble Warren Saddle Kettle',
    forms: ['The * Hills', '* Downs', '* Fells', 'The *backs', '* Tors', 'The * Knolls', '* Edge'],
  },
  mountains: {
    words:
      'Storm Iron Cloud Thunder Raven Anvil Eagle Giant Wyrm Star Dread Granite Ghost Hammer Sky Dagger Echo Titan',
    forms: ['The *horns', 'The * Peaks', 'The *spires', 'The * Teeth', 'The *wall', '* Heights', 'The *crowns'],
  },
  swamp: {
    words: 'Eel Heron Leech Bittern Sedge Wisp Toad Ague Midge Rush Newt Hag Murk Candle Otter Lily',
    forms: ['* Fen', '*mire', '* Marsh', 'The * Sloughs', '*water', '* Bog'],
  },
  moor: {
    words:
      'Curlew Gorse Bleak Grouse Hangman’s Bracken Pedlar’s Lonely Heather Harrow Beggar’s Whin Keening Merlin Peat Orphan’s',
    forms: ['* Moor', '* Heath', '* Moss', '* Common', '* Rigg'],
  },
  desert: {
    words:
      'Brass Singing Scorpion Saffron Mirage Jackal Thirsting Gilded Sunstruck Vulture Shifting Pilgrim’s Furnace Locust Ivory Burning',
    forms: ['The * Sands', 'The * Dunes', 'The * Desert', 'The * Erg', 'The * Expanse'],
  },
  waste: {
    words: 'Ash Cinder Bone Salt Rust Blister Sorrow Slag Carrion Dust Shard Brimstone Famine Exile’s',
    forms: ['The * Waste', 'The * Barrens', '* Flats', 'The * Scar', 'The * Pans'],
  },
  tundra: {
    words: 'Rime Glimmer White Elk Winter Ptarmigan Ermine Sleet Mammoth Lichen Aurora Hunger Frost Silent Pale Bitter',
    forms: ['The * Barrens', 'The * Reach', 'The * March', 'The * Steppe', 'The * Drifts', 'The * Wold'],
  },
} satisfies Record<string, NameStock>;
