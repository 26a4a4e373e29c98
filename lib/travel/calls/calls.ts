import type { Edge } from '@/lib/dice/d20';
import { resultOf } from '../checks/rolls';
import { saveKey } from '../checks/saves';
import { calledSubject } from '../checks/throws';
import { encounterOf, note, whoIs, type Play } from '../play';
import type { Asked, Call } from '../records/call';
import type { Traveller } from '../records/traveller';
import { withParty } from '../travellers/travellers';
import type { Trek } from '../trek';
import { calledCheck } from './called-check';
import { creaturesInitiative, identityOf, orderOf } from './initiative';

/** The subjects of the dice that today's earlier calls used. */
export const diceUsed = ({ day }: Trek): string[] => day.pastCalls?.flat() ?? [];

export function answer(play: Play, { hardship, dc }: Call, asked: Asked): void {
  const key = hardship === null ? undefined : saveKey(asked.traveller, hardship, dc!);
  asked.result = resultOf(play, asked.check, asked.subject, key);
}

export function answerForTheRest(play: Play): void {
  const { call } = play.trek.day;
  for (const asked of call?.asked ?? []) answer(play, call!, asked);
}

/** Nobody waits for a traveller who rolls by itself. */
export function openCall(play: Play, fields: Omit<Call, 'number'>): void {
  const { day, travellers } = play.trek;
  const call = (day.call = { ...fields, number: day.pastCalls?.length ?? 0 });
  for (const asked of call.asked) if (travellers[asked.traveller]!.autoRoll) answer(play, call, asked);
}

export type Terms = Pick<Call, 'wanted' | 'dc' | 'group' | 'blind'> & { edge: Edge };

/** The GM calls for a roll. Any earlier call is put away first. */
export function callFor(play: Play, travellers: readonly Traveller[], { edge, ...terms }: Terms): void {
  const { trek } = play;
  const { wanted } = terms;
  putCallAway(trek);
  const used = diceUsed(trek);
  const asked = travellers.map((traveller) => {
    const check = calledCheck(trek, traveller, wanted);
    if (edge) check[`${edge}s`].push('The GM’s ruling');
    let occurrence = 0;
    while (used.includes(calledSubject(traveller.id, wanted, occurrence))) occurrence++;
    return { traveller: traveller.id, check, subject: calledSubject(traveller.id, wanted, occurrence), result: null };
  });

  const encounter = wanted === 'initiative' ? encounterOf(trek) : null;
  // Someone who joins the fight late takes a place among those who are already in it.
  const placed = encounter?.order?.filter(({ traveller }) => !travellers.some(({ id }) => id === traveller)) ?? [];
  openCall(play, { ...terms, hardship: null, asked, placed, encounter: encounter && identityOf(encounter) });
}

/** Keeps the call in step with its dice and with who is still there, and the encounter with its initiative. */
export function reckonCall(play: Play): void {
  const { trek } = play;
  const { day, travellers } = trek;
  const { call } = day;
  if (!call) return;
  call.asked = call.asked.filter(
    ({ traveller: id, result }) => travellers[id] && (result || withParty(travellers[id])),
  );
  for (const asked of call.asked) if (asked.result) answer(play, call, asked);

  const encounter = encounterOf(trek);
  const isCurrent = encounter !== null && identityOf(encounter) === call.encounter;
  if (call.asked.length === 0 || (call.encounter !== null && !isCurrent)) return putCallAway(trek);
  if (!isCurrent) return;
  call.placed = [...call.placed.filter(({ traveller }) => traveller), ...creaturesInitiative(play, encounter)];
  if (call.asked.some(({ result }) => result)) encounter.order = orderOf(trek, call);
}

/** Writes the call into the day's record, leaving out anyone who has not rolled. */
export function putCallAway(trek: Trek): void {
  const { day, travellers } = trek;
  const { call } = day;
  if (!call) return;
  const { wanted, dc, group, blind } = call;
  const rolled = call.asked.flatMap(({ result, ...asked }) => (result ? { ...asked, result } : []));
  delete day.call;
  day.pastCalls = [...(day.pastCalls ?? []), rolled.map(({ subject }) => subject)];
  // A save that the day wanted is recorded when the day comes to use it.
  if (call.hardship !== null || rolled.length === 0) return;

  const totals = rolled.map(({ traveller, check, result }) => {
    const who = whoIs(travellers[traveller]!);
    const purpose = 'Called by the GM';
    day.rolls.push({ ...check, ...result, yields: {}, traveller, who: who.name, purpose, blind, called: true });
    return { who, total: result.total };
  });
  if (wanted === 'initiative') note(trek, { type: 'initiative.rolled', blind, order: orderOf(trek, call) });
  else note(trek, { type: 'roll.called', wanted, dc, group, blind, totals });
}

/** A group succeeds if at least half of it does. */
export const groupSucceeds = (totals: readonly number[], dc: number): boolean =>
  2 * totals.filter((total) => total >= dc).length >= totals.length;
