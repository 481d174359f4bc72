// Never run. The type checker fails if it ever lets one of these mistakes pass.
import { refuse } from '../registry/refusal.ts';
import { objects, string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import type { space } from './space.ts';

const tool = {
  name: 'x',
  title: '',
  module: 'gl',
  kind: 'read',
  description: '',
  input: {},
  output: { items: objects({ id: string }) },
} as const;

export function mistakes({ call }: ReturnType<typeof space>) {
  defineTool({ ...tool, run: () => ({ result: { items: [{ id: 'sound' }] }, summary: '' }) });
  // @ts-expect-error A field of the wrong type.
  defineTool({ ...tool, run: () => ({ result: { items: [{ id: 1 }] }, summary: '' }) });
  // @ts-expect-error A field that is not declared.
  defineTool({ ...tool, run: () => ({ result: { items: [{ id: '', more: 1 }] }, summary: '' }) });
  // @ts-expect-error No such tool.
  call('gl_nothing');
  // @ts-expect-error No such argument.
  call('gl_chart', { nothing: 1 });
  // @ts-expect-error No such field.
  String(call('gl_chart').nothing);
  // @ts-expect-error No such code.
  return refuse('nothing', '');
}
