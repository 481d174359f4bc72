// A conversation that names its modules has the others off. When the model reaches for one, the person is offered it.
import type { Toolbox } from '../../tools/toolbox.ts';
import type { Notice } from '../rule.ts';

type OffModule = Toolbox['off'][number];

export const moduleNotice = ({ name, title }: OffModule): Notice => ({
  rule: 'module-off',
  told: `The tools for ${title} are off in this conversation; if they are needed, tell the person to turn on ${title}.`,
  text: `This may need “${title}”, which is off in this conversation.`,
  offer: { kind: 'add-module', module: name, title },
});
