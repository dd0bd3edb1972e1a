/** `game.clipboard`. Evidence: types client/helpers/interaction/clipboard-helper.d.mts. */
export class ClipboardHelper {
  /** Plain HTTP has no `navigator.clipboard`, so the text goes by way of a copy event. */
  async copyPlainText(text: string): Promise<void> {
    const fill = (event: ClipboardEvent): void => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill);
    document.execCommand("copy");
    document.removeEventListener("copy", fill);
  }
}
