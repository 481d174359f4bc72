import { CircleAlert, CircleCheck, Info } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import type { Attachment, Edit, Row, StatementSummary } from '../../contract/attachment.ts';
import { verdictOn } from '../attachments/verdict.ts';
import { ask } from '../bridge/ask.ts';
import { useAction } from '../bridge/use-action.ts';
import { useLoaded } from '../bridge/use-loaded.ts';
import { Problem } from '../ui/problem.tsx';
import { Balances } from './balances.tsx';
import { Original } from './original.tsx';
import { RowForm } from './row-form.tsx';
import { RowsTable } from './rows-table.tsx';

const ICONS = { good: <CircleCheck />, bad: <CircleAlert />, warn: <CircleAlert />, quiet: <Info /> };
const NO_ROWS: Row[] = [];

function Verdict({ summary, children }: { summary: StatementSummary; children: ReactNode }) {
  const { tone, full } = verdictOn(summary);
  return (
    <div className={`verdict ${tone}`}>
      {ICONS[tone]}
      <output className="grow">{full}</output>
      {children}
    </div>
  );
}

interface Props {
  conversation: string;
  attachment: Attachment;
  statement: number;
  summary: StatementSummary;
}

export function StatementView({ conversation, attachment, statement, summary }: Props) {
  const { id } = attachment;
  const target = { conversation, attachment: id, statement };
  const loadRows = useCallback(
    () => ask('rows', { conversation, attachment: id, statement }),
    [conversation, id, statement],
  );
  const { value: rows = NO_ROWS, problem: unread } = useLoaded(loadRows, summary);
  const broken = summary.mismatch?.row ?? undefined;
  const [selected, select] = useState(broken);
  const [adding, setAdding] = useState(false);
  const { run, busy, problem } = useAction();

  const row = selected === undefined ? undefined : rows[selected];
  const edit = (edit: Edit, then?: () => void) =>
    run(() => ask('edit', { ...target, edit }).then(() => then?.()));
  const show = (index?: number) => {
    setAdding(false);
    select(index);
  };
  const addAt = selected === undefined ? rows.length : selected + 1;

  return (
    <>
      <section className="statement" aria-label="Statement as read">
        <Balances summary={summary} onEdit={edit} />
        <Verdict summary={summary}>
          {broken !== undefined && broken !== selected && (
            <button className="button" onClick={() => show(broken)}>
              Show it
            </button>
          )}
          {summary.needsConfirming && (
            <button className="button" onClick={() => run(() => ask('confirm', target))}>
              Confirm rows
            </button>
          )}
        </Verdict>
        <RowsTable rows={rows} summary={summary} selected={selected} onSelect={show} />
        <div className="row-tools">
          <Problem text={problem ?? unread} />
          {adding && (
            <RowForm
              title={`New row ${addAt + 1}`}
              initial={{ date: row?.date ?? summary.periodEnd ?? '', description: '' }}
              decimals={summary.decimals}
              busy={busy}
              onSave={(fields) => edit({ kind: 'add-row', index: addAt, ...fields }, () => show(addAt))}
            />
          )}
          {!adding && row && selected !== undefined && (
            <RowForm
              key={[selected, row.date, row.amount, row.description].join()}
              title={`Row ${selected + 1}`}
              initial={row}
              decimals={summary.decimals}
              busy={busy}
              onSave={(fields) => edit({ kind: 'set-row', index: selected, ...fields })}
            />
          )}
          <div className="row">
            <button className="button" aria-pressed={adding} onClick={() => setAdding(!adding)}>
              Add a row
            </button>
            <button
              className="button"
              disabled={!row || adding || busy}
              onClick={() => selected !== undefined && edit({ kind: 'remove-row', index: selected }, show)}
            >
              Remove row
            </button>
            <small className="grow clip">{!row && !adding && 'Click a row to find or correct it.'}</small>
            <button className="button" onClick={() => edit({ kind: 'flip-signs' })}>
              Flip all signs
            </button>
          </div>
        </div>
      </section>
      <Original conversation={conversation} attachment={attachment} row={row} />
    </>
  );
}
