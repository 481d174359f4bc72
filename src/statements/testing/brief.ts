import type { Reading } from '../statement.ts';

/** A reading on one line, for tests to pin: each statement's check and rows, then the topics of its questions. */
export function brief({ statements, questions }: Pick<Reading, 'statements' | 'questions'>): string {
  const told = statements.map(
    ({ check, rows }) => `${check}: ${rows.map(({ date, amount }) => `${date} ${amount}`).join(', ')}`,
  );
  const asked = questions.map(
    ({ id, choices }) =>
      `asks ${choices.length === 1 || id.startsWith('year') ? id.replace(/-\w+$/, '') : id}`,
  );
  return [...told, ...asked].join(' | ');
}

/** Text written indented in a test, as it would stand in a file. */
export function text([raw]: TemplateStringsArray): string {
  const lines = raw!.split('\n').slice(1);
  const indent = /^ */.exec(lines[0]!)![0].length;
  return lines.map((line) => line.slice(indent)).join('\n');
}
