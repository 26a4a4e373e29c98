/** The colour tokens, shared by the stylesheets and the canvases. */
export const PALETTE = {
  table: '#13110f',
  panel: '#1b1814',
  raised: '#28231d',
  line: '#3a342b',
  edge: '#7d7261',
  text: '#f3ead7',
  muted: '#b7ab94',
  ember: '#f2814f',
  'on-ember': '#1b1008',
  paper: '#efe0b9',
  ink: '#2c2013',
  'ink-muted': '#655134',
  'ember-ink': '#a8321a',
  live: '#9cc48a',
} as const;
