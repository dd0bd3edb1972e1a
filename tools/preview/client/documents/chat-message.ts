import { running } from "../../common/generation.ts";
import type { Data } from "../../common/utils/index.ts";
import { CONFIG } from "../core/config.ts";
import { canvas, game, ui } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { messageModeOf, selectedMode } from "../core/message-modes.ts";
import { deprecated } from "../core/strict.ts";
import type { Actor } from "./actor.ts";
import { renderMessage } from "./chat-rendering.ts";
import { ClientDocument } from "./client-document.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export interface Speaker {
  scene?: string | null;
  actor?: string | null;
  token?: string | null;
  alias?: string;
}

export interface MessageRoll {
  total?: number;
  render(options?: Data): Promise<string>;
}

interface SpeakerOptions {
  scene?: Scene | null;
  actor?: Actor | null;
  token?: TokenDocument | { document: TokenDocument } | null;
  alias?: string;
}

function withMode(data: Data, mode: string): Data {
  if (!["public", "ic", "gm", "blind", "self"].includes(mode)) throw new Error(`"${mode}" is not a message mode.`);
  const chosen = Array.isArray(data.whisper) && data.whisper.length > 0 ? data.whisper : undefined;
  if (mode === "gm" || mode === "blind")
    data.whisper = chosen ?? game.users.filter((user) => user.isGM).map(({ id }) => id);
  else data.whisper = mode === "self" ? [game.userId] : [];
  data.blind = mode === "blind";
  return data;
}

/** Evidence: types client/documents/chat-message.d.mts; foundryvtt#11442 (creation ignores the chosen mode). */
export class ChatMessage extends ClientDocument {
  static override documentName = "ChatMessage" as const;

  declare style: number;
  declare author: User | null;
  declare timestamp: number;
  declare flavor: string;
  declare content: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: MessageRoll[];

  static applyRollMode(data: Data, rollMode: string): Data {
    if (running.generation === 14) deprecated("ChatMessage.applyRollMode", "ChatMessage.applyMode");
    return withMode(data, rollMode === "roll" ? selectedMode() : messageModeOf(rollMode));
  }

  /** v14 only; `installDocuments` removes it from v13. */
  static applyMode(data: Data, mode?: string): Data {
    return withMode(data, mode ?? selectedMode());
  }

  static getWhisperRecipients(name: string): User[] {
    const wanted = name.toLowerCase();
    if (wanted === "gm" || wanted === "dm") return game.users.filter((user) => user.isGM);
    if (wanted === "players") return game.users.players;
    const named = game.users.filter((user) => user.name.toLowerCase() === wanted);
    return named.length > 0 ? named : game.users.filter((user) => user.character?.name.toLowerCase() === wanted);
  }

  static getSpeaker({ scene, actor, token, alias }: SpeakerOptions = {}): Speaker {
    const layer = canvas.ready
      ? (canvas.tokens as unknown as { controlled: { document: TokenDocument }[] })
      : undefined;
    const onScene = (owner?: Actor | null): unknown => owner?.token ?? owner?.getActiveTokens(false, true)[0];
    const found = (token ??
      (actor ? onScene(actor) : (layer?.controlled[0] ?? onScene(game.user.character)))) as SpeakerOptions["token"];
    const speaking = found && "document" in found ? found.document : found;
    if (speaking)
      return {
        scene: speaking.parent?.id ?? null,
        token: speaking.id,
        actor: speaking.actor?.id ?? null,
        alias: alias ?? speaking.name,
      };
    const who = actor ?? game.user.character;
    return {
      scene: (scene ?? canvas.scene)?.id ?? null,
      token: null,
      actor: who?.id ?? null,
      alias: alias ?? who?.name ?? game.user.name,
    };
  }

  static getSpeakerActor(speaker?: Speaker): Actor | null {
    return (
      game.scenes.get(speaker?.scene)?.tokens.get(speaker?.token)?.actor ?? game.actors.get(speaker?.actor) ?? null
    );
  }

  override _initializeSource(data: object, context: Data): Data {
    const source = super._initializeSource(data, context);
    source.author ??= game.userId;
    return source;
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get alias(): string {
    return this.speaker.alias || (this.speakerActor?.name ?? this.author?.name ?? "");
  }

  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** Everyone sees that a private roll was made, though not what it was. */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    if (!this.isRoll || this.whisper.length === 0) return this.visible;
    return this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  /** A roll that cannot be rebuilt is dropped. */
  override prepareDerivedData(): void {
    const [Roll] = CONFIG.Dice.rolls as unknown as [{ fromData(data: unknown): MessageRoll }];
    this.rolls = (this._source.rolls as string[]).flatMap((json) => {
      try {
        return [Roll.fromData(JSON.parse(json))];
      } catch (error) {
        Hooks.onError(`Rebuilding a roll of ${this.uuid}`, error);
        return [];
      }
    });
  }

  applyRollMode(rollMode: string): void {
    this.updateSource(ChatMessage.applyRollMode({ whisper: this.whisper }, rollMode));
  }

  applyMode(mode?: string): void {
    this.updateSource(ChatMessage.applyMode({ whisper: this.whisper }, mode));
  }

  getRollData(): unknown {
    return this.speakerActor?.getRollData() ?? {};
  }

  async renderHTML(options: Data = {}): Promise<HTMLElement> {
    return renderMessage(this, options);
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if ("chat" in ui) void ui.chat.postOne(this);
  }

  /** Evidence: foundryvtt#13720. */
  override _onUpdate(changed: Data, options: Data, userId: string): void {
    if ("chat" in ui) void ui.chat.updateMessage(this);
    super._onUpdate(changed, options, userId);
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (running.generation === 14 && options.messageMode) this.applyMode(String(options.messageMode));
    // Inferred: v13 applies the option only to a message that has rolls.
    else if (options.rollMode && (this.isRoll || running.generation === 14))
      this.applyRollMode(String(options.rollMode));
    return undefined;
  }
}
