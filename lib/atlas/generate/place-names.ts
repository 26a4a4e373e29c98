import type { NameStock } from './namer';

interface PlaceStock extends NameStock {
  glyph: string;
}

export const SETTLEMENT_NAMES = {
  village: {
    glyph: 'village',
    words: 'Ash Bram Cold Dun Ember Fallow Hollin Kirk Marl Nettle Oaken Pen Quern Stan Tansy Wether Withy Amble',
    forms: ['*by', '*wick', '*stead', '*thorpe', '*ley', '* Cross', '*combe', '* Market'],
  },
  crossing: {
    glyph: 'village',
    words: 'Swan Pike Ox Mill Willow Stony Monk Tarry Crane Osier Long Aller Dipper Tolling Cress Maiden',
    forms: ['*ford', '*bridge', '* Ferry', '* Weir', '*wade', '* Lock', '*bank'],
  },
  port: {
    glyph: 'anchor',
    words: 'Herring Brine Keel Fair Cable Skerry Capstan Whale Pearl Ebb Coble Conger Gale Mussel',
    forms: ['*haven', '* Quay', 'Port *', '* Landing', '*hythe', '* Harbour'],
  },
  light: {
    glyph: 'lighthouse',
    words: 'Gannet Vigil Petrel Mercy Fulmar Farewell Puffin Skua Lastwatch Cormorant',
    forms: ['* Light', '* Point', '* Head', '* Ness'],
  },
  stronghold: {
    glyph: 'castle',
    words: 'Corbie Heron Dray Harl Falcon Brack Warden Red Grim Talon Oath Boden Garrow Lorn',
    forms: ['* Keep', '*hold', 'Castle *', '*gard', '*gate', 'Fort *'],
  },
} satisfies Record<string, PlaceStock>;

export const SIGHTS: readonly PlaceStock[] = [
  {
    glyph: 'stone-tower',
    words: 'Orrin Maudry Issek Calder Yselde Peverel Korvane Ombrel',
    forms: ['*’s Tower', '*’s Folly', 'Spire of *'],
  },
  {
    glyph: 'dolmen',
    words: 'Seven Five Twelve Weeping Hooded Leaning Grey Whistling',
    forms: ['The * Dancers', 'The * Judges', 'The * Brides'],
  },
  {
    glyph: 'ancient-ruins',
    words: 'Ammarant Hesper Ulmoth Sarn Tyrrow Ennis Caradune Ivrin',
    forms: ['Old *', 'Fallen *', 'Ruins of *'],
  },
  {
    glyph: 'cave-entrance',
    words: 'Miser’s Ogre’s Hermit’s Breathing Bottomless Robber’s Sybil’s Crooked',
    forms: ['* Cave', '* Hole', 'The * Door'],
  },
  {
    glyph: 'obelisk',
    words: 'Oathbreaker’s Regent’s Stargazer’s Nameless Tyrant’s Mason’s Envoy’s Sunless',
    forms: ['The * Needle', 'The * Pillar', '* Stone'],
  },
  {
    glyph: 'tombstone',
    words: 'Aldith Bran Hroth Merrow Osk Gudrin Tamsin Wulfa',
    forms: ['*’s Rest', 'Tomb of *', '*’s Howe'],
  },
];
