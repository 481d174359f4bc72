// Flags that several commands share.
import { InvalidArgumentError, Option } from 'commander';

export const spaceFlag = () =>
  new Option('--space <name>', 'the books to use; they are created when first named');

export const chartFlag = () =>
  new Option(
    '--chart <chart>',
    'the chart of accounts that new books start from (default: business)',
  ).choices(['business', 'household']);

export const modulesFlag = () =>
  new Option('--modules <a,b>', "the books' modules to show, such as core,purchases,invoices").argParser(
    (list) =>
      list
        .split(',')
        .map((name) => name.trim())
        .filter(Boolean),
  );

export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export const guideFlag = () =>
  new Option('--guide <when>', 'lead the model one choice at a time').choices(['auto', 'always', 'off']);

export const thinkingFlag = () =>
  new Option('--thinking <when>', 'let the model think first').choices(['auto', 'on', 'off']);

export function count(text: string): number {
  if (!/^[1-9]\d{0,2}$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1 to 999.');
  return Number(text);
}
