import './models.css';
import type { ReactNode } from 'react';
import type { Status } from '../../contract/conversation.ts';
import { Spinner } from '../ui/spinner.tsx';
import { usableModels } from './status.ts';

const SUGGESTIONS = [
  { model: 'gemma4:26b-a4b-it-qat', memory: '32 GB of memory or more' },
  { model: 'gemma4:e4b-it-qat', memory: '16 GB' },
  { model: 'qwen3:4b-instruct-2507-q4_K_M', memory: '8 GB' },
];

function Help({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="model-help card" aria-label={title}>
      <h2>{title}</h2>
      {children}
      <p className="row quiet">
        <Spinner /> hostel will notice when it is ready. Your books work without it.
      </p>
    </section>
  );
}

/** Says what stands between the person and a model, and what to do. Nothing when all is well. */
export function ModelHelp({ status }: { status: Status }) {
  if (usableModels(status).length > 0) return null;
  if (!status.ollama.reachable)
    return (
      <Help title="Ollama is not running">
        <p>
          Ollama is the free app that runs the model on this computer. Open it, or get it from{' '}
          <a href="https://ollama.com/download" target="_blank" rel="noreferrer">
            ollama.com/download
          </a>
          . Nothing answered at {status.ollama.url}.
        </p>
      </Help>
    );
  return (
    <Help title={status.models.length > 0 ? 'No installed model can keep books' : 'No model is installed'}>
      <p>Ollama is running, but needs a model that can use tools. Run one of these in Terminal:</p>
      <dl>
        {SUGGESTIONS.map(({ model, memory }) => (
          <div key={model}>
            <dt className="quiet">With {memory}</dt>
            <dd>
              <code>ollama pull {model}</code>
            </dd>
          </div>
        ))}
      </dl>
    </Help>
  );
}
