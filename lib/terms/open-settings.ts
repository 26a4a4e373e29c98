/** How a new campaign starts, in the settings that players may know. The standard Rules page is read with these. */
export const OPEN_DEFAULTS = {
  edition: '2014',
  season: 'spring',
  weather: true,
  sight: 1,
  blindNavigation: false,
  autoNavigation: false,
} as const;
