import { groupBy } from '../model/group.ts';
import { OPENING_LABEL, parseLabel } from '../model/label.ts';
import type { DecisionEntry, Group, Notebook } from '../model/notebook.ts';
import type { CountedLink, HomeView } from '../model/page.ts';
import type { Track } from '../model/track.ts';
import type { PageContent } from './content.ts';
import { withQuoteLinked } from './corrections.ts';
import { decisionRow } from './decisions.ts';
import { metricLink } from './metrics.ts';
import type { Draft } from './page.ts';
import { sessionRow } from './sessions.ts';
import { trackCard } from './tracks.ts';

/** How much of each list the home page shows. */
const SHOWN = { sessions: 8, declared: 6, tracks: 3, corrections: 3, failed: 6, groups: 12 };

const groupLink = ({ name, url, sessions }: Group): CountedLink => ({ name, url, count: sessions.length });

const largest = (groups: Group[]): CountedLink[] =>
  groups
    .map(groupLink)
    .toSorted((a, b) => b.count - a.count)
    .slice(0, SHOWN.groups);

export const homePage = (notebook: Notebook): Draft => ({
  url: '',
  load: async (content) => ({ title: notebook.title, description: null, view: await homeView(notebook, content) }),
});

async function homeView(notebook: Notebook, content: PageContent): Promise<HomeView> {
  const { sessions, tracks, corrections } = notebook;
  const dates = sessions.flatMap(({ date }) => date ?? []).toSorted();
  const [from, to] = [dates[0], dates.at(-1)];
  return {
    kind: 'home',
    totals: totals(notebook),
    span: from && to ? { from, to } : null,
    outcomes: notebook.outcomes.map((group) => ({ ...groupLink(group), outcome: group.outcome })),
    sessions: sessions.slice(0, SHOWN.sessions).map((entry) => sessionRow(notebook, entry)),
    tracks: await scoreboard(
      tracks.filter(({ isMinor }) => !isMinor),
      content,
    ),
    metrics: notebook.metrics.map(metricLink),
    corrections: corrections.slice(0, SHOWN.corrections).map((correction) => withQuoteLinked(notebook, correction)),
    failed: failedOf(notebook),
    machines: largest(notebook.machines),
    topics: largest(notebook.topics),
  };
}

/** The newest discarded attempts. Those with a measurement come first, since the others are mostly choices of design. */
function failedOf({ decisions }: Notebook): HomeView['failed'] {
  const discarded = decisions.filter(({ stance }) => stance === 'discarded');
  const numberOf = ({ subject }: DecisionEntry): number =>
    parseLabel(OPENING_LABEL.exec(subject)?.[0] ?? '')?.number ?? 0;
  const measuredFirst = [...groupBy(discarded, ({ session }) => session.url).values()]
    .flatMap((own) => own.toSorted((a, b) => numberOf(b) - numberOf(a)))
    .toSorted((a, b) => Number(!a.result) - Number(!b.result));
  return { count: discarded.length, attempts: measuredFirst.slice(0, SHOWN.failed).map(decisionRow) };
}

function totals({ notes, sessions, machines, tracks, decisions }: Notebook): CountedLink[] {
  const documents = [...notes.values()].filter(({ kind }) => kind.value === 'document');
  return [
    { name: 'session', url: 'sessions/', count: sessions.length },
    { name: 'document', url: 'notes/', count: documents.length },
    { name: 'machine', url: 'machines/', count: machines.length },
    { name: 'track', url: 'tracks/', count: tracks.length },
    { name: 'decision', url: 'decisions/', count: decisions.length },
  ].filter(({ count }) => count > 0);
}

/** Tracks come ranked, the declared ones first. A short one needs no wide chart. */
async function scoreboard(tracks: Track[], content: PageContent): Promise<HomeView['tracks']> {
  const isFull = ({ source, points, target, peak, rivals }: Track): boolean =>
    points.length >= (source === 'declared' ? 2 : 4) || Boolean(target ?? peak ?? rivals[0]);
  const full = tracks.filter(isFull);
  const declared = full.filter(({ source }) => source === 'declared').length;
  const leading = full.slice(0, Math.max(SHOWN.tracks, Math.min(declared + 1, SHOWN.declared)));
  const others = tracks.filter((track) => !leading.includes(track)).slice(0, SHOWN.tracks);
  const cards = (own: Track[]) => Promise.all(own.map((track) => trackCard(track, content)));
  // Below the leading tracks, figures alone keep the findings in reach.
  const short = (await cards(others)).map((card) => ({
    ...card,
    wide: null,
    drawing: leading.length > 0 ? null : card.drawing,
  }));
  return { leading: await cards(leading), short };
}
