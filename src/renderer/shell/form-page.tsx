import type { ReactNode } from 'react';
import type { Status } from '../../contract/conversation.ts';
import { ModelHelp } from '../models/model-help.tsx';
import { useStatus } from '../models/status.ts';
import { Problem } from '../ui/problem.tsx';
import { TitleBar } from './title-bar.tsx';

/** A page of choices, drawn once the host has said what there is to choose from. */
export function FormPage({ title, children }: { title: string; children: (status: Status) => ReactNode }) {
  const { value: status, problem } = useStatus();
  return (
    <main className="page">
      <TitleBar title={title} />
      <div className="scroller">
        <div className="form-page">
          <Problem text={problem} />
          {status && <ModelHelp status={status} />}
          {status && children(status)}
        </div>
      </div>
    </main>
  );
}
