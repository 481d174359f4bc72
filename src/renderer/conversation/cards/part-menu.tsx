import { ChevronDown } from 'lucide-react';
import { useId, useRef } from 'react';
import type { Part } from '../../../contract/answer-view.ts';
import type { Choice } from '../../../contract/meta.ts';
import type { Acts } from './card-table.tsx';

/** One part of what was understood. A click offers the other readings of it. */
export function PartMenu({ part: { text, options, typed }, acts }: { part: Part; acts: Acts }) {
  const id = useId();
  const menu = useRef<HTMLDivElement>(null);
  if (options.length === 0 && !typed) return <span className="part">{text}</span>;

  function take(choice: Choice) {
    menu.current?.hidePopover();
    acts.choose(choice);
  }
  function takeTyped(form: FormData) {
    const words = (form.get('words') as string).trim();
    if (typed && words)
      take({ title: words, tool: typed.tool, arguments: { ...typed.arguments, [typed.argument]: words } });
  }
  return (
    <>
      <button className="part" popoverTarget={id} disabled={acts.busy}>
        {text}
        <ChevronDown aria-hidden />
      </button>
      <div id={id} ref={menu} className="part-menu card" popover="auto">
        {typed && (
          <form action={takeTyped}>
            <input name="words" maxLength={200} placeholder={typed.hint} aria-label={typed.hint} />
          </form>
        )}
        {options.map((option, at) => (
          <button key={at} onClick={() => take(option)}>
            {option.title}
          </button>
        ))}
      </div>
    </>
  );
}
