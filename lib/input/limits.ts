/** Input past any of these is refused. `docs/limits.md` lists them. */
export const LIMITS = {
  nameLength: 60,
  lineLength: 300,
  textLength: 4_000,
  /** In one party, and in the whole campaign. */
  travellers: 20,
  roster: 60,
  /** Those that are out at once, and all that there have ever been. */
  parties: 8,
  volumes: 2_000,
  /** Posted at one time. */
  trips: 20,
  tripsATraveller: 3,
  animals: 60,
  /** For one party. Each may stand for up to `vesselsAlike` that travel together. */
  vessels: 12,
  vesselsAlike: 20,
  maps: 20,
  /** On one map. */
  entrances: 100,
  entrancesOnARoute: 20,
  mapSide: 200,
  shortestGeneratedSide: 8,
  routeHexes: 500,
  /** Before one party at a time: as many as stand side by side on the shared screen. */
  proposals: 4,
  /** Playings of the trip in a file. */
  forecastRuns: 200_000,
  /** Forecasts that wait their turn, on one server. */
  waitingForecasts: 24,
  forecastSeconds: 60,
  regions: 1_000,
  /** The settlements and features that a map file comes with. */
  places: 10_000,
  /** A map's key: its entries, the characters in one's text, its clues, and the hexes from which a landmark is seen. */
  keyEntries: 50_000,
  entryLength: 50_000,
  clues: 10,
  landmarkRange: 10,
  calendar: { months: 60, monthDays: 1_000, weekdays: 30, moons: 6, year: 1_000_000 },
  /** The furthest day for which a clock or a mover can be set. */
  lastDay: 1_000_000,
  clocks: 100,
  /** On one map. Each has a route through so many hexes that the GM chose, and a trail that lasts so many days. */
  movers: 200,
  moverStops: 20,
  trailDays: 30,
  daysPassing: 365,
  pins: 500,
  pinsAPhone: 100,
  /** The party's own record: in all, and from one phone. Names are counted for each map. */
  writings: 3_000,
  writingsAPhone: 400,
  writingLength: 2_000,
  leads: 500,
  leadsAPhone: 100,
  hexNames: 500,
  hexNamesAPhone: 100,
  /** Days in a game night's report, and in the tale of a journey. */
  taleDays: 200,
  /** Spells and purchases, after which only the GM can add more that day. */
  suppliesADay: 20,
  /** Steps that can be undone. The database's `commit_entry` keeps this many. */
  undoSteps: 500,
  /** Steps since the GM's last, by one player and by all of them, so that players cannot bury the GM's undo. */
  playerStepsRunning: 100,
  playersStepsRunning: 300,
  /** In one ruleset. `listed` is for any other list in it, such as a duty's effects. */
  ruleset: {
    periods: 12,
    paces: 8,
    terrains: 60,
    roles: 24,
    supplies: 20,
    afflictions: 20,
    checks: 12,
    vessels: 20,
    listed: 12,
    dice: 20,
    characters: 100_000,
  },
  rulesetFileKilobytes: 500,
  /** What play never passes, whatever a ruleset says: a store, the party's rate, the hours that it has still to lose, and the stops in a day for a ruleset's words. */
  stock: 10_000_000,
  milesAnHour: 1_000,
  hoursOwed: 100,
  rulingsADay: 60,
  /** The GM's own encounters and creatures, and the traits and actions of one creature. */
  prepared: 200,
  creatures: 200,
  creatureMoves: 30,
  tables: 200,
  tableRows: 1_000,
  /** The kinds of creature in one row, and how many there can be of one kind. */
  rowCreatures: 8,
  creatureCount: 1_000,
  /** In the rows of all of a campaign's tables. */
  tableCharacters: 10_000_000,
  /** A table, character or map file. */
  importMegabytes: 10,
  /** What a Worldographer file may unpack to. */
  unpackedMegabytes: 64,
  importLines: 100_000,
  shortestPassword: 8,
  longestPassword: 200,
  campaigns: 100,
  /** Connections to one table on one server: those without a seat, those of them from one address, and one device's. */
  onlookers: 100,
  onlookersAtAnAddress: 30,
  tabs: 8,
  /** Living characters that one phone can take for itself. The GM can hand it more. */
  seatsAPhone: 3,
  /** Bytes: a command from the GM, one from anyone else, and an exported campaign. */
  gmMessageBytes: 8_000_000,
  messageBytes: 32_000,
  campaignFileBytes: 150_000_000,
  unpackedCampaignBytes: 250_000_000,
  /** A campaign's records and journal. With its images and its saved undo history, it fits in a file. */
  campaignTextBytes: 50_000_000,
  /** When the undo history grows past this, it is cut back to as much as a file holds. */
  undoBytes: 40_000_000,
  /** As much of the undo history as goes into an export or a backup. */
  savedUndoBytes: 20_000_000,
  imageMegabytes: 40,
  /** Images that are not in use make way for a new one. */
  campaignImageMegabytes: 60,
  /** Pixels. */
  imageSide: 12_000,
} as const;

export const GLYPH_NAME = /^[a-z0-9-]{1,40}$/;
