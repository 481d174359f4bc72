import { expect, test } from 'vitest';
import { aCall, aTool, seeing, tried } from '../testing/seen.ts';
import { alternativeCall } from './guided-alternative.ts';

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
  expect(alternativeCall(seeing({ said, turn }))?.schema.properties[argument].enum).toEqual(offered);
});

test.for([
  [['Crosses the water', 'Runs on rails', 'A water taxi'], ['launch']],
  [['City line by water', 'City line on rails', 'City line, water too'], ['launch']],
  [
    ['Crosses the bay', 'Runs on rails', 'A water taxi'],
    ['tram', 'launch'],
  ],
])('with the entries described as %j, the next try after the first may be %j', ([abouts, offered]) => {
  const result = JSON.stringify(['ferry', 'tram', 'launch'].map((name, at) => ({ name, kind: abouts[at] })));
  const turn = [
    tried(aCall(aTool('lines')), 'done', { result }),
    tried(aCall(aTool('ride'), { line: 'ferry' }), 'refused'),
  ];
  expect(alternativeCall(seeing({ said: 'get me across', turn })).schema.properties.line.enum).toEqual(
    offered,
  );
});
