import type { Settings, Status } from '../../contract/conversation.ts';
import { useAction } from '../bridge/use-action.ts';
import { DoctorOffer } from '../doctor/doctor-offer.tsx';
import { GuideChoice, ModelChoice, ThinkingChoice } from '../models/model-choices.tsx';
import { ModelHelp } from '../models/model-help.tsx';
import { configure, preferredModel } from '../models/status.ts';
import { EndpointSettings } from '../servers/endpoint-settings.tsx';
import { ServerSettings } from '../servers/server-settings.tsx';
import { FormPage } from '../shell/form-page.tsx';
import { go } from '../shell/navigation.ts';
import { Field } from '../ui/field.tsx';
import { Problem } from '../ui/problem.tsx';
import { UnreadableSetting } from './unreadable-setting.tsx';

function Defaults({ status }: { status: Status }) {
  const { run, problem } = useAction();
  const change = (settings: Partial<Settings>) => run(() => configure(settings));
  const model = preferredModel(status);
  return (
    <>
      <h2>New conversations</h2>
      <div className="card">
        {model && <ModelChoice status={status} value={model} onChange={(model) => change({ model })} />}
        <GuideChoice value={status.settings.guide} onChange={(guide) => change({ guide })} />
        <ThinkingChoice value={status.settings.thinking} onChange={(thinking) => change({ thinking })} />
      </div>
      <Problem text={problem} />
    </>
  );
}

function Learning({ status: { settings } }: { status: Status }) {
  const { run, problem } = useAction();
  return (
    <>
      <h2>Review</h2>
      <div className="card">
        <Field
          label="Learn from my other clients"
          hint="Only a merchant’s kind of business carries over, never a person’s name or an amount."
        >
          {(control) => (
            <input
              {...control}
              type="checkbox"
              checked={settings.shareKinds}
              onChange={({ target }) => run(() => configure({ shareKinds: target.checked }))}
            />
          )}
        </Field>
      </div>
      <Problem text={problem} />
    </>
  );
}

function Connections({ status: { ollama, endpoint } }: { status: Status }) {
  return (
    <>
      <h2>Advanced</h2>
      <div className="card">
        <div className="field">
          <div>
            Ollama
            <small>{ollama.url}</small>
          </div>
          <span className="quiet">{ollama.reachable ? `Version ${ollama.version}` : 'Not running'}</span>
        </div>
      </div>
      <EndpointSettings endpoint={endpoint} />
      <ServerSettings />
    </>
  );
}

export function SettingsPage() {
  return (
    <FormPage
      title="Settings"
      action={
        <button className="button" onClick={() => go({ kind: 'about' })}>
          About hostel
        </button>
      }
    >
      {(status) => (
        <>
          <ModelHelp />
          <UnreadableSetting status={status} />
          <Defaults status={status} />
          <Learning status={status} />
          <h2>This computer</h2>
          <DoctorOffer />
          <Connections status={status} />
        </>
      )}
    </FormPage>
  );
}
