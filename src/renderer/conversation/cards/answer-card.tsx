import './cards.css';
import { Info } from 'lucide-react';
import type { AnswerView } from '../../../contract/answer-view.ts';
import type { CallEntry } from '../../../contract/events.ts';
import { goBeside } from '../../shell/navigation.ts';
import { choose } from '../actions.ts';
import { useThread } from '../threads.ts';
import { type Acts, CardTable, CellText } from './card-table.tsx';
import { waitingCard } from './cards.ts';
import { PartMenu } from './part-menu.tsx';
import { tablesIn } from './result-tables.ts';

interface Props {
  call: CallEntry;
  card: AnswerView;
  space: string;
  /** It is of the conversation's last turn. */
  latest: boolean;
}

/** The books' own answer: what was understood, the sentence and its table. A change or a draft also has its Save. */
export function AnswerCard({ call, card, space, latest }: Props) {
  const { parts, figure, says, table, notes, pages = [], save } = card;
  const busy = useThread(call.conversation, ({ activity }) => activity !== undefined);
  const waits = useThread(
    call.conversation,
    ({ entries }) => save !== undefined && waitingCard(entries)?.id === call.id,
  );
  const acts: Acts = {
    busy,
    choose: (choice) => choose(call, choice),
    open: ({ page, filter }) => goBeside({ kind: 'books', space, view: page, filter }),
  };
  const label = parts.map(({ text }) => text).join(' · ');
  const choices = latest ? (call.choices ?? []) : [];
  return (
    <section className={`answer-card ${parts.length > 0 ? 'card' : 'bare'}`} aria-label={label || 'Reply'}>
      {parts.length > 0 && (
        <header>
          {parts.map((part, at) => (
            <PartMenu key={at} part={part} acts={acts} />
          ))}
        </header>
      )}
      {figure && (
        <p className="headline">
          <CellText cell={figure} acts={acts} />
        </p>
      )}
      <p className="says">{says}</p>
      {table && <CardTable table={table} label={label} acts={acts} />}
      {notes.map((note) => (
        <p key={note} className="caveat">
          <Info aria-hidden />
          {note}
        </p>
      ))}
      {choices.length + pages.length > 0 && (
        <div className="ways">
          {choices.map((choice, at) => (
            <button
              key={at}
              className={`button ${parts.length > 0 ? 'small' : ''}`}
              disabled={busy}
              onClick={() => acts.choose(choice)}
            >
              {choice.title}
            </button>
          ))}
          {pages.map((link) => (
            <button key={link.title} className="to-page" onClick={() => acts.open(link)}>
              {link.title}
            </button>
          ))}
        </div>
      )}
      {save && waits && (
        <footer className="row">
          <p className="grow quiet">{save.until}</p>
          <button
            className="button primary"
            disabled={busy}
            aria-keyshortcuts={latest ? 'Enter' : undefined}
            onClick={() => acts.choose(save)}
          >
            {save.title}
            {latest && <kbd aria-hidden>↩</kbd>}
          </button>
        </footer>
      )}
    </section>
  );
}

/** For a read that nobody has put into words. */
export function ResultTables({ result }: { result: string }) {
  const tables = tablesIn(result);
  return tables.map(({ title, ...table }) => (
    <section key={title} className="answer-card card" aria-label={title}>
      {tables.length > 1 && <h3>{title}</h3>}
      <CardTable table={table} label={title} />
    </section>
  ));
}
