import { read } from '@/lib/atlas/chunks';
import type { Campaign, Traveller } from '@/lib/campaign/records';
import type { Hex } from '@/lib/hex/hex';
import type { Ground } from './ground';
import { stopDay, type Play } from './play';
import { isExplored } from './position';
import { dcsOn } from './rate';
import { onDuty } from './roles';
import { logRoll, rollCheck } from './rolls';
import { MAPPED_BONUS } from './tables/expedition';
import { checkSubject, isTyped, throwOf } from './throws';
import { rangerOf } from './travellers';

export function needsNavigation(campaign: Campaign, hex: Hex, ground: Ground): boolean {
  if (ground.way !== 'trackless' && campaign.settings.roadsNeedNoNavigation) return false;
  return !isExplored(campaign, hex) && read(campaign.chunks, 'trail', hex) === 0 && !rangerOf(campaign, ground.terrain);
}

/** A later check waits only for someone who is there to roll it: on a phone, or with real dice. */
function waitsFor({ campaign, unattended }: Play, navigator: Traveller): boolean {
  const { settings, seats, rolls, day } = campaign;
  if (unattended || settings.autoNavigation || settings.blindNavigation) return false;
  if (navigator.autoRoll || navigator.autoNavigate) return false;
  if (isTyped(throwOf(campaign, checkSubject(navigator.id, day.navigations)))) return false;
  return Boolean(seats[navigator.id]?.holder) || rolls[navigator.id]?.typed === true;
}

export interface Navigated {
  navigator: Traveller | null;
  /** The total less the DC; null with no Navigator. */
  margin: number | null;
  /** For the GM: "18 against DC 14". */
  working: string;
}

/** Holds the Navigator's roll against a hex. Null means that the day has stopped to ask for the roll. */
export function navigate(play: Play, hex: Hex, ground: Ground): Navigated | null {
  const { campaign } = play;
  const [navigator] = onDuty(campaign, 'navigator');
  if (!navigator) return { navigator: null, margin: null, working: 'No Navigator' };

  let made = campaign.rolls[navigator.id];
  if (made?.role !== 'navigator' || made.occurrence !== campaign.day.navigations) {
    const waiting = waitsFor(play, navigator);
    if (play.unread) delete campaign.rolls[navigator.id];
    else logRoll(campaign, navigator);
    if (waiting) {
      stopDay(campaign, { kind: 'navigation', traveller: navigator.id });
      return null;
    }
    made = rollCheck(play, navigator);
  }
  campaign.party.bearings = false;
  const mapped = read(campaign.chunks, 'mapped', hex) > 0 ? MAPPED_BONUS : 0;
  const dc = dcsOn(campaign, ground).navigationDc;
  return {
    navigator,
    margin: made.total + mapped - dc,
    working: `${made.total}${mapped ? ` + ${mapped} mapped` : ''} against DC ${dc}`,
  };
}
