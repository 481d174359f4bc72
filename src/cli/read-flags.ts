import { type Command, InvalidArgumentError, Option } from 'commander';
import { FileKind } from '../contract/attachment.ts';

function currencyCode(value: string): string {
  const code = value.toUpperCase();
  if (Intl.supportedValuesOf('currency').includes(code)) return code;
  throw new InvalidArgumentError('Give a three-letter currency code, such as USD or EUR.');
}

function accountName(value: string): string {
  if (value.trim()) return value.trim();
  throw new InvalidArgumentError('Give the account a name.');
}

function addAnswer(text: string, answers: Record<string, string> | undefined): Record<string, string> {
  const [, id, value] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  if (!id || !value) throw new InvalidArgumentError('Write it as ID=VALUE, such as signs=as-printed.');
  return { ...answers, [id]: value };
}

export const kindFlag = () =>
  new Option('--kind <kind>', 'what the file is, whatever it seems to be').choices(FileKind.options);

export const answerFlag = () =>
  new Option('--answer <id=value>', "settle one of the reader's questions (repeatable)").argParser(addAnswer);

/** Adds the flags that tell the reader about a file. Their values have the names of `ReadOptions`, but for `answer`. */
export function readFlags(command: Command): Command {
  return command
    .option('--password <password>', 'the password of a locked PDF')
    .addOption(
      new Option('--date-order <order>', 'day or month first, where the file leaves it open').choices([
        'dmy',
        'mdy',
      ]),
    )
    .option('--account <name>', 'the account that the statement is of', accountName)
    .option('--currency <code>', 'the currency of its amounts, such as USD', currencyCode)
    .addOption(kindFlag())
    .addOption(answerFlag());
}
