import { useEffect, useState } from 'react';
import { useClients } from '../board/clients.ts';
import { matching } from '../books/matching.ts';
import { ask, sentenceOf } from '../bridge/ask.ts';
import { useNavigation } from '../shell/navigation.ts';
import {
  APP_HITS,
  clientHits,
  conversationHit,
  foundHits,
  type Hit,
  pageHits,
  PRACTICE_HITS,
} from './hits.ts';

const LEAST_TYPED = 2;
const MOST_CONVERSATIONS = 5;
const MOST_ELSEWHERE = 40;
/** Each waits for a pause in the typing. Other clients' books take a process to read, so they wait longer. */
const PAUSE_MS = { near: 100, far: 450 };

type Source = (text: string, client: string | undefined) => Promise<Hit[]>;

const near: Source = async (text, space) => {
  const [conversations, found] = await Promise.all([
    ask('conversations', { search: text }),
    space === undefined ? [] : ask('find', { text, space }),
  ]);
  return [...found.flatMap(foundHits), ...conversations.slice(0, MOST_CONVERSATIONS).map(conversationHit)];
};

const far: Source = async (text, client) => {
  if (!useClients.getState().value?.some(({ space }) => space !== client)) return [];
  const others = (await ask('find', { text })).filter(({ space }) => space !== client);
  return others.flatMap(foundHits).slice(0, MOST_ELSEWHERE);
};

/** What a source found for this very text, and nothing until it has. */
function useSource(source: Source, text: string, client: string | undefined, pauseMs: number) {
  const [last, setLast] = useState<{ text: string; hits?: Hit[]; problem?: string }>();
  useEffect(() => {
    if (!text) return;
    let isCurrent = true;
    const look = () =>
      source(text, client).then(
        (hits) => isCurrent && setLast({ text, hits }),
        (error: unknown) => isCurrent && setLast({ text, problem: sentenceOf(error) }),
      );
    const timer = setTimeout(() => void look(), pauseMs);
    return () => ((isCurrent = false), clearTimeout(timer));
  }, [source, text, client, pauseMs]);
  return last?.text === text ? last : undefined;
}

/** Names come first, since they are there at once: what arrives later never moves the line that is chosen. */
export function useHits(typed: string, clientsOnly: boolean) {
  const client = useNavigation((state) => state.client);
  const lines = useClients(({ value }) => value) ?? [];
  const wanted = typed.trim();
  const text = clientsOnly || wanted.length < LEAST_TYPED ? '' : wanted;
  const own = useSource(near, text, client, PAUSE_MS.near);
  const others = useSource(far, text, client, PAUSE_MS.far);

  const named = [
    ...(clientsOnly || client === undefined ? [] : pageHits(client)),
    ...clientHits(lines.filter(({ archived }) => wanted || !archived)),
    ...PRACTICE_HITS,
    ...(clientsOnly ? [] : APP_HITS),
  ];
  const byLabel = Map.groupBy(named, ({ label }) => label);
  const fitting = wanted
    ? matching(wanted, [...byLabel.keys()]).flatMap((label) => byLabel.get(label)!)
    : named;
  return {
    hits: [...fitting, ...(own?.hits ?? []), ...((own && others?.hits) ?? [])],
    isLooking: text !== '' && !(own && others),
    problem: own?.problem ?? others?.problem,
  };
}
