// docs/books-tools.md, from the registry.
import { jsonSchema } from '../registry/listing.ts';
import { MODULES } from '../registry/modules.ts';
import type { Tool } from '../registry/tool.ts';
import { TOOLS } from '../tools.ts';

interface Schema {
  type?: string;
  enum?: string[];
  description?: string;
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

const KINDS = {
  read: 'Reads',
  propose: 'Proposes',
  write: 'Writes',
  destroy: 'Writes, and asks first',
  undo: 'Writes',
  restore: 'Replaces the books, after backing them up',
};
const PERSON_ONLY = { call: ' Only a person may call it.', undo: ' Only a person may undo it.' };

function takes({ type, enum: values, description, items }: Schema, listed?: Schema): string {
  if (items?.properties) {
    const fields = Object.keys(items.properties).map(
      (name) =>
        `\`${name}\`${items.required?.includes(name) ? '\\*' : ''}${listed?.items?.properties && !listed.items.properties[name] ? ' †' : ''}`,
    );
    return `list of ${fields.join(', ')}`;
  }
  return values?.join(', ') ?? `${type}${description ? ` (${description})` : ''}`;
}

function toolSection(tool: Tool): string[] {
  const { properties = {}, required = [] } = jsonSchema(tool.accepted) as Schema;
  const listed = (jsonSchema(tool.listed) as Schema).properties ?? {};
  const rows = Object.entries(properties).map(
    ([name, schema]) =>
      `| \`${name}\`${required.includes(name) ? '\\*' : ''}${listed[name] ? '' : ' †'} | ${takes(schema, listed[name])} |`,
  );
  return [
    `### \`${tool.name}\``,
    `**${tool.title}.** ${KINDS[tool.kind]}.${tool.personOnly ? PERSON_ONLY[tool.personOnly] : ''}`,
    `> ${tool.description}`,
    ...(rows.length > 0 ? [['| Argument | Takes |', '| --- | --- |', ...rows].join('\n')] : []),
  ];
}

export function toolReference(): string {
  const blocks = [
    "# The books' tools",
    'Made from the registry by `npx vitest run resources/saybooks/tools.test.ts --update`. [The books](books.md) has the rules behind them.',
    "\\* is required. † is accepted but left out of the listed schema, to keep a model's prompt small. Every tool also takes `_reason`, for the audit log. The quoted text is what a model reads.",
    ...MODULES.flatMap(({ name, title, about, use }) => [
      `## ${title} (\`${name}\`, ${use})`,
      about,
      ...TOOLS.filter(({ module }) => module === name).flatMap(toolSection),
    ]),
  ];
  return `${blocks.join('\n\n')}\n`;
}
