/** The little that the benchmark's in-page functions use of Foundry's globals and our API. */

export interface Doc {
  id: string;
  uuid: string;
  update(changes: object): Promise<unknown>;
  delete(): Promise<unknown>;
  toObject(): Record<string, unknown>;
  createEmbeddedDocuments(name: string, data: object[]): Promise<Doc[]>;
}

export interface BenchActor extends Doc {
  sheet: { element: HTMLElement; render(options: object): Promise<unknown>; close(options: object): Promise<unknown> };
  getTokenDocument(data: object): Promise<Doc>;
}

export interface BenchCombat extends Doc {
  round: number;
  combatants: { size: number };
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
    users: { getName(name: string): { character: BenchActor } };
    actors: Iterable<BenchActor> & { get(id: string): BenchActor };
    combats: { get(id: string): BenchCombat };
    scenes: { active: Doc & { tokens: Iterable<Doc> } };
    system: {
      api: {
        usePreset(name: string): Promise<void>;
        createActor(spec: object): Promise<BenchActor>;
        roll(actor: BenchActor, what: string): Promise<Doc>;
        damage(actor: BenchActor, hit: object): Promise<Doc>;
        act(card: Doc, input: string): Promise<{ ok: boolean; reason?: string }>;
        outcome(card: Doc): { done: boolean };
        giveChip(actor: BenchActor, color: string): Promise<void>;
        odds(pool: object): { success: number };
      };
    };
  };
  ui: { combat: { element: HTMLElement; render(): Promise<unknown> } };
  preview: { queueFaces(faces: number[]): void };
  Hooks: { once(hook: string, listener: () => void): void };
  Actor: Creator<BenchActor>;
  ChatMessage: Creator<Doc>;
  Combat: Creator<BenchCombat>;
  Roll: new (formula: string) => { toMessage(): Promise<Doc> };
}
