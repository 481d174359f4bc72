import { ChevronLeft, ChevronRight, ZoomIn, ZoomOut } from 'lucide-react';
import { useCallback, useEffect, useRef, useState } from 'react';
import type { Row } from '../../contract/attachment.ts';
import { useLoaded } from '../bridge/use-loaded.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { Problem } from '../ui/problem.tsx';
import { Scroller } from '../ui/scroller.tsx';
import { Spinner } from '../ui/spinner.tsx';

type Place = Row['place'];

const percent = (fraction: number) => `${fraction * 100}%`;

function Sheet({ picture, page, place }: { picture: string; page: number; place: Place }) {
  const mark = useRef<HTMLElement>(null);
  const reveal = () => mark.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  useEffect(reveal, [place]);
  return (
    <div className="sheet">
      <img src={picture} alt={`Page ${page}`} draggable={false} onLoad={reveal} />
      {place?.page === page && (
        <mark
          ref={mark}
          style={{
            left: percent(place.x),
            top: percent(place.y),
            width: percent(place.width),
            height: percent(place.height),
          }}
        />
      )}
    </div>
  );
}

interface Props {
  /** Gives a page as a `data:` URL. Memoise it. */
  draw: (page: number) => Promise<string>;
  pages: number;
  place: Place;
}

export function OriginalPages({ draw, pages, place }: Props) {
  const [page, turnTo] = useState(place?.page ?? 1);
  const [zoomed, setZoomed] = useState(false);
  const [followed, follow] = useState(place);
  if (place !== followed) {
    follow(place);
    if (place) turnTo(place.page);
  }

  const load = useCallback(async () => ({ page, picture: await draw(page) }), [draw, page]);
  const { value: drawn, problem } = useLoaded(load);

  return (
    <>
      <div className="page-tools">
        <IconButton
          icon={ChevronLeft}
          label="Previous page"
          disabled={page <= 1}
          onClick={() => turnTo(page - 1)}
        />
        <span className="figure">
          Page {page} of {pages}
        </span>
        <IconButton
          icon={ChevronRight}
          label="Next page"
          disabled={page >= pages}
          onClick={() => turnTo(page + 1)}
        />
        <span className="grow">{drawn?.page !== page && !problem && <Spinner />}</span>
        <IconButton
          icon={zoomed ? ZoomOut : ZoomIn}
          label={zoomed ? 'Zoom out' : 'Zoom in'}
          onClick={() => setZoomed(!zoomed)}
        />
      </div>
      <Scroller className="sheets" data-zoomed={zoomed}>
        <Problem text={problem} />
        {drawn && <Sheet {...drawn} place={place} />}
      </Scroller>
    </>
  );
}
