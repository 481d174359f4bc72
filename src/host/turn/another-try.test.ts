import { expect, test } from 'vitest';
import { aCall, aTool, seeing, tried } from '../testing/seen.ts';
import { anotherTry } from './another-try.ts';

test.for([
  ['line', ['ferry'], 'get me across', ['tram', 'bus']],
  ['line', ['ferry', 'tram'], 'get me across', undefined],
  ['line', ['ferry'], 'take the ferry', undefined],
  ['line', ['barge'], 'get me across', undefined],
  ['line_id', ['ferry'], 'get me across', undefined],
])('after the %s %j failed for "%s", the next try may be %j', ([argument, failed, said, offered]) => {
  const result = JSON.stringify({ lines: ['tram', 'ferry', 'bus'].map((name) => ({ name })) });
  const turn = [
    tried(aCall(aTool('lines')), 'done', { result }),
    ...failed.map((value) => tried(aCall(aTool('ride'), { [argument]: value }), 'refused')),
  ];
  expect(anotherTry(seeing({ said, turn }))?.schema.properties[argument].enum).toEqual(offered);
});
