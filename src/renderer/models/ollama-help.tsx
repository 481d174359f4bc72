import './models.css';
import { Hourglass } from 'lucide-react';
import type { Status } from '../../contract/conversation.ts';
import { Problem } from '../ui/problem.tsx';
import { Spinner } from '../ui/spinner.tsx';
import { startOllama, useStarting } from './status.ts';

function StartOllama() {
  const { busy, problem } = useStarting();
  if (busy)
    return (
      <output className="row quiet">
        <Spinner /> Starting Ollama…
      </output>
    );
  return (
    <>
      <div className="row">
        <p className="grow">Ollama, the app that runs the model, is installed but not running.</p>
        <button className="button primary" onClick={() => void startOllama()}>
          Start Ollama
        </button>
      </div>
      <Problem text={problem} />
    </>
  );
}

/** How to get Ollama going, when it does not answer. */
export function OllamaHelp({ ollama: { startable, url, local } }: Pick<Status, 'ollama'>) {
  return (
    <section className="ollama-help" aria-label="Ollama is not running">
      {startable ? (
        <StartOllama />
      ) : (
        <>
          {local ? (
            <p>
              Ollama is the free app that runs the model on this computer. Get it from{' '}
              <a href="https://ollama.com/download" target="_blank" rel="noreferrer">
                ollama.com/download
              </a>
              , then open it and follow its steps.
            </p>
          ) : (
            <p>Nothing answers at {url}. Check that Ollama is running on that computer.</p>
          )}
          <p className="row quiet">
            <Hourglass /> hostel will notice when it is ready.
          </p>
        </>
      )}
    </section>
  );
}
