import type { ComponentProps } from 'react';
import { Empty } from '../ui/empty.tsx';
import { PageButton } from './page-button.tsx';

/** A page that fills once statements are imported. */
export const NothingYet = ({ space, ...empty }: { space: string } & ComponentProps<typeof Empty>) => (
  <Empty {...empty}>
    <PageButton space={space} view="import">
      Import statements
    </PageButton>
  </Empty>
);
