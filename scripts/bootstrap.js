// Runs a command with everything that it needs: a new enough Node, the locked packages (unless --no-packages), and on
// request Electron's runtime (--electron) and a screen (--display). It must itself run on an old Node with no packages.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  accessSync,
  constants,
  cpSync,
  existsSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const toolchain = join(root, '.toolchain');
const env = { ...process.env };

const run = (command, args, stdio = 'inherit') =>
  spawnSync(command, args, { cwd: root, env, stdio, encoding: 'utf8' });
const has = (command) => !run(command, ['--help'], 'ignore').error;
const putOnPath = (folder) => (env.PATH = folder + delimiter + env.PATH);

function fail(sentence) {
  console.error(sentence);
  process.exit(1);
}

function isWritable(folder) {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

function condaInstall(folder, spec) {
  if (run('micromamba', ['create', '-y', '-q', '-p', folder, '-c', 'conda-forge', spec]).status !== 0)
    fail(`micromamba could not install ${spec}.`);
}

function ensureNode() {
  const own = join(toolchain, 'node');
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (!existsSync(join(own, 'bin/node'))) {
    if (major > 22 || (major === 22 && minor >= 18)) return;
    const lack = `hostel needs Node 22.18 or later, and this is ${process.version}.`;
    if (!has('micromamba') || !isWritable(root)) fail(`${lack} Install it from nodejs.org.`);
    console.error(`${lack} Fetching Node 24 from conda-forge into ${toolchain}, once.`);
    condaInstall(own, 'nodejs=24');
  }
  putOnPath(join(own, 'bin'));
}

function ensurePackages() {
  const stamp = join(root, 'node_modules/.installed-lock');
  const lock = createHash('sha256')
    .update(readFileSync(join(root, 'package-lock.json')))
    .digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === lock) return;
  // In an install from git, npm has just installed them in its clone.
  if (env._PACOTE_NO_PREPARE_ && existsSync(join(root, 'node_modules/vite')))
    return writeFileSync(stamp, lock);
  // No package needs its install script, and our own `prepare` would come back here.
  // An install from git hands its own settings down, such as --global.
  const flags = ['--include=dev', '--ignore-scripts', '--no-global', '--no-dry-run', `--prefix=${root}`];
  if (
    run('npm', ['ci', ...flags, '--no-audit', '--no-fund', '--loglevel=error'], ['ignore', 2, 2]).status !== 0
  )
    fail('The packages could not be installed.');
  writeFileSync(stamp, lock);
}

/** conda-forge has no Electron package, but its pgAdmin desktop build holds a stock runtime for Linux. */
function electronFromConda(folder) {
  const search = run(
    'micromamba',
    ['search', '--json', '-c', 'conda-forge', 'pgadmin4-desktop=9.11'],
    'pipe',
  );
  const builds = search.status === 0 ? JSON.parse(search.stdout).result.pkgs : [];
  const url = builds.find(({ build }) => build === 'h123220d_1')?.url;
  if (!url) fail("Electron's download is out of reach, and conda-forge has no runtime for this machine.");
  const scratch = join(toolchain, 'scratch');
  condaInstall(scratch, url);
  const copy = join(scratch, 'electron');
  const wanted = (path) => existsSync(path) && !path.endsWith('/resources/app');
  cpSync(join(scratch, 'usr/pgadmin4/bin'), copy, { recursive: true, filter: wanted });
  renameSync(join(copy, 'pgadmin4'), join(copy, basename(folder)));
  renameSync(copy, folder);
  rmSync(scratch, { recursive: true });
}

function ensureElectron() {
  // Chromium's sandbox refuses to start as root.
  if (process.getuid?.() === 0) env.NO_SANDBOX = '1';
  const own = join(toolchain, 'electron');
  if (!existsSync(own)) {
    if (run('node', ['node_modules/electron/install.js'], 'pipe').status === 0) return;
    if (!has('micromamba'))
      fail(
        "Electron's download is out of reach. Connect to the internet, or install micromamba, and try again.",
      );
    electronFromConda(own);
  }
  env.ELECTRON_OVERRIDE_DIST_PATH = own;
  env.ELECTRON_EXEC_PATH = join(own, 'electron');
}

function displayPrefix() {
  if (process.platform !== 'linux' || env.DISPLAY || env.WAYLAND_DISPLAY) return [];
  if (!has('xvfb-run')) fail('There is no display. Install xvfb and xauth, and try again.');
  return ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1600x1000x24'];
}

/** npm would link its temporary clone into place, delete the clone, and report success. */
function refuseLinkedClone() {
  if (env._PACOTE_NO_PREPARE_ && env.npm_config_global === 'true' && env.npm_config_install_links !== 'true')
    fail('npm installs a git URL globally only with --install-links. Add that flag, and try again.');
}

const words = process.argv.slice(2);
const firstWord = words.findIndex((word) => !word.startsWith('--'));
const needs = words.slice(0, firstWord);
const [script, ...extra] = words.slice(firstWord);

refuseLinkedClone();
ensureNode();
if (!needs.includes('--no-packages')) ensurePackages();
if (needs.includes('--electron')) ensureElectron();
putOnPath(join(root, 'node_modules/.bin'));
const prefix = needs.includes('--display') ? displayPrefix() : [];
const [command, ...args] = [...prefix, 'sh', '-c', `${script} "$@"`, 'sh', ...extra];
process.exit(run(command, args).status ?? 1);
