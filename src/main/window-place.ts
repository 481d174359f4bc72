// The window's size and place, kept from one start to the next.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, type BrowserWindow, screen } from 'electron';
import { z } from 'zod';
import { writePrivately } from '../host/private-file.ts';

const USUAL = { width: 1320, height: 860 };

const Place = z.object({
  x: z.int32(),
  y: z.int32(),
  width: z.int32().positive(),
  height: z.int32().positive(),
  maximized: z.boolean(),
});
type Place = z.infer<typeof Place>;

const file = () => join(app.getPath('userData'), 'place.json');
const within = (value: number, least: number, most: number) => Math.max(least, Math.min(value, most));

function readPlace(): Place | undefined {
  try {
    return Place.parse(JSON.parse(readFileSync(file(), 'utf8')));
  } catch {
    return undefined;
  }
}

/** Wholly on a screen, since the one that it was left on may have been unplugged. */
export function lastPlace(): Partial<Place> {
  const place = readPlace();
  const area = (place ? screen.getDisplayMatching(place) : screen.getPrimaryDisplay()).workArea;
  const width = Math.min((place ?? USUAL).width, area.width);
  const height = Math.min((place ?? USUAL).height, area.height);
  if (!place) return { width, height };
  const x = within(place.x, area.x, area.x + area.width - width);
  const y = within(place.y, area.y, area.y + area.height - height);
  return { ...place, x, y, width, height };
}

export function keepPlace(window: BrowserWindow) {
  try {
    writePrivately(file(), JSON.stringify({ ...window.getNormalBounds(), maximized: window.isMaximized() }));
  } catch {
    // A full disk must not keep the window from closing.
  }
}
