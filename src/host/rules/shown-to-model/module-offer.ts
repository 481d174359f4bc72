// Rarer tools are off, to keep the prompt short. When a request seems to need them, the person is offered them.
import type { Toolbox } from '../../tools/toolbox.ts';
import { standsIn } from '../../words.ts';
import type { Notice } from '../rule.ts';

type OffModule = Toolbox['off'][number];

export const moduleNotice = ({ name, title }: OffModule): Notice => ({
  rule: 'module-off',
  told: `The tools for ${title} are off in this conversation; if they are needed, tell the person to turn on ${title}.`,
  text: `This may need “${title}”, which is off in this conversation.`,
  offer: { kind: 'add-module', module: name, title },
});

export function modulesCued(said: string, off: OffModule[]): OffModule[] {
  const holds = standsIn(said);
  return off.filter(({ cues }) => cues.some((cue) => holds(cue) || holds(`${cue}s`)));
}
