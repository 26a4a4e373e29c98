import { useMutation } from '@tanstack/react-query';
import { FileButton } from '@/components/import/file-button';
import { readChosenCreature } from '@/components/import/read-chosen';
import { Dialog } from '@/components/ui/dialog';
import { Fetched } from '@/components/ui/fetched';
import { Select, TextField } from '@/components/ui/field';
import { Fold } from '@/components/ui/fold';
import { Form } from '@/components/ui/form';
import { NumberField } from '@/components/ui/number-field';
import { Problem } from '@/components/ui/problem';
import { Resumed } from '@/components/ui/resumed';
import { SaveOrRemove } from '@/components/ui/save-or-remove';
import { useCommand } from '@/components/ui/use-command';
import { textOf, useDraft } from '@/lib/client/drafts';
import type { OwnCreature } from '@/lib/content/bestiary/own-creature';
import { LIMITS } from '@/lib/input/limits';
import { ABILITIES, ABILITY_IDS } from '@/lib/terms/characters';
import { CHALLENGES, FIGURE_BOUNDS, OWN_FACT_IDS, OWN_FACTS } from '@/lib/terms/own-creature';
import { MoveRows } from './move-rows';
import { useOwnCreatures } from './use-prepared';

const BLANK: OwnCreature = {
  name: '',
  size: 'medium',
  type: 'monstrosity',
  challenge: '1',
  ac: 10,
  hp: 10,
  hitDice: '',
  abilities: [10, 10, 10, 10, 10, 10],
  initiative: 0,
  stealth: 0,
  passivePerception: 10,
  facts: { speed: 'walk 30 ft' },
  moves: [],
};

const FIGURES = [
  ['ac', 'AC'],
  ['hp', 'Hit points'],
  ['initiative', 'Initiative'],
  ['stealth', 'Stealth'],
  ['passivePerception', 'Passive'],
] as const;

const within = ([min, max]: readonly [number, number]) => ({ min, max, step: 1 });

interface Props {
  id?: string;
  onClose: () => void;
}

function CreatureForm({ id, saved, onClose }: Props & { saved: OwnCreature }) {
  const draft = useDraft(`creature ${id ?? 'new'}`, saved);
  const { run, pending, refusal } = useCommand(onClose, draft);
  const reading = useMutation({ mutationFn: readChosenCreature, onSuccess: ({ creature }) => draft.change(creature) });
  const { abilities, facts, moves } = draft.value;

  return (
    <Form onSubmit={() => run({ type: 'creature.set', id, creature: draft.value })}>
      <Resumed draft={draft} />
      <FileButton className="self-start" disabled={reading.isPending} onFiles={([file]) => reading.mutate(file)}>
        Fill in from a Foundry actor
      </FileButton>
      <Problem>{reading.error?.message}</Problem>
      {reading.data?.problems.map((problem) => (
        <p key={problem} role="status" className="text-muted">
          {problem}
        </p>
      ))}
      <div className="grid grid-cols-3 gap-3 sm:grid-cols-6">
        <TextField
          label="Name of one"
          className="col-span-3"
          required
          maxLength={LIMITS.nameLength}
          {...textOf(draft, 'name')}
        />
        <TextField label="Size" maxLength={LIMITS.nameLength} {...textOf(draft, 'size')} />
        <TextField label="Type" className="col-span-2" maxLength={LIMITS.nameLength} {...textOf(draft, 'type')} />
        <Select label="Challenge" {...textOf(draft, 'challenge')}>
          {CHALLENGES.map((challenge) => (
            <option key={challenge}>{challenge}</option>
          ))}
        </Select>
        {FIGURES.map(([figure, label]) => (
          <NumberField
            key={figure}
            label={label}
            {...within(FIGURE_BOUNDS[figure])}
            value={draft.value[figure]}
            onChange={(value) => draft.change({ [figure]: value })}
          />
        ))}
        {ABILITY_IDS.map((ability, place) => (
          <NumberField
            key={ability}
            label={ABILITIES[ability]}
            {...within(FIGURE_BOUNDS.score)}
            value={abilities[place]!}
            onChange={(score) => draft.change({ abilities: abilities.with(place, score) })}
          />
        ))}
      </div>
      <Fold title="Speed, saves, senses and the rest">
        <div className="grid grid-cols-1 gap-3 sm:grid-cols-3">
          <TextField label="Hit dice" maxLength={LIMITS.nameLength} {...textOf(draft, 'hitDice')} />
          {OWN_FACT_IDS.map((fact) => (
            <TextField
              key={fact}
              label={OWN_FACTS[fact]}
              maxLength={LIMITS.lineLength}
              value={facts[fact] ?? ''}
              onChange={({ target }) => draft.change({ facts: { ...facts, [fact]: target.value } })}
            />
          ))}
        </div>
      </Fold>
      <MoveRows moves={moves} onChange={(moves) => draft.change({ moves })} />
      <Problem>{refusal}</Problem>
      <SaveOrRemove
        what="creature"
        pending={pending}
        onRemove={id ? () => run({ type: 'creature.remove', id }) : undefined}
      />
    </Form>
  );
}

export function CreatureDialog({ id, onClose }: Props) {
  const query = useOwnCreatures();
  return (
    <Dialog title={id ? 'Your creature' : 'Add a creature'} onClose={onClose} wide>
      <Fetched query={query}>
        {(creatures) => {
          const saved = id ? creatures[id] : BLANK;
          return saved ? <CreatureForm {...{ id, saved, onClose }} /> : <p>It has been removed.</p>;
        }}
      </Fetched>
    </Dialog>
  );
}
