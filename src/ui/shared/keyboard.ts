import { listenEverywhere } from "../../foundry/shared/generation.ts";
import { SYSTEM_ID } from "../../foundry/shared/system.ts";

const CONTROL_KEYS = ["Tab", " ", "Enter"];

/**
 * Foundry counts a button as focused only inside a form. Elsewhere it takes Tab to cycle tokens and Space to pause,
 * unless the control has `data-keyboard-focus`. Ours get that for one key press at a time, since a redraw would drop
 * it and Escape must still close windows. A control that was clicked does not, so Space goes on pausing the game.
 */
export function keepKeysForControls(): void {
  let reached: HTMLElement | null = null;
  const onFocus = ({ target }: FocusEvent): void => {
    const control = target as HTMLElement;
    reached = control.matches(`:focus-visible:is(.${SYSTEM_ID}, .${SYSTEM_ID} *)`) ? control : null;
  };
  const onKey = ({ key, target }: KeyboardEvent): void => {
    // When a redraw has taken the control away, the browser goes on from where it stood.
    const resumes = key === "Tab" && reached?.isConnected === false;
    if (!resumes && (target !== reached || !CONTROL_KEYS.includes(key))) return;
    const control = target as HTMLElement;
    control.dataset.keyboardFocus = "true";
    setTimeout(() => control.removeAttribute("data-keyboard-focus"));
  };
  listenEverywhere("focusin", onFocus);
  listenEverywhere("keydown", onKey);
  listenEverywhere("pointerdown", () => {
    if (!reached?.isConnected) reached = null;
  });
}
