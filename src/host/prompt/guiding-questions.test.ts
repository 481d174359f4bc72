import { expect, test } from 'vitest';
import { aCall, aTool, seeing, tried } from '../testing/seen.ts';
import { choiceQuestion } from './guiding-questions.ts';

const [propose, apply, total] = [
  aTool('propose', {}, { proposes: true, when: 'suggest labels' }),
  aTool('apply'),
  aTool('total', {}, { write: false }),
];
const narrowed = {
  apply: { tool: 'apply', when: 'save', schema: { properties: { to: { enum: ['Meals'] } } } },
};
const proposed = [tried(aCall(propose), 'proposed', {}, { next: ['apply'] })];
const asked = (said, earlier = [], shortMenus = true) =>
  choiceQuestion({ seen: seeing({ said, earlier }), narrowed, shortMenus }, [propose, apply, total]);
const meant = ({ meanings }) => [...meanings.values()];

test('the likeliest tools are the whole menu of a tiny model, and the top of any other', () => {
  expect(meant(asked('the total'))).toEqual(['total', 'answer']);
  expect(meant(asked('the total', [], false))).toEqual(['total', 'propose', 'apply', 'answer']);
  expect(meant(asked('die Summe'))).toEqual(['propose', 'apply', 'total', 'answer']);
});

test('a write that waits for a go is asked about alone, and a no takes it off the menu', () => {
  const [yes, no] = meant(asked('hmm, right', proposed));
  expect(yes).toBe('apply');
  expect(meant(no)).not.toContain('apply');
});

test('a plain order to save gets a second chance, and a question gets none', () => {
  expect(meant(meant(asked('fix the cafe and post them', proposed))[1])[0]).toBe('apply');
  expect(meant(asked('What would saving do to the total?', proposed))).toEqual(['total', 'answer']);
});

test('a no beside a correction is asked again without it', () => {
  const first = asked('That one is Meals. Then enter all.', proposed);
  const second = meant(first)[1];
  expect(first.instruction).toContain('"That one is Meals. Then enter all."');
  expect(second.instruction).toContain('"Then enter all."');
  expect(meant(second)[0]).toBe('apply');
  expect(meant(meant(second)[1])).not.toContain('apply');
});

test('thanks that names no task leads to a menu only as an instruction', () => {
  const [order, ...others] = meant(asked('cheers'));
  expect(meant(order)).toContain('total');
  expect(others).toEqual(['answer', 'answer', 'answer']);
});

test("after a call, a tiny model is offered no other server's tool, and no second write, that no word suggests", () => {
  const [list, move, tag] = ['list', 'move', 'tag'].map((name) =>
    aTool(name, {}, { server: 'shelf', write: name !== 'list', when: `${name} a jar` }),
  );
  const after = (tool, said, shortMenus = true) => {
    const seen = seeing({ said, tools: [list, move, tag], turn: [tried(aCall(tool), 'done')] });
    return meant(choiceQuestion({ seen, narrowed, shortMenus }, [apply, total, list, move, tag]));
  };
  expect(after(list, 'do it')).toEqual(['move', 'tag', 'list', 'answer']);
  expect(after(move, 'do it')).toEqual(['list', 'answer']);
  expect(after(move, 'do it, and the total')).toEqual(['total', 'answer']);
  expect(after(move, 'move the jar')).not.toContain('tag');
  expect(after(move, 'move the jar and tag it')).toContain('tag');
  expect(after(move, 'do it', false)).toContain('apply');
});
