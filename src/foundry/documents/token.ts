import { type Likeness, nameAmong } from "../../rules/shared/token-numbers.ts";

/** What this browser has asked the server for and not yet heard back about, with the scene of each. */
const onTheWay = new Map<Likeness, Scene>();

/** `token` is a token, or what one is about to be made from. */
export function likenessOfToken(token: object): Likeness {
  const text = (path: string): string | null => {
    const value = foundry.utils.getProperty(token, path);
    return typeof value === "string" ? value : null;
  };
  return { name: text("name") ?? "", actor: text("actorId"), picture: text("texture.src") };
}

function wantsNumber(token: object, { name, actor }: Likeness): boolean {
  if (!name || foundry.utils.getProperty(token, "actorLink")) return false;
  return game.actors.get(actor ?? "")?.prototypeToken.appendNumber === true;
}

/** Foundry numbers a token that is dragged from its actor. A pasted one would keep the name of its original. */
export class FearAndGritToken extends TokenDocument {
  /** Unlike `_preCreate`, this sees a batch whole and sees it land. */
  static override async createDocuments<Temporary extends boolean | undefined = undefined>(
    data: (TokenDocument.Implementation | TokenDocument.CreateData)[] | undefined,
    operation?: TokenDocument.Database.CreateDocumentsOperation<Temporary>,
  ): Promise<TokenDocument.TemporaryIf<Temporary>[]> {
    const scene = operation?.parent;
    if (!(scene instanceof Scene) || !Array.isArray(data)) return super.createDocuments(data, operation);
    const standing = scene.tokens.contents.map(likenessOfToken);
    const claims: Likeness[] = [];
    const named = data.map((token) => {
      const likeness = likenessOfToken(token);
      if (!wantsNumber(token, likeness)) return token;
      const coming = [...onTheWay].flatMap(([other, where]) => (where === scene ? [other] : []));
      const claim = { ...likeness, name: nameAmong(likeness, [...standing, ...coming]) };
      claims.push(claim);
      onTheWay.set(claim, scene);
      if (claim.name === likeness.name) return token;
      return { ...(token instanceof TokenDocument ? token.toObject() : token), name: claim.name };
    });
    try {
      return await super.createDocuments(named, operation);
    } finally {
      for (const claim of claims) onTheWay.delete(claim);
    }
  }
}
