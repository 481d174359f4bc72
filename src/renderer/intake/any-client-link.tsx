import { FolderDown } from 'lucide-react';
import { PageLink } from '../sidebar/page-link.tsx';
import { useIntake } from './intake.ts';

/** Of use once there are several clients, or while files wait there. */
export function AnyClientLink({ clients }: { clients: number }) {
  const waiting = useIntake().value?.attachments.length ?? 0;
  if (clients < 2 && waiting === 0) return null;
  const label = waiting > 0 ? `Import for any client (${waiting.toLocaleString()})` : 'Import for any client';
  return <PageLink page={{ kind: 'intake' }} icon={<FolderDown />} label={label} />;
}
