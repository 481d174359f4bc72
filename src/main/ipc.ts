import { ipcMain } from 'electron';
import { type Answer, channels } from '../contract/bridge.ts';
import type { Host } from '../host/host.ts';
import { isOurPage } from './window.ts';

/** Passes the window's ops to the host, which checks each name and input against the contract. */
export function serveOps(host: Host) {
  ipcMain.handle(channels.op, async (event, name: unknown, input: unknown): Promise<Answer<unknown>> => {
    if (!isOurPage(event.senderFrame)) return { problem: 'Only hostel’s own window may ask this.' };
    try {
      return { reply: await host.handle(String(name), input) };
    } catch (error) {
      return { problem: error instanceof Error ? error.message : String(error) };
    }
  });
}
