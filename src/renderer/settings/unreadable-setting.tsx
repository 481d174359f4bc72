import { TriangleAlert } from 'lucide-react';
import type { Status } from '../../contract/conversation.ts';
import { useAction } from '../bridge/use-action.ts';
import { configure } from '../models/status.ts';

export function UnreadableSetting({ status: { settings, settingsProblem } }: { status: Status }) {
  const { run, problem } = useAction();
  if (!settingsProblem) return null;
  return (
    <div className="banner" role="alert">
      <TriangleAlert />
      <p className="grow">
        {problem ?? `${settingsProblem} Choose it again in Settings, or keep the default.`}
      </p>
      <button className="button" onClick={() => run(() => configure(settings))}>
        Keep the default
      </button>
    </div>
  );
}
