/**
 * Gives a reader of the fields under `root`. One that is marked `data-sums` and has had "-15" typed after its figure reads
 * as "-15", so that the change holds even if the figure has moved on meanwhile.
 */
export function watchSums(root: HTMLElement): (field: HTMLInputElement) => string {
  const began = new Map<string, string>();
  root.addEventListener("beforeinput", ({ target }) => {
    const { name = "", value = "", defaultValue }: Partial<HTMLInputElement> = target ?? {};
    if (value === defaultValue) began.set(name, value);
  });
  return ({ name, value, dataset }) => {
    const figure = dataset && "sums" in dataset ? began.get(name) : undefined;
    const rest = figure && value.startsWith(figure) ? value.slice(figure.length) : "";
    return /^\s*[+\-−]/.test(rest) ? rest : value;
  };
}
