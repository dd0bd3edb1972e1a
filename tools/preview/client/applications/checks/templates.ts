import Handlebars from "handlebars";
import { report } from "../../core/strict.ts";

type Call = hbs.AST.MustacheStatement | hbs.AST.BlockStatement | hbs.AST.SubExpression;

class NameCollector extends Handlebars.Visitor {
  readonly helpers = new Set<string>();
  readonly partials = new Set<string>();
  readonly inline = new Set<string>();

  override accept(node: hbs.AST.Node | undefined): void {
    if (!node) return;
    if (["MustacheStatement", "BlockStatement", "SubExpression"].includes(node.type)) this.#call(node as Call);
    if (node.type === "PartialStatement") {
      const { name } = node as hbs.AST.PartialStatement;
      if ("original" in name && !String(name.original).startsWith("@")) this.partials.add(name.original);
    }
    if (node.type === "DecoratorBlock") {
      this.inline.add(((node as hbs.AST.DecoratorBlock).params[0] as hbs.AST.StringLiteral).value);
    }
    super.accept(node);
  }

  #call({ type, path, params, hash }: Call): void {
    const name = "original" in path ? String(path.original) : "";
    if ((type === "SubExpression" || params.length || hash) && /^[\w-]+$/.test(name)) this.helpers.add(name);
  }
}

/** Reports the missing helpers and partials of a template, even in branches that this render does not reach. */
export function reportMissingNames(path: string, program: hbs.AST.Program, inherited: object = {}): void {
  const names = new NameCollector();
  names.accept(program);
  for (const helper of names.helpers) {
    if (!Handlebars.helpers[helper]) report(`${path} uses the Handlebars helper "${helper}", which is not registered.`);
  }
  for (const partial of names.partials) {
    if (names.inline.has(partial) || partial in inherited || Handlebars.partials[partial]) continue;
    report(`${path} uses the partial "${partial}", which is not loaded. List it in the part's templates.`);
  }
}
