import type { Status } from '../../contract/conversation.ts';
import { useAction } from '../bridge/use-action.ts';
import { configure } from '../models/status.ts';
import { Problem } from '../ui/problem.tsx';

export function UnreadableSetting({ status: { settings, settingsProblem } }: { status: Status }) {
  const { run, problem } = useAction();
  if (!settingsProblem) return null;
  return (
    <div className="card field">
      <Problem text={problem ?? `${settingsProblem} Choose it again in Settings, or keep the default.`} />
      <button className="button" onClick={() => run(() => configure(settings))}>
        Keep the default
      </button>
    </div>
  );
}
