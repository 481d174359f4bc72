import type { Gate } from './rule.ts';

/** Writes to the local books run, since they can be undone, unless they destroy. Any other server's writes ask. */
export const approval: Gate = ({ tool, references }) => {
  if (!tool.write || (tool.origin === 'books' && !tool.destructive)) return undefined;
  const files = references.map(({ file }) => ` It gets ${file.reference}.`).join('');
  return {
    action: 'ask',
    reason: tool.origin === 'books' ? 'destructive' : 'write',
    question:
      tool.origin === 'books'
        ? `Go ahead with “${tool.title}”?`
        : `Let ${tool.server} do “${tool.title}”?${files}`,
    notice: {
      rule: 'approval',
      told: 'Not run: the person did not allow this, so do not try it again; say that it was not done.',
      text: `“${tool.title}” was not allowed, so it did not run.`,
    },
  };
};
