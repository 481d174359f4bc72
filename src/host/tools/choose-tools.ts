// Which of a server's tools a conversation may call, and which of those stand in its prompt.
import type { Module } from '../../contract/meta.ts';
import type { Catalogue, ServerTool } from '../mcp/connection.ts';

/** Without `named`, every module is on. */
export function chooseTools({ tools, modules, instructions }: Catalogue, named?: string[]) {
  const isOn = ({ use, name }: Module) => !named || use === 'always' || named.includes(name);
  const forModel = tools.filter(({ personOnly }) => !personOnly);
  const everyday = modules.find(({ front }) => front);
  const front = named && everyday && isOn(everyday) ? everyday.front : undefined;
  const told = modules.filter((module) => isOn(module) && (!front || module.use === 'optional'));
  const off = front ? [] : modules.filter((module) => !isOn(module) && module !== everyday);

  const isIn = (some: Module[], module?: string) => some.some(({ name }) => name === module);
  const isListed = ({ name, module }: ServerTool) =>
    front
      ? front.includes(name) || (module !== everyday?.name && isIn(told, module))
      : isIn(told, module) || !isIn(modules, module);
  const callable = forModel.filter(({ module, needs }) => !isIn(off, needs ?? module));
  return {
    callable,
    listed: callable.filter(isListed),
    off: off.map((one) => ({
      ...one,
      tools: forModel.filter(({ module, needs }) => (needs ?? module) === one.name).map(({ name }) => name),
    })),
    instructions: [instructions, ...told.map((module) => module.instructions)]
      .filter(Boolean)
      .join('\n')
      .trim(),
    hasFront: front !== undefined,
  };
}
