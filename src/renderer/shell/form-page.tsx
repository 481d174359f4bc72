import type { ReactNode } from 'react';
import type { Status } from '../../contract/conversation.ts';
import { useStatus } from '../models/status.ts';
import { Problem } from '../ui/problem.tsx';
import { Scroller } from '../ui/scroller.tsx';
import { Spinner } from '../ui/spinner.tsx';
import { TitleBar } from './title-bar.tsx';

interface FrameProps {
  title: string;
  /** A control at the right end of the title bar. */
  action?: ReactNode;
  problem?: string;
  children: ReactNode;
}

export function FormFrame({ title, action, problem, children }: FrameProps) {
  return (
    <main className="page">
      <TitleBar title={title}>{action}</TitleBar>
      <Scroller>
        <div className="form-page">
          <Problem text={problem} />
          {children}
        </div>
      </Scroller>
    </main>
  );
}

/** A page of choices, drawn once the host has said what there is to choose from. */
export function FormPage({
  children,
  ...frame
}: Pick<FrameProps, 'title' | 'action'> & { children: (status: Status) => ReactNode }) {
  const { value: status, problem } = useStatus();
  return (
    <FormFrame {...frame} problem={problem}>
      {status ? children(status) : !problem && <Spinner />}
    </FormFrame>
  );
}
