import { ModelHelp } from '../models/model-help.tsx';
import { useStatus } from '../models/status.ts';
import { TitleBar } from '../shell/title-bar.tsx';
import { Problem } from '../ui/problem.tsx';
import { StartForm } from './start-form.tsx';

export function StartPage({ space }: { space?: string }) {
  const { value: status, problem } = useStatus();
  return (
    <main className="page">
      <TitleBar title="New conversation" />
      <div className="scroller">
        <div className="form-page">
          <Problem text={problem} />
          {status && (
            <>
              <ModelHelp status={status} />
              <StartForm status={status} space={space} />
            </>
          )}
        </div>
      </div>
    </main>
  );
}
