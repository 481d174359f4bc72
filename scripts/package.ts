// Packages the last build. Arguments go to electron-builder.
import { spawnSync } from 'node:child_process';

const { CSC_LINK, CSC_NAME, ELECTRON_OVERRIDE_DIST_PATH: runtime } = process.env;

// Apple Silicon runs no unsigned code, so with no certificate the signature is ad hoc.
const AD_HOC = [
  '-c.mac.identity=-',
  '-c.mac.notarize=false',
  '-c.mac.entitlements=build/entitlements.ad-hoc.plist',
  '-c.mac.entitlementsInherit=build/entitlements.ad-hoc.plist',
];
const signing = CSC_LINK || CSC_NAME ? ['-c.mac.forceCodeSigning=true'] : AD_HOC;
const electron = runtime ? [`-c.electronDist=${runtime}`] : [];

// A workflow passes a secret that is not set as an empty variable, which electron-builder would take for a path.
const env = Object.fromEntries(Object.entries(process.env).filter(([, value]) => value));
const { status } = spawnSync('electron-builder', [...signing, ...electron, ...process.argv.slice(2)], {
  env,
  stdio: 'inherit',
});
process.exit(status ?? 1);
