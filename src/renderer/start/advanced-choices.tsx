import type { Guide, Thinking } from '../../contract/conversation.ts';
import { ask } from '../bridge/ask.ts';
import { useLoaded } from '../bridge/use-loaded.ts';
import { GuideChoice, ThinkingChoice } from '../models/model-choices.tsx';
import { isUsable, useServers } from '../servers/server-list.ts';
import { Field } from '../ui/field.tsx';
import { Problem } from '../ui/problem.tsx';
import { Spinner } from '../ui/spinner.tsx';

export interface Advanced {
  /** Undefined leaves the choice to the books. */
  modules?: string[];
  servers: string[];
  guide: Guide;
  thinking: Thinking;
}

interface TicksProps {
  title: string;
  options: { name: string; title: string; about?: string }[];
  ticked: string[];
  onChange: (ticked: string[]) => void;
}

function Ticks({ title, options, ticked, onChange }: TicksProps) {
  if (options.length === 0) return null;
  const toggle = (name: string) =>
    onChange(ticked.includes(name) ? ticked.filter((other) => other !== name) : [...ticked, name]);
  return (
    <fieldset>
      <legend>{title}</legend>
      <div className="card">
        {options.map(({ name, title, about }) => (
          <Field key={name} label={title} hint={about}>
            {(control) => (
              <input
                {...control}
                type="checkbox"
                checked={ticked.includes(name)}
                onChange={() => toggle(name)}
              />
            )}
          </Field>
        ))}
      </div>
    </fieldset>
  );
}

const loadModules = () => ask('modules', {});

interface Props {
  withBooks: boolean;
  value: Advanced;
  onChange: (value: Advanced) => void;
}

export function AdvancedChoices({ withBooks, value, onChange }: Props) {
  const { value: modules = [], problem } = useLoaded(loadModules);
  const { servers = [], problem: mistake } = useServers();
  const change = (part: Partial<Advanced>) => onChange({ ...value, ...part });
  const usual = modules.filter(({ use, front }) => use !== 'optional' || front).map(({ name }) => name);
  return (
    <div className="advanced-choices">
      <div className="card">
        <GuideChoice value={value.guide} onChange={(guide) => change({ guide })} />
        <ThinkingChoice value={value.thinking} onChange={(thinking) => change({ thinking })} />
      </div>
      {withBooks && modules.length === 0 && !problem && <Spinner />}
      {withBooks && (
        <Ticks
          title="What the model can work on"
          options={modules.filter(({ use }) => use !== 'always')}
          ticked={value.modules ?? usual}
          onChange={(modules) => change({ modules })}
        />
      )}
      <Ticks
        title="Other servers that it may use"
        options={servers
          .filter((server) => isUsable(server) && server.preset !== 'saybooks')
          .map(({ name }) => ({ name, title: name }))}
        ticked={value.servers}
        onChange={(servers) => change({ servers })}
      />
      <Problem text={problem ?? mistake} />
    </div>
  );
}
