// Flags that several commands share.
import { Option } from 'commander';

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
