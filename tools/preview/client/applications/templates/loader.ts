import Handlebars from "handlebars";
import { reportMissingNames } from "../checks/templates.ts";

type Template = Handlebars.TemplateDelegate;

const coreSources = new Map<string, string>();
const loading = new Map<string, Promise<Template>>();

/** Supplies a template of the table itself, under the path that packages use for Foundry's. */
export function registerCoreTemplate(path: string, source: string): void {
  coreSources.set(path, source);
}

async function readSource(path: string): Promise<string> {
  const core = coreSources.get(path);
  if (core !== undefined) return core;
  if (!/\.(hbs|html|handlebars)$/.test(path)) throw new Error(`"${path}" is not a Handlebars template file.`);
  if (path.startsWith("templates/")) throw new Error(`The core template ${path} is not implemented in the preview.`);
  const response = await fetch(`/${path.replace(/^\//, "")}`);
  if (!response.ok) throw new Error(`The template ${path} does not exist.`);
  return response.text();
}

async function compile(path: string): Promise<Template> {
  const source = await readSource(path);
  let template: Template | undefined;
  return (context, options) => {
    if (!template) {
      const program = Handlebars.parseWithoutProcessing(source);
      reportMissingNames(path, program, options?.partials);
      template = Handlebars.compile(program, { preventIndent: true });
    }
    return template(context, options);
  };
}

/**
 * Loading a template also makes it a partial, named by `id`, and the partials are the cache.
 * Evidence: types applications/handlebars.d.mts; foundryvtt#9943. Inferred: so a cached template gets no new name.
 */
export async function getTemplate(path: string, id: string = path): Promise<Template> {
  if (path in Handlebars.partials) return Handlebars.partials[path];
  const pending = loading.get(path) ?? compile(path);
  loading.set(path, pending);
  pending.catch(() => loading.delete(path));
  const template = await pending;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
