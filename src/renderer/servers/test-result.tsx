import { CircleCheck } from 'lucide-react';
import type { ServerReport } from '../../contract/servers.ts';
import { ask } from '../bridge/ask.ts';
import { useAction } from '../bridge/use-action.ts';
import { count } from '../format/words.ts';
import { Code } from '../ui/code.tsx';
import { Fold } from '../ui/fold.tsx';
import { Problem } from '../ui/problem.tsx';
import { ToolPicker } from './tool-picker.tsx';

interface Props {
  server: string;
  report: ServerReport;
  onChange: (report: ServerReport) => void;
}

export function TestResult({ server, report, onChange }: Props) {
  const { run, problem } = useAction();
  if (!report.ok) return <Problem text={report.diagnosis.text} />;
  const { tools, instructions, instructionTokens } = report;

  const askAgain = ({ name }: { name: string }) =>
    run(async () => {
      await ask('ask-again', { server, tool: name });
      onChange({
        ...report,
        tools: tools.map((tool) => (tool.name === name ? { ...tool, always: false } : tool)),
      });
    });

  return (
    <>
      <div>
        <h2 className="row">
          <CircleCheck className="good" /> It works
        </h2>
        <p className="quiet">
          The model reads every ticked tool with every message. A small model does best with few.
        </p>
      </div>
      <ToolPicker
        tools={tools}
        instructionTokens={instructionTokens}
        onChange={(picked) => onChange({ ...report, tools: picked })}
        onAskAgain={askAgain}
      />
      {instructions && (
        <Fold summary={`Its instructions · about ${count(instructionTokens, 'token')}`}>
          <Code label="What it tells the model" text={instructions} />
        </Fold>
      )}
      <Problem text={problem} />
    </>
  );
}
