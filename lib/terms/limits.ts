/** Input past any of these is refused. `docs/hosting.md` lists them. */
export const LIMITS = {
  nameLength: 60,
  lineLength: 300,
  textLength: 4_000,
  travellers: 20,
  animals: 60,
  mapSide: 200,
  routeHexes: 500,
  regions: 1_000,
  places: 10_000,
  pins: 500,
  tables: 200,
  tableRows: 1_000,
} as const;
