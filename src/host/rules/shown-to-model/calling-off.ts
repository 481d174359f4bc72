// An OpenAI-compatible server may be started without tool calling, and then says nothing about it.
import type { Notice, Seen } from '../rule.ts';

export const CALLING_OFF_NOTICE: Notice = {
  rule: 'calling-off',
  text: 'The model answered in prose and has called no tool. If it should have, tool calling may be off on its server: vLLM needs --enable-auto-tool-choice and --tool-call-parser, and llama-server needs --jinja.',
};

export const neverCalled = ({ tools, turn, earlier }: Seen): boolean =>
  turn.length + earlier.length === 0 && tools.some(({ origin }) => origin !== 'host');
