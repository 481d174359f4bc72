import '../books/books.css';
import '../books/records.css';
import './board.css';
import { Plus, Users } from 'lucide-react';
import { useState } from 'react';
import type { ClientLine } from '../../contract/practice.ts';
import { DropZone } from '../attachments/drop-zone.tsx';
import { matching } from '../books/matching.ts';
import { DoctorOffer } from '../doctor/doctor-offer.tsx';
import { OpenArchive } from '../exports/open-archive.tsx';
import { count } from '../format/words.ts';
import { AddButtons } from '../intake/add-buttons.tsx';
import { importFiles, useIntake } from '../intake/intake.ts';
import { Tray } from '../intake/tray.tsx';
import { useStatus } from '../models/status.ts';
import { UnreadableSetting } from '../settings/unreadable-setting.tsx';
import { BesideButton } from '../shell/beside-button.tsx';
import { openDialog } from '../shell/navigation.ts';
import { TitleBar } from '../shell/title-bar.tsx';
import { PracticeOffer } from '../start/practice.tsx';
import { Empty } from '../ui/empty.tsx';
import { Problem } from '../ui/problem.tsx';
import { ClientRow } from './client-row.tsx';
import { useClients } from './clients.ts';
import { EditClient } from './edit-client.tsx';
import { hasWork } from './steps.ts';

const LISTS = {
  All: ({ archived }: ClientLine) => !archived,
  'With work': hasWork,
  Archived: ({ archived }: ClientLine) => archived,
};
type List = keyof typeof LISTS;

const AddClient = ({ look = '' }) => (
  <button className={`button ${look}`} onClick={() => openDialog('add-client')}>
    <Plus /> Add a client…
  </button>
);

function NoClients() {
  const status = useStatus(({ value }) => value);
  return (
    <section className="no-clients">
      <Empty
        icon={Users}
        title="Add your first client"
        about="Each client has books of their own, kept on this computer. This page shows where they all stand."
      >
        <AddClient look="primary" />
        <OpenArchive />
      </Empty>
      {status && <PracticeOffer status={status} />}
      <DoctorOffer />
    </section>
  );
}

function Clients({ lines }: { lines: ClientLine[] }) {
  const [list, setList] = useState<List>('All');
  const [typed, setTyped] = useState('');
  const [edited, edit] = useState<string>();
  const listed = lines.filter(LISTS[list]);
  const names = listed.map(({ space }) => space);
  const fitting = new Set(typed ? matching(typed, names) : names);
  return (
    <section className="board" aria-label="Clients">
      <div className="row">
        <div className="segments">
          {(Object.keys(LISTS) as List[]).map((name) => (
            <button key={name} className="button" aria-pressed={name === list} onClick={() => setList(name)}>
              {name}
            </button>
          ))}
        </div>
        <input
          type="search"
          aria-label="Filter clients"
          placeholder="Filter"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <AddClient />
      </div>
      <table className="table">
        <thead>
          <tr>
            <th>Client</th>
            <th className="figure">
              <span className="roomy">Statements </span>due
            </th>
            <th className="figure">
              <span className="roomy">Rows to </span>review
            </th>
            <th className="figure short">Doubts</th>
            <th className="figure">Questions</th>
            <th className="next">Next step</th>
            <th className="edit">
              <span className="spoken">Edit</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {listed.map(
            (line) => fitting.has(line.space) && <ClientRow key={line.space} line={line} onEdit={edit} />,
          )}
        </tbody>
      </table>
      {fitting.size === 0 && <p className="quiet">No client is in this list.</p>}
      <div className="row">
        <small className="grow">
          Drop files or a folder here, and each goes to the client who has its account.
        </small>
        <OpenArchive />
      </div>
      {edited && <EditClient space={edited} onClose={() => edit(undefined)} />}
    </section>
  );
}

export function BoardPage() {
  const { value: lines, problem } = useClients();
  const intake = useIntake();
  const status = useStatus(({ value }) => value);
  const active = lines?.filter(LISTS.All) ?? [];
  const working = active.filter(hasWork).length;
  const isCounted = active.every(({ next }) => next);
  const clients = (
    <>
      {status && <UnreadableSetting status={status} />}
      {lines && (lines.length > 0 ? <Clients lines={lines} /> : <NoClients />)}
    </>
  );
  return (
    <main className="page books-frame">
      <TitleBar
        title="Clients"
        subtitle={
          active[0] && count(active.length, 'client') + (isCounted ? `, ${working || 'none'} with work` : '')
        }
      >
        <AddButtons />
        <BesideButton />
      </TitleBar>
      <Problem text={problem ?? intake.problem} />
      {intake.value ? <Tray intake={intake.value}>{clients}</Tray> : intake.problem && clients}
      <DropZone
        label="Drop to import each for its client"
        onDrop={({ files }) => importFiles(undefined, files)}
      />
    </main>
  );
}
