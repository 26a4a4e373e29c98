export const SAMPLE_PREPARED = {
  name: 'The Drowned Ferry',
  glyph: 'semi-closed-eye',
  clue: 'Wet prints lead up from the water, and none lead back.',
  sign: 'A bell rings once.',
  sighting: 'A flat boat lies in the reeds, with shapes aboard.',
  readAloud: 'The ferry’s crew stand at their poles, streaming with weed.',
  doing: 'Waiting for a fare.',
  wants: 'To finish the crossing.',
  wayThrough: 'Pay them a copper each.',
  mood: 'threat',
  creatures: [{ name: 'Zombies', count: 3 }],
  stealthy: false,
  picture: null,
};

export const SAMPLE_CREATURE = {
  name: 'Mire wight',
  size: 'medium',
  type: 'undead',
  challenge: '3',
  ac: 14,
  hp: 45,
  hitDice: '6d8+18',
  abilities: [15, 14, 16, 10, 13, 15],
  initiative: 2,
  stealth: 4,
  passivePerception: 13,
  facts: { speed: 'swim 30 ft', senses: 'darkvision 60 ft' },
  moves: [
    { kind: 'trait', name: 'Sodden', text: 'Fire does not catch on it.' },
    { kind: 'action', name: 'Boathook', text: '+4 to hit, 10 ft, 7 (1d10+2) piercing.' },
  ],
};
