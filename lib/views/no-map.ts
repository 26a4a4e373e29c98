import { hexAt } from '@/lib/hex/hex';
import type { Jottings } from '@/lib/protocol/party-record';
import type { TableView } from '@/lib/protocol/views';

// With "No map for players", nothing that would place a hex goes to a phone or a shared screen.

const NOWHERE = hexAt(0, 0);
const BLANK = {
  frame: { orientation: 'pointy', offset: 'odd', left: 0, top: 0, columns: 1, rows: 1 },
  backdrop: null,
  chart: {},
  labels: {},
  places: {},
  numbers: null,
  pins: {},
  party: { hex: NOWHERE, from: null, progress: 0, footsteps: [], route: [], destination: null },
} satisfies Partial<TableView>;

function withoutMap({ maps: _, time: { sightings: __, ...time }, ...table }: TableView): TableView {
  const { vessels, proposals, parties } = table;
  return {
    ...table,
    ...BLANK,
    time,
    vessels: vessels.map((vessel) => ({ ...vessel, hex: null })),
    ...(proposals && { proposals: proposals.map((proposal) => ({ ...proposal, route: [] })) }),
    ...(parties && {
      parties: {
        ...parties,
        trips: parties.trips.map((trip) => ({ ...trip, route: [] })),
      },
    }),
  };
}

const blanked = new WeakMap<TableView, TableView>();

/** The table as phones and the shared screen are sent it. They all get one object, so its edits are found once. */
export const forPlayers = (table: TableView): TableView =>
  table.sights ? blanked.getOrInsertComputed(table, withoutMap) : table;

export const jottingsWithoutMap = ({ leads }: Jottings): Jottings => ({
  leads: leads.map((lead) => ({ ...lead, hex: null, elsewhere: false })),
  names: [],
});
