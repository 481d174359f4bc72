import type { PullEvent } from '../../contract/model-ops.ts';
import { count, gigabytes } from '../format/words.ts';

function timeLeft(seconds: number) {
  const minutes = Math.round(seconds / 60);
  if (seconds < 60) return 'under a minute left';
  return `about ${minutes < 90 ? count(minutes, 'minute') : count(Math.round(minutes / 60), 'hour')} left`;
}

/** "2.1 GB of 6.1 GB · 24.0 MB/s · about 3 minutes left" */
export function describeDownload({ state, completed, total, bytesPerSecond }: PullEvent) {
  if (state !== 'downloading') return 'Checking the download…';
  if (total === 0) return 'Starting the download…';
  const size = `${gigabytes(completed)} of ${gigabytes(total)}`;
  if (bytesPerSecond === undefined) return size;
  if (bytesPerSecond === 0) return `${size} · waiting for the network`;
  return `${size} · ${(bytesPerSecond / 1e6).toFixed(1)} MB/s · ${timeLeft((total - completed) / bytesPerSecond)}`;
}
