import type { LandId } from '@/lib/rules/tables/terrain';

export const FIELDS: readonly LandId[] = ['plains', 'farmland', 'prairie'];
export const WOODS: readonly LandId[] = ['light-forest', 'medium-forest', 'deep-forest'];
export const HILLS: readonly LandId[] = ['hills', 'rugged-hills', 'barren-hills'];
export const PEAKS: readonly LandId[] = ['mountains', 'high-mountains'];
export const WASTES: readonly LandId[] = ['desert', 'wasteland', 'desolation'];
