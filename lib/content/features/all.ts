import type { FeatureEntry } from '@/lib/content/entries';
import { RUINS } from './ruins';

export const FEATURES: readonly FeatureEntry[] = [...RUINS];
