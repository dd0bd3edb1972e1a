import { isRefusal, type Refusal, refuse } from "../../rules/shared/refusal.ts";
import { addAbilities } from "../add-abilities.ts";
import { blankProfile, type Imported, note } from "../profile.ts";
import { settleKind } from "./actor-kind.ts";
import { settleAttacks } from "./arming.ts";
import { layArmor } from "./armor.ts";
import { type Block, findBlocks } from "./blocks.ts";
import { partColumns } from "./columns.ts";
import { Ledger } from "./ledger.ts";
import { tokenize } from "./lexer.ts";
import { readTitle } from "./names.ts";
import { dropPageNumbers } from "./pages.ts";
import { readParts } from "./parts.ts";
import { linesOf, type Token, textOf } from "./tokens.ts";
import { pairTableRows } from "./trait-table.ts";
import { takeTraits } from "./traits.ts";

const FEWEST_TRAITS = 3;

function readBlock(ledger: Ledger, block: Block): Refusal | undefined {
  const { profile } = ledger;
  if (block.title)
    readTitle(
      ledger,
      block.title,
      block.parts.some(({ label }) => label?.is === "occupation"),
    );
  if (block.parts.some(({ label }) => label?.is === "savage")) return refuse("import.savageWorlds");
  const parts = takeTraits(ledger, block.parts);
  if (isRefusal(parts)) return parts;
  const count = Object.keys(profile.traits).length;
  if (count > 0 && count < FEWEST_TRAITS) return refuse("import.unknownText");
  if (count === 0) profile.source = "powers";
  // With no actor to hold them, only the powers are read.
  const refusal = readParts(
    ledger,
    count > 0
      ? parts
      : parts.filter(
          ({ label }) =>
            label?.is === "power" ||
            (label?.is === "list" && !["edge", "hindrance", "perk", "gear"].includes(label.of)),
        ),
  );
  if (refusal) return refusal;
  profile.harrowed ||= profile.items.some(({ kind }) => kind === "harrowedPower");
  layArmor(profile);
  settleAttacks(profile);
  if (count > 0) settleKind(profile, block.parts);
  addAbilities(profile);
  return undefined;
}

function passagesOf({ title, parts }: Block): Token[][] {
  return [title?.words ?? [], title?.below ?? [], ...parts.map(({ heading, body }) => [...heading, ...body])];
}

/** Gives every token of the source to one block. One that is in none, as a page number is, goes with the one before it. */
function shareOut(tokens: readonly Token[], blocks: readonly Block[]): Token[][] {
  const owners = new Map<number, number>();
  for (const [index, block] of blocks.entries())
    for (const passage of passagesOf(block)) for (const { id } of passage) owners.set(id, index);
  const shares = blocks.map((): Token[] => []);
  let owner = 0;
  for (const token of tokens) {
    owner = owners.get(token.id) ?? owner;
    shares[owner]?.push(token);
  }
  return shares;
}

export function readStatBlocks(text: string): (Imported | Refusal)[] {
  const tokens = tokenize(text);
  const { kept, pages } = dropPageNumbers(tokens);
  const blocks = findBlocks(partColumns(pairTableRows(kept)));
  if (blocks.length === 0) return [refuse("import.unknownText")];
  const shares = shareOut(tokens, blocks);
  return blocks.map((block, index) => {
    const ledger = new Ledger(blankProfile("statBlock", "extra", ""));
    const { profile } = ledger;
    const share = shares[index] ?? [];
    const refusal = readBlock(ledger, block);
    if (refusal) return profile.name ? { ...refusal, about: profile.name } : refusal;
    // Its name may have been read as the last words of the one before.
    if (!block.title && blocks[index - 1]?.title) note(profile, "Guess.nameless");
    const paged = share.filter((token) => pages.has(token));
    ledger.claim(paged, "unread");
    ledger.close(text, share, passagesOf(block));
    if (paged.length > 0) note(profile, "pageNumbers", { text: linesOf(paged).map(textOf).join(", ") });
    return profile;
  });
}
