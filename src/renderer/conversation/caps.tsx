import { SlidersHorizontal } from 'lucide-react';
import { useId } from 'react';
import { type Conversation, USUAL_CAPS } from '../../contract/conversation.ts';
import { ask } from '../bridge/ask.ts';
import { reportFailure } from './actions.ts';
import { Choice } from '../ui/field.tsx';
import { IconButton } from '../ui/icon-button.tsx';

const CAPS = [
  { cap: 'maxHops', label: 'Steps in a turn', hint: 'Before hostel pauses the model.', raised: [20, 40, 80] },
  { cap: 'maxRefusals', label: 'Refusals in a row', hint: 'Before hostel stops it.', raised: [6, 12] },
] as const;

/** How far the model may go in this conversation, from its next turn on. */
export function Caps({ details }: { details: Conversation }) {
  const id = useId();
  return (
    <>
      <IconButton icon={SlidersHorizontal} label="Limits" popoverTarget={id} />
      <div id={id} className="caps card" popover="auto">
        {CAPS.map(({ cap, raised, ...words }) => {
          const value = details[cap] ?? USUAL_CAPS[cap];
          const options = [...new Set([USUAL_CAPS[cap], ...raised, value])].map((number) => ({
            value: String(number),
            label: String(number),
          }));
          const change = (chosen: string) =>
            reportFailure(details.id, ask('connect', { conversation: details.id, [cap]: Number(chosen) }));
          return <Choice key={cap} {...words} value={String(value)} options={options} onChange={change} />;
        })}
      </div>
    </>
  );
}
