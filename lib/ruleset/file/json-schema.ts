import * as z from 'zod';
import { Modifier, Save } from '../schema/basics';
import { Effect, Outcome } from '../schema/effects';
import { Chance, EncounterCheck } from '../schema/encounters';
import { Pace, TerrainRule } from '../schema/movement';
import { Duty, Role } from '../schema/roles';
import { Period, Ruleset } from '../schema/ruleset';
import { Affliction, DailyChange, SupplyRule } from '../schema/survival';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

const PARTS: [z.ZodType, string, string][] = [
  [Period, 'period', 'A part of the day.'],
  [Pace, 'pace', 'A pace that the party can choose.'],
  [TerrainRule, 'terrain', 'The figures of one kind of country.'],
  [Role, 'role', 'A job that a traveller can take.'],
  [Duty, 'duty', 'What a role does on one kind of day.'],
  [Outcome, 'outcome', 'Something that happens to a traveller or to the party.'],
  [Effect, 'effect', 'Any outcome, or one of the things that only a duty can do.'],
  [SupplyRule, 'supply', 'Something that is used or gained day by day.'],
  [DailyChange, 'change', 'One thing that happens to a supply each day.'],
  [Affliction, 'affliction', 'An illness, a poison or a curse.'],
  [EncounterCheck, 'check', 'A roll that may bring an encounter.'],
  [Chance, 'chance', 'How often an encounter check brings something.'],
  [Modifier, 'modifier', 'A bonus, a penalty or an edge. It is on every check unless it says otherwise.'],
  [Save, 'save', 'A saving throw.'],
];

/** Names the parts that the published schema defines once and refers to, and leaves every description as it is. */
class Names extends z.core.$ZodRegistry<z.core.GlobalMeta> {
  override get(schema: z.core.$ZodType) {
    const [, id, description] = PARTS.find(([part]) => part === schema) ?? [];
    return id ? { id, description: description! } : z.globalRegistry.get(schema);
  }
}

/** What an editor needs in order to check and complete a ruleset file. */
export function rulesetJsonSchema(): JsonSchema {
  const { $schema, ...schema } = z.toJSONSchema(Ruleset, {
    target: 'draft-7',
    io: 'input',
    metadata: new Names(),
    override({ jsonSchema }) {
      // YAML reads 2014, and dice that are a plain 2, as numbers. Both are taken.
      if (jsonSchema.examples?.includes('1d6')) Object.assign(jsonSchema, { type: ['string', 'integer'] });
      if (jsonSchema.enum?.includes('2014')) {
        jsonSchema.enum = [...jsonSchema.enum, ...jsonSchema.enum.map(Number)];
        delete jsonSchema.type;
      }
    },
  });
  return { $schema, title: 'Hexmarch ruleset', ...schema } as JsonSchema;
}
