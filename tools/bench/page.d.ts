/** The little that the benchmark's in-page functions use of Foundry's globals and our API. */

export interface Doc {
  id: string;
  uuid: string;
  update(changes: object): Promise<unknown>;
  delete(): Promise<unknown>;
  toObject(): Record<string, unknown>;
  createEmbeddedDocuments(name: string, data: object[]): Promise<Doc[]>;
}

export interface Documents<T> extends Iterable<T> {
  size: number;
  contents: T[];
  get(id: string): T;
  getName(name: string): T;
}

export interface BenchItem extends Doc {
  name: string;
  _source: { system: Record<string, unknown> };
}

export interface BenchCard extends Doc {
  type: string;
  system: { revision?: number };
}

export interface BenchToken extends Doc {
  actor: BenchActor;
  actorId: string;
  actorLink: boolean;
}

export interface BenchScene extends Doc {
  tokens: Documents<BenchToken>;
  createEmbeddedDocuments(name: "Token", data: object[]): Promise<BenchToken[]>;
  deleteEmbeddedDocuments(name: "Token", ids: string[]): Promise<unknown>;
}

export interface Described {
  chips: Record<string, number>;
  wounds: Record<string, number>;
  conditions: string[];
  bounty: number;
  dead: boolean;
}

export interface BenchActor extends Doc {
  _source: { system: { wounds: Record<string, number>; care: Record<string, { rested: number | null }> } };
  statuses: Set<string>;
  items: Documents<BenchItem>;
  sheet: { element: HTMLElement; render(options: object): Promise<unknown>; close(options: object): Promise<unknown> };
  getTokenDocument(data: object): Promise<Doc>;
}

export interface BenchCombat extends Doc {
  round: number;
  turn: number | null;
  combatants: { size: number };
  startCombat(): Promise<unknown>;
  nextTurn(): Promise<unknown>;
  nextRound(): Promise<unknown>;
  activate(): Promise<unknown>;
}

interface Creator<T> {
  create(data: object): Promise<T>;
  createDocuments(data: object[]): Promise<T[]>;
}

export interface PageGlobals {
  game: {
    ready: boolean;
    user: { character: BenchActor };
    users: Documents<{ id: string; character: BenchActor }>;
    actors: Documents<BenchActor>;
    combats: Documents<BenchCombat>;
    messages: Documents<BenchCard>;
    scenes: Documents<BenchScene> & { active: BenchScene };
    packs: { get(id: string): { getDocuments(): Promise<BenchItem[]> } };
    time: { advance(seconds: number): Promise<unknown> };
    system: {
      api: {
        usePreset(name: string): Promise<void>;
        createActor(spec: object): Promise<BenchActor>;
        describe(actor: BenchActor): Described;
        roll(actor: BenchActor, what: string, options?: object): Promise<BenchCard>;
        callGuts(actors: BenchActor[], options: object): Promise<BenchCard>;
        attack(actor: BenchActor, weapon: string, options: object): Promise<BenchCard>;
        volley(attackers: BenchToken[], options: object): Promise<BenchCard>;
        damage(actor: BenchActor, hit: object): Promise<BenchCard>;
        act(card: BenchCard, input: string): Promise<{ ok: boolean; reason?: string }>;
        outcome(card: BenchCard): { done: boolean; success?: boolean };
        followOns(card: BenchCard): BenchCard[];
        chips(): { pot: Record<string, number>; marshal: Record<string, number> };
        time(): number;
        actionCards(actor: BenchActor): { cards: string[]; up: boolean } | null;
        dealRound(): Promise<BenchCard>;
        startSession(): Promise<void>;
        endSession(): Promise<void>;
        endEncounter(): Promise<void>;
        startFight(tokens: BenchToken[]): Promise<BenchCombat>;
        giveChip(actor: BenchActor, color: string): Promise<void>;
        odds(pool: object): { success: number };
      };
    };
  };
  foundry: {
    applications: {
      instances: Map<
        string,
        { element: HTMLElement; render(): Promise<unknown>; close(options: object): Promise<unknown> }
      >;
    };
  };
  ui: { combat: { element: HTMLElement; render(): Promise<unknown> } };
  preview: { queueFaces(faces: number[]): void };
  Hooks: { once(hook: string, listener: () => void): void };
  Actor: Creator<BenchActor>;
  ChatMessage: Creator<Doc>;
  Combat: Creator<BenchCombat>;
  Scene: Creator<BenchScene>;
  CONFIG: { Dice: { randomUniform(): number } };
  Roll: new (formula: string) => { toMessage(): Promise<Doc> };
}
