import { FIRST } from './parties';

export const ENTRANCE_GLYPH = 'cave-entrance';

export const mapName = ({ name }: { name?: string | undefined }): string => name ?? 'Overland';

/** The commands that the GM may send with `onMap`, to work on a map that the party is not on. */
export const isMapWork = (type: string): boolean => /^(map|river|region|entrance|entry|key|pin|mover)\./.test(type);

/** The id of the map to whose regions a table is kept; null if it is kept to none. */
export const regionsMap = ({
  regions,
  map = FIRST,
}: {
  regions: readonly number[];
  map?: string | undefined;
}): string | null => (regions.length > 0 ? map : null);
