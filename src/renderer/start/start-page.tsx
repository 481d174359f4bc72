import './start.css';
import { type SubmitEvent, useState } from 'react';
import type { Chart, Status } from '../../contract/conversation.ts';
import { ask } from '../bridge/ask.ts';
import { useAction } from '../bridge/use-action.ts';
import { startConversation } from '../conversation/actions.ts';
import { DoctorOffer } from '../doctor/doctor-offer.tsx';
import { OpenArchive } from '../exports/open-archive.tsx';
import { booksName } from '../format/words.ts';
import { ModelChoice } from '../models/model-choices.tsx';
import { ModelHelp } from '../models/model-help.tsx';
import { preferredModel, useStatus } from '../models/status.ts';
import { hostedOptions, hostedServer, NEW_HOSTED } from '../servers/hosted-books.ts';
import { useServers } from '../servers/server-list.ts';
import { SignInBanners } from '../servers/sign-in.tsx';
import { UnreadableSetting } from '../settings/unreadable-setting.tsx';
import { FormPage } from '../shell/form-page.tsx';
import { Choice, Field } from '../ui/field.tsx';
import { Fold } from '../ui/fold.tsx';
import { Problem } from '../ui/problem.tsx';
import { type Advanced, AdvancedChoices } from './advanced-choices.tsx';
import { openBooks } from './open-books.ts';
import { PRACTICE, PracticeOffer } from './practice.tsx';

// No space's name is empty or blank, so neither can be mistaken for one.
const NEW_BOOKS = '';
const NO_BOOKS = ' ';

function StartForm({ status, space }: { status: Status; space?: string }) {
  const real = status.spaces.filter((name) => name !== PRACTICE);
  // Books that the command has just made may not be listed yet.
  const spaces =
    space === undefined || status.spaces.includes(space) ? status.spaces : [...status.spaces, space];
  const [books, setBooks] = useState(space ?? real[0] ?? NEW_BOOKS);
  const [name, setName] = useState('');
  const [chart, setChart] = useState<Chart>('business');
  const [chosenModel, setModel] = useState<string>();
  const { guide, thinking } = status.settings;
  const [advanced, setAdvanced] = useState<Advanced>({ servers: [], guide, thinking });
  const { run, busy, problem } = useAction();
  const model = chosenModel ?? preferredModel(status);
  const { servers = [] } = useServers();
  const hosted = hostedServer(books, name);

  const local = books !== NO_BOOKS && !hosted;

  function booksToOpen() {
    if (hosted) return { modules: undefined, servers: [hosted, ...advanced.servers], signIn: true };
    if (books === NO_BOOKS) return { modules: undefined };
    if (books !== NEW_BOOKS) return { space: books };
    // Going on would quietly put a new client's rows into another's books.
    const taken = status.spaces.find((other) => other.toLowerCase() === name.trim().toLowerCase());
    if (taken) throw new Error(`${booksName(taken)} already exist. Choose them above, or use another name.`);
    return { space: name, chart };
  }

  async function open() {
    const { space: named = '', chart: first } = booksToOpen();
    await openBooks(named, first);
  }

  function start(event: SubmitEvent) {
    event.preventDefault();
    if (!model) return run(open);
    run(async () => {
      if (hosted && books === NEW_HOSTED) await ask('add-preset', { server: hosted, preset: 'saybooks' });
      await startConversation({ ...advanced, ...booksToOpen(), model });
    });
  }

  return (
    <form className="start-form" onSubmit={start}>
      <div>
        <h2>Whose books are these?</h2>
        <p className="quiet">
          {hosted
            ? 'These are kept on saybooks.io. You sign in, and choose the space, in your browser.'
            : 'Each client has books of their own, kept on this computer.'}
        </p>
      </div>
      <div className="card">
        <Choice
          label="Books"
          value={books}
          onChange={setBooks}
          options={[
            ...spaces.map((value) => ({ value, label: booksName(value) })),
            { value: NEW_BOOKS, label: 'New books…' },
            ...hostedOptions(servers),
            { value: NO_BOOKS, label: 'No books' },
          ]}
        />
        {(books === NEW_BOOKS || books === NEW_HOSTED) && (
          <Field label="Name" hint="The client, the business or the household.">
            {(control) => (
              <input
                {...control}
                // oxlint-disable-next-line jsx-a11y/no-autofocus -- It is the one thing that the form needs.
                autoFocus={real.length === 0}
                required
                pattern=".*\S.*"
                maxLength={80}
                value={name}
                onChange={(event) => setName(event.target.value)}
              />
            )}
          </Field>
        )}
        {books === NEW_BOOKS && (
          <Choice<Chart>
            label="Chart of accounts"
            hint="The categories to start with."
            value={chart}
            onChange={setChart}
            options={[
              { value: 'business', label: 'Business' },
              { value: 'household', label: 'Household' },
            ]}
          />
        )}
        {model && <ModelChoice status={status} value={model} onChange={setModel} />}
      </div>
      {model && (
        <Fold summary="Advanced">
          <AdvancedChoices withBooks={local} value={advanced} onChange={setAdvanced} />
        </Fold>
      )}
      {busy && hosted && <SignInBanners names={[hosted, ...advanced.servers]} />}
      <Problem text={problem} />
      <div className="row">
        {model && local && (
          <button
            type="button"
            className="button"
            disabled={busy}
            onClick={({ currentTarget }) => currentTarget.form?.reportValidity() && run(open)}
          >
            Open the books
          </button>
        )}
        <button className="button primary" disabled={busy || (!model && !local)}>
          {!model && local ? 'Open the books' : 'Start conversation'}
        </button>
      </div>
    </form>
  );
}

export function StartPage({ space }: { space?: string }) {
  const modelless = useStatus(({ value }) => value && !preferredModel(value));
  return (
    <FormPage title={modelless ? 'Open books' : 'New conversation'}>
      {(status) => (
        <>
          <UnreadableSetting status={status} />
          <StartForm status={status} space={space} />
          {status.spaces.length === 0 && <PracticeOffer status={status} />}
          {status.spaces.length === 0 && <DoctorOffer />}
          <ModelHelp />
          <div>
            <OpenArchive />
          </div>
        </>
      )}
    </FormPage>
  );
}
