import { kindOf } from '@/lib/campaign/changes';
import { refuse } from '@/lib/input/refusals';

/** What a GM calls each part of a campaign file, and the kinds of record that it holds. */
const PARTS = {
  'room and seats': ['room', 'seats'],
  'rules and settings': ['settings', 'ruleset', 'nextRuleset', 'spareRulesets'],
  map: ['maps', 'openMap', 'chunks', 'regions', 'surveys'],
  key: ['key', 'finds', 'notes'],
  pins: ['pins'],
  'leads, names and journal notes': ['leads', 'hexNames', 'writings'],
  'calendar, clocks and movers': ['calendar', 'clocks', 'movers'],
  images: ['images'],
  party: ['parties', 'spotlight', 'volumes', 'trips'],
  characters: ['travellers'],
  animals: ['animals'],
  'current day': ['days', 'rolls', 'throws'],
  journal: ['journal', 'yesterdays', 'met'],
  'random tables': ['tables', 'tableUses'],
  'prepared encounters': ['prepared', 'creatures'],
  'undo history': ['history', 'entries'],
};

/** Refuses a campaign file. `where` is a record's key, or one of the file's lists. */
export function damaged(where: string, fault = 'Something there cannot be read'): never {
  const [part = 'contents'] = Object.entries(PARTS).find(([, kinds]) => kinds.includes(kindOf(where))) ?? [];
  refuse('malformed', `That campaign file is damaged in its ${part}. ${fault}. Nothing was changed.`);
}
