import { Fragment, useEffect, useRef, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Form } from '@/components/ui/form';
import { NumberCell } from '@/components/ui/number-field';
import { Problem } from '@/components/ui/problem';
import { useCommand } from '@/components/ui/use-command';
import { useDraft } from '@/lib/client/drafts';
import type { Command } from '@/lib/commands/all';

type Figures<Row extends string, Column extends string> = Record<Row, Record<Column, number>>;

interface Props<Row extends string, Column extends string> {
  /** The heading over the rows' names. */
  corner: string;
  rows: readonly { id: Row; name: string; mark?: ReactNode }[];
  columns: Record<Column, string>;
  standard: Figures<Row, Column>;
  saved: Figures<Row, Column>;
  commandFor: (figures: Figures<Row, Column>) => Command;
}

/** A table of figures that is saved whole. Whatever is refused stays as typed, with the cause under its row. */
export function FiguresEditor<Row extends string, Column extends string>(props: Props<Row, Column>) {
  const { corner, rows, columns, standard, saved, commandFor } = props;
  const draft = useDraft(`figures ${Object.keys(columns)}`, saved);
  const { run, pending, refusal, field, dismiss } = useCommand(undefined, draft);
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    const faulty = form.current!.querySelector<HTMLElement>('[aria-invalid=true]');
    faulty?.focus();
    faulty?.scrollIntoView({ block: 'center' });
  }, [refusal]);

  const figures = draft.value;
  const columnIds = Object.keys(columns) as Column[];
  const fault = refusal && `Not saved. ${refusal}`;
  const [, faultyRow, faultyColumn] = field;
  const isStandard = rows.every(({ id }) => columnIds.every((column) => saved[id][column] === standard[id][column]));

  return (
    <Form ref={form} noValidate onSubmit={() => run(commandFor(figures))}>
      {/* On a phone each row becomes its name over its figures, and each figure carries its own heading. */}
      <table className="w-full text-left">
        <thead className="sticky top-0 z-1 bg-table text-sm text-muted max-sm:hidden">
          <tr>
            {[corner, ...Object.values<string>(columns)].map((heading) => (
              <th key={heading} scope="col" className="p-1 align-bottom font-semibold not-first:w-28">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ id, name, mark }) => (
            <Fragment key={id}>
              <tr className="grid-cols-3 border-line max-sm:grid max-sm:border-t max-sm:py-1.5">
                <th scope="row" className="col-span-full p-1 font-semibold">
                  <span className="flex items-center gap-2">
                    {mark} {name}
                  </span>
                </th>
                {columnIds.map((column) => (
                  <td key={column} className="p-1 align-top">
                    <span aria-hidden className="block text-sm whitespace-nowrap text-muted sm:hidden">
                      {columns[column]}
                    </span>
                    <NumberCell
                      aria-label={`${name}: ${columns[column]}`}
                      aria-invalid={id === faultyRow && column === faultyColumn}
                      value={figures[id][column]}
                      onChange={(value) =>
                        draft.change({ ...draft.changes, [id]: { ...figures[id], [column]: value } })
                      }
                    />
                    {saved[id][column] !== standard[id][column] && (
                      <span className="text-sm text-muted">standard {standard[id][column]}</span>
                    )}
                  </td>
                ))}
              </tr>
              {id === faultyRow && (
                <tr>
                  <td colSpan={columnIds.length + 1} className="p-1">
                    <Problem className="sm:justify-end">{fault}</Problem>
                  </td>
                </tr>
              )}
            </Fragment>
          ))}
        </tbody>
      </table>
      {draft.changed ? (
        <div className="rise sticky bottom-3 flex flex-wrap items-center justify-end gap-2 rounded-xl border border-line bg-raised p-2 pl-4">
          <div className="flex-1 basis-48 max-sm:basis-full">
            {fault && !faultyRow ? <Problem>{fault}</Problem> : 'These figures are not saved yet.'}
          </div>
          <Button
            onClick={() => {
              draft.discard();
              dismiss();
            }}
          >
            Discard
          </Button>
          <Button type="submit" look="primary" disabled={pending}>
            Save
          </Button>
        </div>
      ) : (
        !isStandard && (
          <Button className="self-end" onClick={() => run(commandFor(standard))}>
            Use the standard figures
          </Button>
        )
      )}
    </Form>
  );
}
