import { useState } from 'react';
import type { ReportedTool } from '../../contract/servers.ts';
import { count } from '../format/words.ts';
import { Scroller } from '../ui/scroller.tsx';

interface Props {
  tools: ReportedTool[];
  instructionTokens: number;
  onChange: (tools: ReportedTool[]) => void;
  onAskAgain: (tool: ReportedTool) => void;
}

export function ToolPicker({ tools, instructionTokens, onChange, onAskAgain }: Props) {
  const [filter, setFilter] = useState('');
  const shown = tools.filter(({ name, title }) =>
    `${name} ${title}`.toLowerCase().includes(filter.trim().toLowerCase()),
  );
  const picked = tools.filter((tool) => tool.picked);
  const tokens = picked.reduce((sum, tool) => sum + tool.tokens, instructionTokens);
  const pick = (some: ReportedTool[], on: boolean) =>
    onChange(tools.map((tool) => (some.includes(tool) ? { ...tool, picked: on } : tool)));

  return (
    <section className="tool-picker card" aria-label="Tools">
      <header className="row">
        <output className="grow">
          {picked.length} of {count(tools.length, 'tool')} · about {count(tokens, 'token')}
        </output>
        <input
          type="search"
          aria-label="Find a tool"
          placeholder="Find"
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
        />
        <button type="button" className="button small" onClick={() => pick(shown, true)}>
          All
        </button>
        <button type="button" className="button small" onClick={() => pick(shown, false)}>
          None
        </button>
      </header>
      <Scroller>
        {shown.map((tool) => (
          <div className="row" key={tool.name}>
            <label className="row grow" title={tool.description}>
              <input
                type="checkbox"
                checked={tool.picked}
                onChange={({ target }) => pick([tool], target.checked)}
              />
              <code>{tool.name}</code>
              <small className="clip">{tool.description}</small>
            </label>
            {tool.always && (
              <button
                type="button"
                className="button small"
                title="It is always allowed now"
                onClick={() => onAskAgain(tool)}
              >
                Ask again
              </button>
            )}
            <small>{tool.write ? 'Writes' : 'Reads'}</small>
            <span className="figure quiet">{tool.tokens.toLocaleString()}</span>
          </div>
        ))}
      </Scroller>
    </section>
  );
}
