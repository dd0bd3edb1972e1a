const CAMPAIGN = 100;

/** What the command line asks for. */
export interface Request {
  names: string[];
  trace: boolean;
  /** The length of the campaign that is played beside the new worlds, or 0 for none. */
  sessions: number;
}

/** `groups` holds every measure's name, under a name that stands for several. A mistake is given as its message. */
export function readRequest(words: readonly string[], groups: Record<string, string[]>): Request | string {
  const all = Object.values(groups).flat();
  const asked = new Set<string>();
  let trace = false;
  let sessions: number | undefined;
  for (const word of words) {
    const campaign = /^--campaign(?:=(\d+))?$/.exec(word);
    if (campaign) sessions = Number(campaign[1] ?? CAMPAIGN);
    else if (word === "--trace") trace = true;
    else if (Object.hasOwn(groups, word)) for (const name of groups[word] ?? []) asked.add(name);
    else if (all.includes(word)) asked.add(word);
    else {
      const names = [...Object.keys(groups), ...all].join(", ");
      return `"${word}" is no measure or option. Name any of ${names}, or none for all. The options are --trace and --campaign[=sessions].`;
    }
  }
  if (asked.size === 0) return { names: all, trace, sessions: sessions ?? CAMPAIGN };
  return { names: all.filter((name) => asked.has(name)), trace, sessions: sessions ?? 0 };
}
