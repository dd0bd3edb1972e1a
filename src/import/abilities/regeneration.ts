import { DAY, HOUR, MINUTE, ROUND } from "../../rules/deadlands/core/clock.ts";
import type { Consequence, WrittenHappening } from "../../rules/deadlands/core/happening.ts";
import { HARMS, tagsOf } from "./harms.ts";
import { CANNOT, DICE, EACH, figure, NUMBER, type Passage } from "./passage.ts";

const SECONDS: Readonly<Record<string, number>> = { round: ROUND, minute: MINUTE, hour: HOUR, day: DAY };
const TRIGGERS = ["round", "hour", "day"] as const;

const CAUSED =
  "(?:(?:those|(?:the )?(?:wounds?|damage)|that|it|they) )?(?:(?:is|are|was|were) )?(?:(?:caused|dealt|inflicted|made|done) )?(?:from |by |with )?";
const EXCEPTIONS = [
  `(?:except(?: for)?|but not|unless|save(?: for)?|other than|${CANNOT} (?:heal|regenerate)) ${CAUSED}${HARMS}`,
  `${CAUSED}${HARMS} (?:${CANNOT} (?:heal|regenerate|close|be (?:healed|regenerated))|(?:is|are) permanent)`,
];

export function readRegeneration(passage: Passage): WrittenHappening[] {
  const every = passage.take(
    `(?:once )?(?:${EACH} |(?<=/))(?:(?<count>${NUMBER}|other) )?(?<unit>round|minute|hour|day)s?|(?<adverb>hourly|daily)`,
  );
  if (!every) return [];
  const { count, unit = "", adverb } = every.parts;
  const length = adverb ? (/^h/i.test(adverb) ? HOUR : DAY) : (SECONDS[unit.toLowerCase()] ?? DAY);
  const seconds = length * (count?.toLowerCase() === "other" ? 2 : Number(figure(count)));
  // A rate that the menus lack is gathered into the next longer interval.
  const when = TRIGGERS.find((each) => (SECONDS[each] ?? 0) % seconds === 0);
  if (!when) return [];
  const times = (SECONDS[when] ?? 0) / seconds;
  if (times > 1) passage.doubt("interval");
  const tags = EXCEPTIONS.flatMap((each) => passage.takeAll(each)).flatMap(({ parts }) => tagsOf(parts.harms, passage));
  const wind = times === 1 ? passage.take(`(?<amount>${DICE}|${NUMBER}) (?:points? of )?wind`) : undefined;
  const wounds = passage.take(`(?<amount>${NUMBER}) (?:wound levels?|levels?(?: of (?:wounds?|damage))?|wounds?)`);
  const consequences: Partial<Consequence>[] = [];
  if (wounds || !wind) {
    const levels = wounds ? Number(figure(wounds.parts.amount)) : passage.guess("result", 1);
    consequences.push({ effect: "regenerate", amount: String(levels * times), tags: [...new Set(tags)] });
  } else if (tags.length > 0) passage.doubt("harm");
  if (wind) consequences.push({ effect: "restore", amount: figure(wind.parts.amount) });
  passage.allow("heal regenerate recover regain close mend automatically at rate but");
  return [{ when, whom: "self", consequences }];
}
