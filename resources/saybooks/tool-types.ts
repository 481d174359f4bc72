// What each tool takes and gives, by its name. It is all derived from the tools' declarations.
import type { TOOLS } from './tools.ts';

export type { Code, Remark } from './registry/remark.ts';

type Tools = { [Tool in (typeof TOOLS)[number] as Tool['name']]: NonNullable<Tool['types']> };

export type ToolName = keyof Tools;
export type ToolInput<Name extends ToolName> = Tools[Name]['input'];
/** The result as a person gets it. */
export type ToolOutput<Name extends ToolName> = Tools[Name]['output'];
export type ToolView<Name extends ToolName> = Tools[Name]['view'];
export type { Undeclared } from './registry/tool.ts';
