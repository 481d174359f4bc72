import type { Media } from '../../../contract/events.ts';

/** A picture or a sound from a result. The model was told only that there is one. */
export function ResultMedia({ media: { mimeType, base64 } }: { media: Media }) {
  const src = `data:${mimeType};base64,${base64}`;
  if (mimeType.startsWith('image/')) return <img className="result-media" src={src} alt="From the result" />;
  // oxlint-disable-next-line jsx-a11y/media-has-caption -- The server gives none.
  return <audio className="result-media" src={src} controls />;
}
