// Runs the client scenarios of the MCP conformance suite against the host, one at a time, on loopback.
import { spawnSync } from 'node:child_process';

/** docs/servers.md says why. */
const NOT_APPLICABLE = [
  'auth/basic-cimd',
  'auth/client-credentials-jwt',
  'auth/client-credentials-basic',
  'auth/cross-app-access-complete-flow',
];

const conformance = (...args: string[]) => spawnSync('conformance', args, { encoding: 'utf8' });
const scenarios = (conformance('list', '--client').stdout.match(/(?<=^ {2}- )\S+/gm) ?? []).filter(
  (name) => !NOT_APPLICABLE.includes(name),
);

let passed = 0;
for (const scenario of scenarios) {
  const command = 'node src/host/mcp/testing/conformance-client.ts';
  const { status, stdout, stderr } = conformance('client', '--command', command, '--scenario', scenario);
  console.log(status === 0 ? `passed  ${scenario}` : `FAILED  ${scenario}\n${stdout}${stderr}`);
  if (status === 0) passed++;
}
console.log(`${passed} of ${scenarios.length} scenarios passed; ${NOT_APPLICABLE.length} do not apply.`);
process.exitCode = passed > 0 && passed === scenarios.length ? 0 : 1;
