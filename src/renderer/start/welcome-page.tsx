import './start.css';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Status } from '../../contract/conversation.ts';
import { DoctorOffer } from '../doctor/doctor-offer.tsx';
import { useCaveat } from '../models/caveat.ts';
import { modelLabel } from '../models/model-label.ts';
import { OllamaHelp } from '../models/ollama-help.tsx';
import { preferredModel } from '../models/status.ts';
import { Suggestions } from '../models/suggestions.tsx';
import { FormPage } from '../shell/form-page.tsx';
import { go } from '../shell/navigation.ts';
import { PracticeOffer } from './practice.tsx';

interface StepProps {
  number: number;
  /** The number of the step that the person has reached. */
  at: number;
  title: string;
  children: ReactNode;
}

function Step({ number, at, title, children }: StepProps) {
  return (
    <li aria-current={number === at ? 'step' : undefined}>
      <span className={`step-mark ${number < at ? 'done' : ''}`}>
        {number < at ? <Check aria-label="Done" /> : number}
      </span>
      <div>
        <h2>{title}</h2>
        {children}
      </div>
    </li>
  );
}

function Ready({ status, model }: { status: Status; model: string }) {
  return (
    <p className="quiet">
      {modelLabel(status, model)} is ready. {useCaveat(model)}
    </p>
  );
}

function Steps({ status }: { status: Status }) {
  const model = preferredModel(status);
  const at = model ? 3 : status.ollama.reachable ? 2 : 1;
  return (
    <>
      <p className="welcome-line">
        hostel reads your statements and keeps the books, with help from a model that runs on this computer.
      </p>
      <ol className="welcome-steps">
        <Step number={1} at={at} title="Get Ollama">
          {at === 1 ? (
            <OllamaHelp ollama={status.ollama} />
          ) : (
            <p className="quiet">
              {status.ollama.reachable ? 'Ollama is running.' : 'Not needed: another server runs your model.'}
            </p>
          )}
        </Step>
        <Step number={2} at={at} title="Download a model">
          {at === 1 && <p className="quiet">hostel picks one that fits this computer.</p>}
          {at === 2 && status.models.length > 0 && (
            <p>Ollama has no model yet that can use tools, which it needs to keep books.</p>
          )}
          {at === 2 && <Suggestions status={status} />}
          {model && <Ready status={status} model={model} />}
        </Step>
        <Step number={3} at={at} title="Import a statement">
          {model ? (
            <PracticeOffer status={status} primary />
          ) : (
            <p className="quiet">A sample on practice books, or one of your own.</p>
          )}
        </Step>
      </ol>
      <DoctorOffer />
      <div className="row welcome-end">
        {!model && <p className="quiet grow">Only conversations need a model.</p>}
        <button className="button" onClick={() => go({ kind: 'board' })}>
          {model ? 'Start on your own books' : 'Continue without a model'}
        </button>
      </div>
    </>
  );
}

export function WelcomePage() {
  return <FormPage title="Welcome to hostel">{(status) => <Steps status={status} />}</FormPage>;
}
