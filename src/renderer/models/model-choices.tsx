// The choices about the model, which Settings and a new conversation both offer.
import type { Guide, Status, Thinking } from '../../contract/conversation.ts';
import { gigabytes } from '../format/words.ts';
import { Choice } from '../ui/field.tsx';
import { useCaveat } from './caveat.ts';
import { modelLabel } from './model-label.ts';

interface Props<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

export function ModelChoice({ status, ...choice }: Props<string> & { status: Status }) {
  const options = status.models.map(({ name, bytes, callsTools, host }) => ({
    value: name,
    label:
      modelLabel(status, name) +
      (callsTools ? (bytes && !host ? ` (${gigabytes(bytes)})` : '') : ' (cannot use tools)'),
    disabled: !callsTools,
  }));
  return <Choice label="Model" hint={useCaveat(choice.value)} options={options} {...choice} />;
}

export function GuideChoice(choice: Props<Guide>) {
  return (
    <Choice<Guide>
      label="Guiding"
      hint="Leads a small model one step at a time."
      options={[
        { value: 'auto', label: 'When it is needed' },
        { value: 'always', label: 'Always' },
        { value: 'off', label: 'Never' },
      ]}
      {...choice}
    />
  );
}

export function ThinkingChoice(choice: Props<Thinking>) {
  return (
    <Choice<Thinking>
      label="Thinking"
      hint="Reasoning first is surer, and slower."
      options={[
        { value: 'auto', label: 'When it helps' },
        { value: 'on', label: 'On' },
        { value: 'off', label: 'Off' },
      ]}
      {...choice}
    />
  );
}
