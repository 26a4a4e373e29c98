export const PORTRAITS = [
  'woman-elf-face',
  'pointy-hat',
  'dwarf-face',
  'hood',
  'visored-helm',
  'barbarian',
  'wizard-face',
  'cowled',
  'orc-head',
  'monk-face',
  'viking-head',
  'dragon-head',
] as const;

export const PORTRAIT_COLOURS = [
  '#b9c47e',
  '#a2c5bf',
  '#e5c27f',
  '#cfb0ba',
  '#c6bfb5',
  '#a9b8d6',
  '#dba98c',
  '#c3b1dc',
  '#9cc9a4',
  '#e0d6a0',
] as const;
