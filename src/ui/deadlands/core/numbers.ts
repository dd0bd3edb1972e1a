import { setNumbers, tableNumbers } from "../../../foundry/deadlands/state/settings.ts";
import { t } from "../../../foundry/shared/text.ts";
import {
  BOOK_NUMBERS,
  NUMBER_IDS,
  ownNumbers,
  type TableNumbers,
} from "../../../rules/deadlands/core/table-numbers.ts";
import { keyed } from "../../../rules/shared/basics.ts";
import { ask } from "../../shared/form-window.ts";
import { attempt, inform, isRepeatClick } from "../../shared/notices.ts";
import { numbersView, numberText } from "./numbers-view.ts";

/** Saves a whole set of numbers, and shows them in place of anything that has been typed. */
async function swapTo(numbers: TableNumbers, event: PointerEvent, button: HTMLElement): Promise<void> {
  const form = button.closest("form");
  if (!form || isRepeatClick(event)) return;
  await attempt(async () => {
    await setNumbers(numbers);
    for (const id of NUMBER_IDS) {
      const input = form.querySelector<HTMLInputElement>(`[name="${id}"]`);
      if (input) input.value = numberText(id, numbers[id]);
    }
    form.dispatchEvent(new Event("input"));
  }, button);
}

/** The Marshal's window for the table's own numbers. */
export function openNumbers(): Promise<HTMLElement> {
  let replaced: TableNumbers | undefined;
  let drawn = tableNumbers();
  return ask({
    id: "fg-numbers",
    title: t("Numbers.Menu.title"),
    icon: "fa-solid fa-scale-balanced",
    width: 660,
    templates: ["deadlands/core/numbers"],
    actions: {
      restore(event, button) {
        if (Object.keys(ownNumbers(tableNumbers())).length > 0) replaced = tableNumbers();
        void swapTo(BOOK_NUMBERS, event, button);
      },
      putBack: (event, button) => void swapTo(replaced ?? tableNumbers(), event, button),
    },
    view(answer) {
      const before = drawn;
      drawn = tableNumbers();
      // A field whose stored number has changed is about to show that in place of what it holds.
      const typed = keyed(NUMBER_IDS, (id) => (drawn[id] === before[id] ? answer(id) : undefined));
      return numbersView(drawn, typed, replaced !== undefined);
    },
    async perform(answer) {
      await setNumbers(keyed(NUMBER_IDS, answer));
      inform(t("Numbers.saved"));
    },
  });
}
