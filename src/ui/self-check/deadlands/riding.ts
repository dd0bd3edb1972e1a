import { carryTo } from "../../../foundry/deadlands/play/carried-tokens.ts";
import { SYSTEM_ID } from "../../../foundry/shared/system.ts";
import { type Check, ensure, eventually, type Trial } from "../shared/check.ts";
import { scratchActor, scratchTokens } from "../shared/props.ts";

async function carried(trial: Trial): Promise<void> {
  const { scene, tokens } = await scratchTokens(trial, [await scratchActor(trial)]);
  const [token] = tokens;
  ensure(token, "Foundry did not create a token.");
  const heard: { x: number; isMarked: boolean }[] = [];
  const hook = Hooks.on("updateToken", (moved, changed, options) => {
    if (moved === token && "x" in changed) heard.push({ x: moved._source.x, isMarked: SYSTEM_ID in options });
  });
  try {
    const x = 3 * scene.grid.size;
    await carryTo(token, { x, y: 0, elevation: 0 }, "displace");
    await eventually(() => heard.length > 0, "The token's move fired no hook.");
    ensure(heard.at(-1)?.x === x, `The hook found the token at ${heard.at(-1)?.x}, and not at ${x}.`);
    ensure(heard.at(-1)?.isMarked, "The move lost the option that tells it from a drag.");
  } finally {
    Hooks.off("updateToken", hook);
  }
}

export const RIDING_CHECK: Check = { name: "A token can be carried along", run: carried };
